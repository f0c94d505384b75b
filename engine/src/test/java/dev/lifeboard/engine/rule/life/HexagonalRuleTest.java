package dev.lifeboard.engine.rule.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HexagonalRuleTest {
  /** Where a 3x3 block has the six neighbours, going round the hexagon. */
  private static final int[] RING = {0, 1, 5, 8, 7, 3};

  /** The names are those of substituted benzenes, whose positions are numbered round the ring. */
  @ParameterizedTest
  @CsvSource({
    "2o, 12, 6",
    "2m, 13, 6",
    "2p, 14, 3",
    "3o, 123, 6",
    "3m, 124, 12",
    "3p, 135, 2",
    "4o, 1234, 6",
    "4m, 1235, 6",
    "4p, 1245, 3"
  })
  void aLetterCoversOneArrangementHoweverItIsTurned(String name, String positions, int forms) {
    LifeRule rule = (LifeRule) RuleParser.parse("B" + name + "/SH");
    assertThat(rule.geometry()).isEqualTo(Geometry.HEXAGONAL);
    for (int symmetry = 0; symmetry < 12; symmetry++) {
      byte[] cells = new byte[9];
      for (int position : positions.chars().toArray()) {
        cells[RING[Math.floorMod(symmetry + (symmetry < 6 ? position : -position), 6)]] = 1;
      }
      assertThat(rule.next(cells, 4, 3)).isOne();
      assertThat(rule.clause(cells, 4, 3))
          .isEqualTo(new Clause(positions.length(), "B" + name, null));
    }
    // The two corners that are no neighbours may be anything.
    assertThat(IntStream.range(0, LifeRule.BLOCKS).filter(rule::aliveNext)).hasSize(4 * forms);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B2o/S2m34H", "2m34/2o3-p/5H", "B2-m/S4pH:T20,10"})
  void filesSpellItAsTheHexagonalTableThatGollyReads(String rule) {
    PatternFile file = PatternReader.read("x = 2, y = 1, rule = " + rule + "\n2o!");
    for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
      String text = format.write(file);
      assertThat(text).containsPattern(" MAP[\\w+/]{22}(/5|:T20,10)?\n");
      assertThat(format.changes(file.board())).isEmpty();
      assertThat(PatternReader.read(text).board()).isEqualTo(file.board());
    }
  }

  @Test
  void theFullTableThatEarlierReleasesStoredIsTheSameRule() {
    Rule stored =
        RuleParser.parse(
            "MAPEUQAMyIAVXcRRAAzIgBVdwCIVXcAAP/uAIhVdwAA/+4AADP/iAB37gAAM/+IAHfuiAB37gAA7oiIAHfuAADuiA");
    assertThat(stored).hasToString("B2o/S2m34H").isEqualTo(RuleParser.parse("B2o/S2m34H"));
    assertThat(stored.spellingInFiles()).isEqualTo("MAPFAMgVwhXAP4AP4B+gH4A6A");
  }
}
