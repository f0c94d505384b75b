package dev.lifeboard.client.life.session;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Transform;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.Universe;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LatticeTest {
  private static final String TRIANGLES = "R1,C2,S3-5,B4-5,NL";
  private static final Box SOUP = Box.of(-4, -3, 9, 8);

  private static LifeSession soup(String rule) {
    LifeSession session = Sessions.opened("#CXRLE Pos=0,0\nx = 1, y = 1, rule = " + rule + "\no!");
    session.editor().select(SOUP);
    session.randomiseSelection(3);
    return session;
  }

  private static Pattern cells(LifeSession session) {
    return session.board().snapshot().cells();
  }

  private static Pattern next(LifeSession session, Pattern cells) {
    Universe universe = session.board().openApart(session.board().snapshot().withCells(cells));
    universe.advance(ONE);
    return universe.snapshot().cells();
  }

  /** The cells wherever they lie. */
  private static Pattern shape(Pattern cells) {
    Box box = Objects.requireNonNull(cells.bounds());
    return cells.translated(box.x().negate(), box.y().negate());
  }

  @ParameterizedTest
  @ValueSource(strings = {"B2/S34H", "B2o/S2m34H", "34/2/4H", TRIANGLES, TRIANGLES + ":T62,60"})
  void aTurnedPatternRunsAsItDidAndAFullCircleBringsItBack(String rule) {
    for (Transform turn : Transform.values()) {
      LifeSession session = soup(rule);
      Lattice lattice = session.editor().lattice();
      Pattern start = cells(session);
      Clip later = new Clip(SOUP, next(session, start));
      boolean flips = turn == Transform.LEFT_RIGHT || turn == Transform.TOP_BOTTOM;
      for (int left = flips ? 2 : 6; left > 0; left--) {
        session.editor().turn(turn);
        later = lattice.turned(later, turn, lattice.pivotOf(SOUP));
        assertThat(next(session, cells(session))).isEqualTo(later.cells());
        assertThat(cells(session).equals(start)).as("%s, %d", turn, left).isEqualTo(left == 1);
      }
    }
  }

  @Test
  void aRowOfHexagonsTurnsClockwiseToTheSouthEast() {
    Box row = Box.of(0, 0, 2, 1);
    Lattice hexagons = new Lattice(Geometry.HEXAGONAL, Topology.INFINITE);
    Clip piece = new Clip(row, Pattern.filled(row));
    assertThat(
            hexagons.turned(piece, Transform.CLOCKWISE, Box.of(0, 0, 1, 1)).cells().stateAt(1, 1))
        .isOne();
    Box vast = Box.of(0, 0, 2000, 2000);
    assertThatRefusal(
            () -> hexagons.turned(new Clip(vast, Pattern.filled(vast)), Transform.CLOCKWISE, row))
        .startsWith("editing.tooLargeToTurn");
  }

  @Test
  void trianglesRunAlikeOnceMovedPastedOrGivenAnotherField() {
    LifeSession session = soup(TRIANGLES + ":T62,60");
    SelectionEditor editor = session.editor();
    Pattern later = shape(next(session, cells(session)));
    editor.move(ONE, ZERO);
    editor.move(ZERO, ONE.negate());
    assertThat(editor.selection()).isEqualTo(Box.of(-2, -5, 9, 8));
    assertThat(shape(next(session, cells(session)))).isEqualTo(later);
    Clip copied = editor.lattice().lifted(editor.copy());
    for (Topology field : new Topology[] {Topology.INFINITE, Topology.torus(60, 62)}) {
      session.setField(field);
      assertThat(shape(next(session, cells(session)))).isEqualTo(later);
      assertThat(shape(next(session, editor.lattice().landed(copied, ONE, ZERO).cells())))
          .isEqualTo(later);
      assertThat(shape(next(session, editor.lattice().landed(copied, ONE, ONE).cells())))
          .isEqualTo(later);
    }
    Board carried = session.board().snapshot();
    session.choices().restart();
    assertThat(session.board().snapshot()).isEqualTo(carried);
  }
}
