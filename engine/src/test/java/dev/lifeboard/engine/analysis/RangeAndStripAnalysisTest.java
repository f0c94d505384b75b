package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.ANALYST;
import static dev.lifeboard.engine.analysis.Boards.GLIDER;
import static dev.lifeboard.engine.analysis.Boards.counts;
import static dev.lifeboard.engine.analysis.Boards.identify;
import static dev.lifeboard.engine.analysis.Boards.under;
import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RangeAndStripAnalysisTest {
  private static final String BOSCO = "xp166_gsuvvvuuoz7ffvggpc7";
  private static final String BUG = "xq6_gsvvvvvvsgz37foggof73";

  private static Board underBosco(String apgcode) {
    return PatternReader.read(apgcode).board().withRule(RuleParser.parse("5,34,45,34,58"));
  }

  @Test
  void boscoHasPeriod166AndTheCommonBugIsAShipEvenOnATorus() {
    assertThat(identify(underBosco(BOSCO)).motion()).isEqualTo(new Motion(166, 0, 0));
    Identification bug = identify(underBosco(BUG).withTopology(Topology.torus(40, 40)));
    assertThat(bug.apgcode()).isEqualTo(BUG);
    assertThat(bug.motion().speed()).isEqualTo("5c/6");
  }

  @Test
  void bugsThatFlyApartHaveSettled() {
    Board one = underBosco(BUG);
    Pattern other = Boards.oriented(one, 2).cells().translated(60, 0);
    Identification found = identify(one.withCells(one.cells().overlaid(other)));
    assertThat(found.kind()).isEqualTo(Kind.SETTLES);
    assertThat(counts(found.remains())).isEqualTo(Map.of(BUG, 2));
  }

  /** Each cell moves one column, which puts it on a triangle that points the other way. */
  @Test
  void trianglesRepeatOnlyOnTrianglesThatPointTheSameWay() {
    Board board = under("R1,C2,S,B1,N@10L", "o");
    assertThat(identify(board).motion()).isEqualTo(new Motion(2, 2, 0));
    assertThatRefusal(() -> ANALYST.census(board)).contains("census.unsuited");
  }

  @Test
  void aShipOnAStripIsOneUnlessItMeetsAWall() {
    assertThat(identify(under("Life:T0,9", GLIDER)).apgcode()).isEqualTo("xq4_153");
    assertThat(identify(under("Life:P0,9", "2$bo2bo$o$o3bo$4o")).apgcode()).isEqualTo("xq4_6frc");
    Identification crashed = identify(under("Life:P0,9", GLIDER));
    assertThat(counts(crashed.remains())).isEqualTo(Map.of("xs4_33", 1));
  }

  @Test
  void anObjectAcrossTheSeamOfATubeIsCountedOnce() {
    Board board = under("Life:T40,0", "o38bo$o38bo9$10b2o$10b2o");
    assertThat(board.cells().bounds()).isEqualTo(Box.of(-20, 0, 40, 12));
    assertThat(counts(ANALYST.census(board).tallies())).isEqualTo(Map.of("xs4_33", 2));
  }
}
