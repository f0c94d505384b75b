package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.cells;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SelectionEditorTest {
  @Test
  void fourQuarterTurnsOrTwoFlipsChangeNothing() {
    for (int seed = 0; seed < 80; seed++) {
      Gestures person = new Gestures(seed);
      SelectionEditor editor = person.session.editor();
      editor.select(person.anyBox());
      Board board = person.board();
      Box selection = editor.selection();
      for (Transform turn : Transform.values()) {
        boolean quarter = turn == Transform.CLOCKWISE || turn == Transform.ANTICLOCKWISE;
        for (int count = quarter ? 4 : 2; count > 0; count--) {
          editor.turn(turn);
        }
        assertThat(person.board()).as("seed %d, %s", seed, turn).isEqualTo(board);
        assertThat(editor.selection()).isEqualTo(selection);
      }
    }
  }

  @Test
  void aTurnTakesEveryCellWhereItShould() {
    Random random = new Random(1);
    Pattern cells = BackendContract.scatter(random, 90, 50, 7);
    Pattern clockwise = cells.turned(Transform.CLOCKWISE);
    Pattern anticlockwise = cells.turned(Transform.ANTICLOCKWISE);
    Pattern leftRight = cells.turned(Transform.LEFT_RIGHT);
    Pattern topBottom = cells.turned(Transform.TOP_BOTTOM);
    for (int y = -25; y < 25; y++) {
      for (int x = -45; x < 45; x++) {
        assertThat(cells.stateAt(x, y))
            .isEqualTo(clockwise.stateAt(-1 - y, x))
            .isEqualTo(anticlockwise.stateAt(y, -1 - x))
            .isEqualTo(leftRight.stateAt(-1 - x, y))
            .isEqualTo(topBottom.stateAt(x, -1 - y));
      }
    }
  }

  @Test
  void aMovedSelectionNeitherPicksUpWhatItCrossesNorLosesWhatOverhangs() {
    LifeSession session = Sessions.soup();
    Pattern before = cells(session);
    SelectionEditor editor = session.editor();
    editor.select(Box.of(60, 0, 15, 15));
    assertThat(editor.move(BigInteger.valueOf(15), ZERO)).isPositive();
    assertThat(editor.selection()).isEqualTo(Box.of(75, 0, 5, 15));
    assertThatThrownBy(() -> editor.move(BigInteger.TEN, ZERO)).isInstanceOf(InputException.class);
    assertThat(editor.move(BigInteger.valueOf(-15), ZERO)).isZero();
    assertThat(cells(session)).isEqualTo(before);
  }

  @Test
  void fillsTouchOnlyTheSelection() {
    LifeSession session = Sessions.soup();
    Box box = Box.of(-7, 3, 41, 20);
    Pattern outside = cells(session).outside(box);
    session.editor().select(box);
    session.editor().clear();
    assertThat(cells(session)).isEqualTo(outside);
    session.editor().invert();
    assertThat(cells(session)).isEqualTo(outside.overlaid(Pattern.filled(box)));
    session.randomiseSelection(1);
    assertThat(cells(session).outside(box)).isEqualTo(outside);
    assertThat(cells(session).cropped(box).bounds()).isEqualTo(box);
    assertThat(cells(session).cropped(box).population().intValue()).isBetween(200, 290);
  }

  @Test
  void aVastSelectionOnThePlaneInvertsButIsNotRandomised() {
    LifeSession session = Sessions.opened("o!");
    BigInteger side = ONE.shiftLeft(80).add(ONE);
    session.editor().select(new Box(ZERO, ZERO, side, side));
    session.editor().invert();
    assertThat(session.board().population()).isEqualTo(side.pow(2).subtract(ONE));
    assertThatThrownBy(() -> session.randomiseSelection(1)).isInstanceOf(InputException.class);
  }

  @Test
  void aPasteLandsOverOrInPlaceAndOnlyAnEmptyBoardTakesItsRule() {
    Rule highLife = RuleParser.parse("B36/S23");
    Clip dot = new Clip(Box.of(0, 0, 3, 1), Pattern.filled(Box.of(0, 0, 1, 1)));
    LifeSession session = Sessions.opened("3o!");
    session.editor().paste(dot, highLife, PasteMode.OVER);
    assertThat(session.board().population()).isEqualTo(3);
    session.editor().paste(dot, highLife, PasteMode.REPLACE);
    assertThat(session.board().population()).isOne();
    assertThat(session.board().rule()).isEqualTo(LifeRule.LIFE);

    session.clear();
    session.editor().paste(dot, highLife, PasteMode.OVER);
    assertThat(session.board().rule()).isEqualTo(highLife);
  }

  @Test
  void aStampAcrossTheEdgesOfATorusLandsAsIfItHadFlownThere() {
    for (String grid : List.of("T12,10", "T12+5,10", "T12,10-3")) {
      LifeSession flown =
          Sessions.opened("#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23:" + grid + "\nbo$2bo$3o!");
      Clip glider = new Clip(Box.of(0, 0, 3, 3), cells(flown));
      Sessions.step(flown, 16);
      LifeSession stamped = Sessions.opened("x = 0, y = 0, rule = B3/S23:" + grid + "\n!");
      BigInteger four = BigInteger.valueOf(4);
      assertThat(stamped.editor().paste(glider.at(four, four), LifeRule.LIFE, PasteMode.OVER))
          .isZero();
      assertThat(cells(stamped)).as(grid).isEqualTo(cells(flown));
    }
  }
}
