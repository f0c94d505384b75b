package dev.lifeboard.client.life.session;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.analysis.Lane;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.Universe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartStepperTest {
  private static final String GLIDER = "bo$2bo$3o!";

  private static LifeSession opened(String rule, String cells) {
    return Sessions.opened("#CXRLE Pos=0,0\nx = 0, y = 0, rule = " + rule + "\n" + cells);
  }

  private static Pattern cells(LifeSession session) {
    return session.board().snapshot().cells();
  }

  private static Pattern next(LifeSession session, Board board) {
    Universe universe = session.board().openApart(board);
    universe.advance(ONE);
    return universe.snapshot().cells();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "B3/S23",
        "B3/S23:K22*,18",
        "345/2/4:C22,18",
        "B2/S34H:S20",
        "R1,C2,S3-4,B4-5,NL:T22,18",
        "LifeHistory:T0,18",
        "WireWorld:P22,18",
        "R2,C2,S5-9,B6-8:T22,18"
      })
  void aPartStepsAsIfAloneAndUndoTakesItBack(String rule) {
    for (boolean inside : new boolean[] {true, false}) {
      LifeSession session = opened(rule, GLIDER);
      session.editor().select(Box.of(-11, -9, 22, 18));
      session.randomiseSelection(3);
      session.history().endGesture();
      Box box = Box.of(-10, -4, 9, 8);
      session.editor().select(box);
      Board before = session.board().snapshot();
      Pattern still = inside ? before.cells().outside(box) : before.cells().cropped(box);
      Pattern alone = next(session, before.withCells(before.cells().minus(still)));
      Pattern dropped = inside ? alone.outside(box) : alone.cropped(box);
      assertThat(new PartStepper(session).step(inside))
          .isEqualTo(dropped.countedUnder(before.rule()).population());
      assertThat(cells(session))
          .isEqualTo(still.overlaid(alone.minus(dropped)))
          .isNotEqualTo(before.cells());
      assertThat(session.board().generation()).isZero();
      session.history().undo();
      assertThat(session.board().snapshot()).isEqualTo(before);
    }
  }

  @Test
  void whereEmptySpaceComesAliveNothingRunsApart() {
    LifeSession session = opened("B03/S23", GLIDER);
    session.editor().selectAll();
    PartStepper stepper = new PartStepper(session);
    assertThatThrownBy(() -> stepper.step(true)).isInstanceOf(InputException.class);
    assertThatThrownBy(stepper::laneOfSelection).isInstanceOf(InputException.class);
  }

  /** Triangles alternate from the field's first cell, which here is an odd one. */
  @ParameterizedTest
  @CsvSource({
    "B3/S23, 0",
    "B2/S34H, 1",
    "'R1,C2,S3,B2,NL:T42,40', 0",
    "'R1,C2,S3,B2,NL:T42,40', 1",
    "'R1,C2,S3,B2,NL', 1",
    "/2/3, 0",
    "LifeHistory, 0"
  })
  void aSteppedGhostLandsAsIfItHadLandedAndRun(String rule, int column) {
    LifeSession session = opened(rule, GLIDER);
    Clip ghost = new Clip(Box.of(0, 0, 3, 3), cells(session));
    Box held = Box.of(column, 2, 1, 1);
    Board landed = session.board().snapshot().withCells(landed(session, ghost, held));
    for (int phase = 0; phase < 2; phase++) {
      ghost = new PartStepper(session).nextPhase(ghost, landed.rule(), held);
      landed = landed.withCells(next(session, landed));
      assertThat(landed(session, ghost, held)).isEqualTo(landed.cells());
    }
  }

  private static Pattern landed(LifeSession session, Clip ghost, Box held) {
    Box box = ghost.box();
    return session
        .editor()
        .lattice()
        .landed(
            ghost,
            box.x().add(held.x()).subtract(box.width().shiftRight(1)),
            box.y().add(held.y()).subtract(box.height().shiftRight(1)))
        .cells();
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23, bo$2bo$3o!, 1, 1, 4",
    "LifeHistory, bo$2bo$3o!, 1, 1, 4",
    "B3/S23, bo2bo$o$o3bo$4o!, -2, 0, 4",
    "/2/3, 2A$2B!, 0, -1, 1"
  })
  void aSpaceshipFillsItsLaneAndNeverLeavesIt(
      String rule, String ship, int dx, int dy, int period) {
    LifeSession session = opened(rule, ship);
    session.editor().select(Box.of(-2, -1, 9, 9));
    Lane lane = new PartStepper(session).laneOfSelection();
    List<Integer> across = new ArrayList<>();
    for (int generation = 0; generation < 12; generation++) {
      Pattern now = session.board().snapshot().withoutMarks().cells();
      for (int x = -15; x < 15; x++) {
        for (int y = -15; y < 15; y++) {
          if (now.stateAt(x, y) != 0) {
            across.add(dy * (x + 2) - dx * (y + 1));
          }
        }
      }
      Sessions.step(session, 1);
    }
    assertThat(List.of(lane.dx(), lane.dy(), lane.period(), (int) lane.low(), (int) lane.high()))
        .containsExactly(dx, dy, period, Collections.min(across), Collections.max(across));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3o!", "o!", "b2o$2o$bo!", "bo$2bo$3o8$2o$2o!"})
  void whatIsNoSpaceshipHasNoLane(String cells) {
    LifeSession session = opened("B3/S23", cells);
    session.editor().selectAll();
    assertThatThrownBy(new PartStepper(session)::laneOfSelection)
        .isInstanceOf(InputException.class);
  }

  @Test
  void shrinkingFitsTheCellsAndUndoWidensItAgain() {
    LifeSession session = opened("B3/S23", GLIDER);
    session.editor().select(Box.of(-5, 1, 20, 20));
    session.shrinkSelection();
    session.shrinkSelection();
    assertThat(session.editor().selection()).isEqualTo(Box.of(0, 1, 3, 2));
    session.history().undo();
    assertThat(session.editor().selection()).isEqualTo(Box.of(-5, 1, 20, 20));
    session.editor().select(Box.of(9, 9, 2, 2));
    assertThatThrownBy(session::shrinkSelection).isInstanceOf(InputException.class);
  }

  /** Under LifeHistory, B and D are marks and C is a marked live cell. */
  @ParameterizedTest
  @CsvSource({
    "B3/S23, 2o2bo!, obo!, XOR, b2obo!",
    "B3/S23, 2o2bo!, obo!, AND, o3bo!",
    "/2/3, AB2.B!, B.B!, XOR, .2B.B!",
    "/2/3, AB2.B!, B.B!, AND, A3.B!",
    "LifeHistory, ACB.A!, CDA!, XOR, .CA.A!",
    "LifeHistory, CAB.A!, ADA!, AND, C.B.A!"
  })
  void xorAndAndCombineOccupiedCells(
      String rule, String beneath, String top, PasteMode mode, String result) {
    LifeSession session = opened(rule, beneath);
    Clip piece = new Clip(Box.of(0, 0, 4, 1), cells(opened(rule, top)));
    assertThat(session.editor().paste(piece, session.board().rule(), mode)).isEqualTo(ZERO);
    assertThat(cells(session)).isEqualTo(cells(opened(rule, result)));
  }
}
