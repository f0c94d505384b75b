package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.generation;
import static dev.lifeboard.client.life.session.Sessions.settle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UndoTest {
  @Test
  void anySequenceUndoneGivesBackTheFirstBoardAndRedoneTheLast() {
    for (int seed = 0; seed < 60; seed++) {
      Gestures person = new Gestures(seed);
      UndoHistory history = person.session.history();
      Board first = person.board();
      SessionSetup setup = person.session.choices().setup();
      for (int count = 0; count < 25; count++) {
        person.anything();
      }
      List<Board> seen = new ArrayList<>();
      while (history.canUndo()) {
        seen.add(0, person.board());
        history.undo();
        person.finish();
      }
      assertThat(person.board()).as("seed %d", seed).isEqualTo(first);
      assertThat(person.session.choices().setup()).as("seed %d", seed).isEqualTo(setup);
      for (Board expected : seen) {
        history.redo();
        person.finish();
        assertThat(person.board()).as("seed %d", seed).isEqualTo(expected);
      }
      assertThat(history.canRedo()).isFalse();
    }
  }

  @Test
  void oneUndoTakesBackAnyOneChange() {
    for (int seed = 0; seed < 40; seed++) {
      Gestures person = new Gestures(seed);
      for (int count = 0; count < 20; count++) {
        Board before = person.board();
        person.anything();
        if (!person.board().equals(before)) {
          person.session.history().undo();
          person.finish();
          assertThat(person.board()).as("seed %d, change %d", seed, count).isEqualTo(before);
        }
        person.anything();
      }
    }
  }

  @Test
  void aGestureOfManyChangesIsOneStepAndAnEditThatChangesNothingIsNone() {
    LifeSession session = Sessions.soup();
    Board first = session.board().snapshot();
    session.paint(Pattern.filled(Box.of(500, 500, 1, 1)), 1);
    assertThat(session.history().canUndo()).isFalse();

    session.setRule(RuleParser.parse("B36/S23"));
    session.setRule(RuleParser.parse("B2/S"));
    session.history().endGesture();
    session.history().undo();
    assertThat(session.board().snapshot()).isEqualTo(first);
    assertThat(session.inputs().text(Input.RULE)).isEqualTo("B3/S23");
    assertThat(session.history().canUndo()).isFalse();

    session.clear();
    assertThat(session.history().canRedo()).isFalse();
  }

  @Test
  void playingIsOneStepAndUndoPauses() {
    LifeSession session = Sessions.soup();
    session.play(false);
    for (int millis = 0; millis <= 2000; millis += 50) {
      session.player().slice(Sessions.at(millis, 100));
    }
    int reached = generation(session);
    assertThat(reached).isGreaterThan(20);
    session.history().undo();
    settle(session);
    assertThat(generation(session)).isZero();
    assertThat(session.player().isPlaying()).isFalse();
    session.history().redo();
    settle(session);
    assertThat(generation(session)).isEqualTo(reached);
  }

  @Test
  void undoingRandomiseBringsBackTheSeedAndDensity() {
    LifeSession session = Sessions.soup();
    session.type(Input.DENSITY, "0.25");
    for (int seed : new int[] {5, 6}) {
      session.randomise(seed);
      session.history().endGesture();
      session.type(Input.DENSITY, "50");
    }
    session.history().undo();
    assertThat(session.inputs().text(Input.SEED)).isEqualTo("5");
    assertThat(session.inputs().text(Input.DENSITY)).isEqualTo("0.25");
    assertThat(session.choices().isSoupPending()).isFalse();
  }

  @Test
  void theOldestStepsGoAtTheCeilingAndSmallEditsShareTheirCells() {
    LiveBoard board = Sessions.soup().board();
    Board soup = board.snapshot();
    int room = (int) (20 * new Checkpoint(soup, true).bytes);
    UndoHistory history = new UndoHistory(board, new Playback(board), () -> 0, room, room);
    for (int seed = 0; seed < 100; seed++) {
      board.replace(soup.withCells(Soup.of(160, 110, seed, 30)), ChangeKind.START);
      history.endGesture();
    }
    assertThat(undoAll(history)).isBetween(15, 20);

    for (int x = 0; x < 50; x++) {
      board.paint(Pattern.filled(Box.of(x, 0, 1, 6)), x % 2);
      history.endGesture();
    }
    assertThat(undoAll(history)).isGreaterThan(40);
  }

  @Test
  void thereAreAtMost500Steps() {
    LifeSession session = Sessions.opened("x = 3, y = 1, rule = B3/S23:T8,8\n3o!");
    Sessions.step(session, 520);
    for (; session.history().canUndo(); settle(session)) {
      session.history().undo();
    }
    assertThat(generation(session)).isEqualTo(20);
  }

  private static int undoAll(UndoHistory history) {
    int steps = 0;
    for (; history.canUndo(); steps++) {
      history.undo();
    }
    return steps;
  }

  @Test
  void undoingRandomiseOverADrawingBringsBackTheSeed() {
    LifeSession session = Sessions.soup();
    session.setCell("0", "0", true);
    session.setCell("0", "0", false);
    session.history().endGesture();
    session.randomise(77);
    session.history().undo();
    assertThat(session.inputs().text(Input.SEED)).isEqualTo("1");
  }

  @Test
  void aSelectionThatIsUndoneInMidMoveStillLeavesTheCellsBeneath() {
    LifeSession session = Sessions.opened("2ob2o!");
    Pattern before = Sessions.cells(session);
    session.editor().select(Box.of(0, 0, 2, 1));
    for (int dx : new int[] {3, 1}) {
      session.editor().move(BigInteger.valueOf(dx), BigInteger.ZERO);
      session.history().endGesture();
    }
    session.history().undo();
    session.editor().move(BigInteger.valueOf(-3), BigInteger.ZERO);
    assertThat(Sessions.cells(session)).isEqualTo(before);
  }
}
