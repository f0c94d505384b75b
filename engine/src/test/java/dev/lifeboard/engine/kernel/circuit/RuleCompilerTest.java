package dev.lifeboard.engine.kernel.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleCompilerTest {
  @Test
  void aCircuitGivesItsRulesAnswerForEveryBlock() {
    Random random = new Random(5);
    for (int trial = 0; trial < 200; trial++) {
      assertComputes(RandomRules.any(random), trial % 2 * 300_000);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "B/S, 0",
    "B012345678/S012345678, 0",
    "B/S012345678, 0",
    "B3/S23, 19",
    "B2-a/S12, 34"
  })
  void circuitsStaySmall(String text, int mostGates) {
    assertThat(assertComputes((LifeRule) RuleParser.parse(text), 0).size())
        .isLessThanOrEqualTo(mostGates);
  }

  @ParameterizedTest
  @CsvSource({"B3678/S34678, 23", "B2-a/S12, 31", "B2n3/S23-q, 25"})
  void rewiringShrinksThem(String text, int mostGates) {
    assertThat(assertComputes((LifeRule) RuleParser.parse(text), 40_000_000).size())
        .isLessThanOrEqualTo(mostGates);
  }

  private static Circuit assertComputes(LifeRule rule, int allowance) {
    Circuit circuit = RuleCompiler.compile(rule::aliveNext, 2, allowance);
    for (int block = 0; block < LifeRule.BLOCKS; block++) {
      int[][] rows = new int[3][];
      for (int row = 0; row < 3; row++) {
        int cells = block >> (6 - 3 * row);
        rows[row] = circuit.rowStage(Op::apply, plane -> new int[] {cells >> 2, cells >> 1, cells});
      }
      int alive = circuit.cellStage(Op::apply, rows[0], rows[1], rows[2], new int[1])[0] & 1;
      assertThat(alive == 1).as("%s, block %d", rule, block).isEqualTo(rule.aliveNext(block));
    }
    return circuit;
  }
}
