package dev.lifeboard.client.life.lesson.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DraftTest {
  private static final Board BLINKER =
      Board.of(LifeRule.LIFE, Topology.torus(160, 110), Pattern.filled(Box.of(0, 0, 3, 1)));

  @ParameterizedTest
  @EnumSource
  void anyGoalOnAnyBoardLacksOnlyItsWords(Goal.Kind kind) {
    List<Board> boards =
        List.of(
            BLINKER,
            BLINKER.withCells(Pattern.EMPTY),
            BLINKER.withCells(Soup.of(160, 110, 1, 30)),
            BLINKER.withCells(Pattern.filled(Box.of(-80, -55, 2, 2))),
            BLINKER.withTopology(Topology.wall(6, 6)),
            BLINKER.withTopology(new Topology(Topology.Kind.TORUS, 0, 4, 0, 0)),
            BLINKER
                .withTopology(Topology.INFINITE)
                .withCells(Pattern.filled(Box.of(5000, 0, 900, 1))));
    for (Board board : boards) {
      Draft draft = new Draft(board, null, kind);
      draft.step().text = "Try";
      draft.step().options.replaceAll(blank -> "Yes");

      Step step = LessonFormat.read(LessonFormat.write(draft.lesson())).steps().get(0);

      assertThat(step.fault()).as("%s", step).isNull();
      assertThat(step.board()).isEqualTo(board);
    }
  }

  @Test
  void aStepShowsTheSelectionOrElseWhatIsAlive() {
    Draft draft = new Draft(BLINKER, null, Goal.Kind.PREDICT);
    assertThat(draft.step().view).isEqualTo(Box.of(-2, -2, 7, 5));

    draft.step().widen(1);
    draft.step().use(BLINKER.withCells(Pattern.filled(Box.of(0, 0, 2, 2))), null);
    assertThat(draft.step().view)
        .as("a retouched board keeps its view")
        .isEqualTo(Box.of(-3, -3, 9, 7));

    draft.step().use(BLINKER, Box.of(70, 0, 20, 5));
    assertThat(draft.step().view).isEqualTo(Box.of(70, 0, 10, 5)).isEqualTo(draft.step().zone);
  }

  @Test
  void undoBringsBackARemovedStepEvenAfterMoreTyping() {
    Draft draft = new Draft(BLINKER, null, Goal.Kind.WATCH);
    draft.type(() -> draft.step().text = "One");
    draft.add(BLINKER, null);
    draft.type(() -> draft.step().text = "Two");
    draft.move(-1);
    draft.remove();
    draft.type(() -> draft.step().text = "One,");
    draft.type(() -> draft.step().text = "One, more");

    draft.undo();
    draft.undo();

    assertThat(draft.lesson().steps())
        .extracting(step -> step.text().in(""))
        .containsExactly("Two", "One");
  }

  @Test
  void aChangeThatCouldNotBeReadBackIsRefusedAndChangesNothing() {
    Draft draft = new Draft(BLINKER, null, Goal.Kind.WATCH);
    Object before = LessonFormat.write(draft.lesson());
    Board faraway =
        BLINKER.withTopology(Topology.INFINITE).withCells(BLINKER.cells().translated(2_000_000, 0));

    for (Board board : List.of(faraway, BLINKER.withTopology(Topology.torus(2000, 2000)))) {
      assertThatExceptionOfType(InputException.class).isThrownBy(() -> draft.add(board, null));
    }

    assertThat(LessonFormat.write(draft.lesson())).isEqualTo(before);
    assertThat(draft.index()).isZero();
  }
}
