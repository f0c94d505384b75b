package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.ANALYST;
import static dev.lifeboard.engine.analysis.Boards.RUNNER;
import static dev.lifeboard.engine.analysis.Boards.UNIVERSES;
import static dev.lifeboard.engine.analysis.Boards.counts;
import static dev.lifeboard.engine.analysis.Boards.life;
import static dev.lifeboard.engine.analysis.Boards.under;
import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.search.Soups;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CensusTest {
  private static Map<String, Integer> census(Board board) {
    return counts(ANALYST.census(board).tallies());
  }

  @Test
  void neighboursThatDoNotAffectEachOtherCountApart() {
    assertThat(census(life("2ob2o$2ob2o"))).isEqualTo(Map.of("xs4_33", 2));
    assertThat(census(life("2b3o2$o5bo$o5bo$o5bo2$2b3o"))).isEqualTo(Map.of("xp2_7", 4));
    assertThat(census(PatternReader.read("xp2_rbzw23").board()))
        .isEqualTo(Map.of("xs4_33", 1, "xp2_318c", 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "xs6_39c",
        "xs10_32qr",
        "xs12_g8o653z11",
        "xp2_318c",
        "xp15_4r4z4r4",
        "xp30_w33z8kqrqk8zzzx33",
        "xq4_27dee6"
      })
  void partsThatTouchOrNeedEachOtherAreOneObjectInEveryPhase(String apgcode) {
    for (int phase = 0; phase < 30; phase += apgcode.startsWith("xs") ? 30 : 2) {
      assertThat(census(RUNNER.after(PatternReader.read(apgcode).board(), phase)))
          .isEqualTo(Map.of(apgcode, 1));
    }
  }

  @Test
  void whatHasSettledIsNamedWhileTheRestIsActive() {
    Census census = ANALYST.census(life("b2o20b2o$2o21b2o$bo"));
    assertThat(counts(census.tallies())).isEqualTo(Map.of("xs4_33", 1));
    assertThat(census.activeCells()).isEqualTo(5);
    assertThat(census.objects().get(0).outline().x().add(census.origin().x())).isEqualTo(23);
  }

  @Test
  void anObjectAcrossTheEdgesIsCountedOnceAndShownOnEverySide() {
    Census census = ANALYST.census(under("B3/S23:T10,8", "o8bo7$o8bo"));
    assertThat(counts(census.tallies())).isEqualTo(Map.of("xs4_33", 1));
    assertThat(census.images()).hasSize(3);
    assertThat(census.activeCells()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"T21,17", "T21+4,17", "K21*,17", "K21,17*"})
  void aGliderIsCountedAllTheWayRoundTheField(String grid) {
    for (int generation = 0; generation < 100; generation += 7) {
      Board board = RUNNER.after(under("B3/S23:" + grid, "2$2bo$3bo$b3o"), generation);
      assertThat(census(board)).as("generation %d", generation).isEqualTo(Map.of("xq4_153", 1));
    }
  }

  /** The parts, each run alone, must add up to the whole for as long as it runs. */
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S125", "B3678/S34678", "23/3/3"})
  void theObjectsOfSettledSoupsAreIndependent(String spelling) {
    Rule rule = RuleParser.parse(spelling);
    AshFinder finder = new AshFinder(UNIVERSES, rule);
    Soups soups = new Soups(spelling, Symmetry.C1, 7);
    int objects = 0;
    for (int number = 0; number < 15; number++) {
      Pattern together = Pattern.EMPTY;
      Pattern apart = Pattern.EMPTY;
      Board soup = Board.of(rule, Topology.INFINITE, soups.cells(number));
      for (CensusObject object : finder.ashOf(soup).objects()) {
        together = together.overlaid(object.cells());
        apart =
            apart.overlaid(
                RUNNER.after(Board.of(rule, Topology.INFINITE, object.cells()), 301).cells());
        objects++;
      }
      assertThat(RUNNER.after(Board.of(rule, Topology.INFINITE, together), 301).cells())
          .isEqualTo(apart);
    }
    assertThat(objects).isPositive();
  }

  @Test
  void tooManyCellsAreRefused() {
    Board vast = Board.of(LifeRule.LIFE, Topology.INFINITE, Soup.of(1500, 1500, 1, 50));
    assertThatRefusal(() -> ANALYST.census(vast)).contains("census.tooLarge");
  }
}
