package dev.lifeboard.engine.analysis;

import static dev.lifeboard.engine.analysis.Boards.RUNNER;
import static dev.lifeboard.engine.analysis.Boards.counts;
import static dev.lifeboard.engine.analysis.Boards.identify;
import static dev.lifeboard.engine.analysis.Boards.life;
import static dev.lifeboard.engine.analysis.Boards.oriented;
import static dev.lifeboard.engine.analysis.Boards.under;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lifeboard.engine.analysis.Identification.Kind;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.Reference;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Heats, volatilities and mods follow the Life Lexicon's definitions and examples. */
class MeasuresTest {
  private static final String PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

  private static Board object(String apgcode, String rule) {
    return PatternReader.read(apgcode).board().withRule(RuleParser.parse(rule));
  }

  @ParameterizedTest
  @CsvSource({
    "xs4_33, 0, 1, 4, 4, 2, 2",
    "xp2_7, 4, 1, 3, 3, 3, 3",
    "xp2_318c, 2, 2, 6, 8, 4, 4",
    "xq4_153, 4, 2, 5, 5, 3, 3",
    "xq4_6frc, 11, 2, 9, 12, 5, 4",
    "xp15_4r4z4r4, 22.4, 15, 12, 40, 16, 9",
    PULSAR + ", 42.67, 3, 48, 72, 15, 15"
  })
  void theFiguresHoldInAnyOrientationAndPhase(
      String apgcode, double heat, int mod, int least, int most, int longer, int shorter) {
    for (int orientation = 0; orientation < 8; orientation++) {
      Board board = RUNNER.after(oriented(object(apgcode, "B3/S23"), orientation), orientation);
      Measures found = identify(board).measures();
      assertThat(found.heat()).isCloseTo(heat, within(0.005));
      assertThat(List.of(found.mod(), found.leastPopulation(), found.greatestPopulation()))
          .containsExactly(mod, least, most);
      assertThat(List.of(found.width(), found.height())).containsExactlyInAnyOrder(longer, shorter);
      assertThat(found.rules()).isEqualTo(identify(object(apgcode, "B3/S23")).measures().rules());
    }
  }

  @Test
  void eachCellHasItsOwnPeriod() {
    CellPeriods blinker = identify(life("3o")).measures().cellPeriods();
    assertThat(blinker.map()).isDeepEqualTo(new int[][] {{0, 2, 0}, {2, 1, 2}, {0, 2, 0}});
    assertThat(blinker.volatility()).isEqualTo(0.8);
    Board pulsar = object(PULSAR, "B3/S23");
    Pattern both = pulsar.cells().overlaid(life("3o").cells().translated(40, 0));
    CellPeriods mixed = identify(pulsar.withCells(both)).measures().cellPeriods();
    assertThat(mixed.counts()).isEqualTo(Map.of(1, 25, 2, 4, 3, 64));
    assertThat(mixed.strictVolatility()).isZero();
  }

  @Test
  void theBlockNeedsOneSurvivalAndForbidsTwoBirths() {
    RuleRange range = identify(life("2o$2o")).measures().rules();
    assertThat(range.minimum()).hasToString("B/S3a");
    assertThat(range.maximum()).hasToString("B1e2-a345678/S012345678");
  }

  @ParameterizedTest
  @CsvSource({
    "xq4_153, B3/S23",
    "xp2_7, B3/S23",
    "xp15_4r4z4r4, B3/S23",
    "xq7_137, B368/S245",
    "AB$AB, /2/3"
  })
  void anObjectWorksAtBothEndsOfItsRangeAndNotJustOutside(String cells, String rule) {
    Board board = cells.startsWith("x") ? object(cells, rule) : under(rule, cells);
    Identification found = identify(board);
    int period = found.motion().period();
    List<Pattern> phases = phasesOf(board, period);
    LifeRule least = (LifeRule) found.measures().rules().minimum();
    LifeRule most = (LifeRule) found.measures().rules().maximum();
    for (Rule end : List.of(least, most)) {
      assertThat(phasesOf(board.withRule(end), period)).isEqualTo(phases);
    }
    for (int block = 1; block < LifeRule.BLOCKS; block++) {
      int changed = block;
      if (canonical(block) == block && least.aliveNext(block) == most.aliveNext(block)) {
        LifeRule end = least.aliveNext(block) ? least : most;
        Rule outside =
            LifeRule.of(end.states(), at -> end.aliveNext(at) != (canonical(at) == changed));
        assertThat(phasesOf(board.withRule(outside), period)).isNotEqualTo(phases);
      }
    }
  }

  private static List<Pattern> phasesOf(Board board, int period) {
    return Stream.iterate(board, now -> Reference.advance(now, 1))
        .limit(period + 1)
        .map(Board::cells)
        .toList();
  }

  private static int canonical(int block) {
    int least = block;
    for (int turn = 1; turn < 8; turn++) {
      least = Math.min(least, LifeRule.turned(block, turn % 2 == 1, turn % 4 > 1, turn > 3));
    }
    return least;
  }

  @Test
  void otherFamiliesGetOnlyWhatHoldsForThem() {
    Measures hexagonal = identify(under("B2o/S2m34H", "o$obo$obo$bo$bo")).measures();
    assertThat(hexagonal.mod()).isZero();
    assertThat(hexagonal.rules()).isNull();
    assertThat(identify(object("xq4_153", "B0123478/S01234678")).measures()).isNull();
  }

  @Test
  void aSettledTorusListsItsAsh() {
    Board soup = Board.of(LifeRule.LIFE, Topology.torus(60, 60), Soup.of(60, 60, 1, 40));
    Identification fate = identify(soup);
    Identification ash = identify(RUNNER.after(soup, fate.generation().intValue()));
    assertThat(ash.kind()).isEqualTo(Kind.OSCILLATOR);
    assertThat(counts(ash.remains())).containsKey("xs4_33").isEqualTo(counts(fate.remains()));
    assertThat(ash.shownCode()).isEmpty();
    assertThat(identify(object(PULSAR, "B3/S23")).remains()).isEmpty();
  }
}
