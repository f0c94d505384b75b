package dev.lifeboard.engine.rule.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeRuleTest {
  @Test
  void henselsLettersSplitTheNeighbourhoodsIntoFiftyOneClasses() {
    int classes = 2;
    int arrangements = 2;
    for (int count = 1; count < 8; count++) {
      for (char letter : Hensel.letters(count).toCharArray()) {
        LifeRule rule = (LifeRule) RuleParser.parse("B" + count + letter + "/S");
        long born = IntStream.range(0, LifeRule.BLOCKS).filter(rule::aliveNext).count();
        assertThat(born).isIn(1L, 2L, 4L, 8L);
        classes++;
        arrangements += (int) born;
      }
    }
    assertThat(classes).isEqualTo(51);
    assertThat(arrangements).isEqualTo(256);
  }

  @ParameterizedTest
  @CsvSource({
    "Life, 2, SQUARE, EMPTY",
    "B2/S34H, 2, HEXAGONAL, EMPTY",
    "34/2/4V, 4, SQUARE, EMPTY",
    "B03/S23, 2, SQUARE, BLINKING",
    "B03/S238, 2, SQUARE, ALIVE",
    "B0/S6H, 2, HEXAGONAL, ALIVE"
  })
  void aRuleDescribesItself(String text, int states, Geometry geometry, Background background) {
    Rule rule = RuleParser.parse(text);
    assertThat(rule.states()).isEqualTo(states);
    assertThat(rule.range()).isOne();
    assertThat(rule.geometry()).isEqualTo(geometry);
    assertThat(IntStream.range(0, states).filter(rule::isAlive)).containsExactly(1);
    assertThat(RuleParser.parse(rule.source())).isEqualTo(rule);
    assertThat(Background.of(rule, Topology.INFINITE)).isEqualTo(background);
    assertThat(Background.of(rule, Topology.torus(9, 9))).isEqualTo(Background.EMPTY);
  }

  @Test
  void aCellAgesThroughEveryStateAndOnlyLiveNeighboursCount() {
    Rule rule = RuleParser.parse("/2/256");
    byte[] cells = {1, 1, 2, (byte) 255, 0, 0, 0, 0, 0};
    for (int state = 0; state < 256; state++) {
      cells[4] = (byte) state;
      assertThat(rule.next(cells, 4, 3)).isEqualTo((state + 1) % 256);
    }
  }

  @Test
  void aHexagonalRuleHasOnlySomeOfTheSquaresSymmetries() {
    Rule rule = RuleParser.parse("B2/S34H");
    assertThat(rule.isSymmetric(true, true, false)).isTrue();
    assertThat(rule.isSymmetric(false, false, true)).isTrue();
    assertThat(rule.isSymmetric(true, false, false)).isFalse();
  }
}
