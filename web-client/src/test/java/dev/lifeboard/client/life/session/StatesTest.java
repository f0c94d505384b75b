package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.cells;
import static dev.lifeboard.client.life.session.Sessions.opened;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.editor.Clip;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest {
  /** One cell in each of History's states from 1 to 6, of which the odd ones are alive. */
  private static final String MARKED = "x = 6, y = 1, rule = LifeHistory\nABCDEF!";

  private static String row(LifeSession session) {
    return IntStream.range(0, 7)
        .mapToObj(x -> "" + cells(session).stateAt(x, 0))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23, 1010100",
    "345/2/4, 1010100",
    "WireWorld, 1010100",
    "B36/S23History, 1234560"
  })
  void anotherRuleKeepsOnlyTheMarksThatItSharesAndUndoBringsThemBack(String rule, String kept) {
    LifeSession session = opened(MARKED);
    session.setRule(RuleParser.parse(rule));
    assertThat(row(session)).isEqualTo(kept);

    session.history().undo();
    assertThat(row(session)).isEqualTo("1234560");
  }

  @Test
  void dyingCellsDoNotTurnIntoMarks() {
    LifeSession session = opened("x = 3, y = 1, rule = 345/2/4\nABC!");
    session.setRule(RuleParser.parse("LifeHistory"));

    assertThat(row(session)).isEqualTo("1000000");
  }

  @Test
  void marksPastedUnderAPlainRuleLeaveTheirLiveCells() {
    LifeSession session = opened("6bo!");
    Board marked = PatternReader.read(MARKED).board();

    assertThat(
            session
                .editor()
                .paste(new Clip(Box.of(0, 0, 6, 1), marked.cells()), marked.rule(), PasteMode.OVER))
        .isZero();
    assertThat(row(session)).isEqualTo("1010101");
  }

  @Test
  void marksAreSelectedAndCountAsCellsToLose() {
    LifeSession session = opened("x = 6, y = 1, rule = LifeHistory\nB4.D!");
    session.editor().selectAll();

    assertThat(session.board().isEmpty()).isFalse();
    assertThat(session.editor().selection()).isEqualTo(Box.of(0, 0, 6, 1));
    assertThat(session.outside(Topology.wall(4, 4))).isOne();
  }

  @Test
  void editsGiveThePickedStateWhileTheRuleHasIt() {
    LifeSession session = opened(MARKED);
    session.editor().pickState(5);
    session.editor().select(Box.of(0, 0, 3, 1));
    session.editor().invert();
    session.setCell("6", "0", true);
    assertThat(row(session)).isEqualTo("0504565");

    session.setRule(RuleParser.parse("/2/3"));
    assertThat(session.editor().pickedState()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"'', 0", "'', 2", "':T64,64', 2"})
  void fromFarOutMarksAreToldFromLiveCells(String field, int generations) {
    LifeSession session =
        opened(
            "#CXRLE Pos=0,0\nx = 12, y = 2, rule = LifeHistory" + field + "\n4B4.2A2D$4B4.2A2D!");
    Sessions.step(session, generations);
    Raster raster = new Raster(BigInteger.ZERO, BigInteger.ZERO, 2, 3, 1);
    session.board().draw(raster);

    assertThat(raster.samples()).containsExactly(Raster.ONLY_MARKS, 0, 64);
  }

  @ParameterizedTest
  @CsvSource({"'', 0, 1, 3", "'', 5, 3, 1", "':T64,64', 0, 1, 3", "':T64,64', 5, 3, 1"})
  void fromFarOutAnElectronShowsOnItsWire(String field, int generations, byte first, byte second) {
    LifeSession session =
        opened("#CXRLE Pos=0,0\nx = 8, y = 1, rule = WireWorld" + field + "\nBA6C!");
    Sessions.step(session, generations);
    Raster raster = new Raster(BigInteger.ZERO, BigInteger.ZERO, 2, 3, 1);
    session.board().draw(raster);

    assertThat(raster.samples()).containsExactly(first, second, (byte) 0);
  }

  @Test
  void aStripKeepsItsEndlessSideWhenResized() {
    LifeSession session = opened("x = 3, y = 1, rule = B3/S23:T0,20\n3o!");
    assertThat(session.inputs().text(Input.HEIGHT)).isEqualTo("20");
    session.type(Input.HEIGHT, "30");
    session.applyPending();

    assertThat(session.board().topology())
        .isEqualTo(new Topology(Topology.Kind.TORUS, 0, 30, 0, 0));
  }
}
