package dev.lifeboard.engine.rule.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          b3s23             | B3/S23
          S23/B3            | B3/S23
          23/3              | B3/S23
          B3/23             | B3/S23
          23B3              | B3/S23
          3S23              | B3/S23
          B33/S322          | B3/S23
          B36 / S23         | B36/S23
          /2                | B2/S
          B2                | B2/S
          /                 | B/S
          23/3/2            | B3/S23
          life              | B3/S23
          Conway's Life     | B3/S23
          HighLife          | B36/S23
          Day & Night       | B3678/S34678
          2x2               | B36/S125
          Brian’s Brain     | /2/3
          StarWars          | 345/2/4
          B2/S345/4         | 345/2/4
          B2/S345/C4        | 345/2/4
          B2/S345/G4        | 345/2/4
          G4/B2/S345        | 345/2/4
          g4b2s345          | 345/2/4
          34/2/3h           | 34/2/3H
          b2/s34h           | B2/S34H
          b2os2m34h         | B2o/S2m34H
          B2o3m56/S2om4oH   | B2o3m56/S2-p4oH
          B2omp/S34H        | B2/S34H
          B2o/S2m34/C4H     | 2m34/2o/4H
          B2/S013V          | B2/S013V
          B2ceikn/S12       | B2-a/S12
          b2CEK3i_s12-ank   | B2cek3i/S12cei
          B3aceijknqry/S23  | B3/S23
          12/2-a/5          | 12/2-a/5
          w110              | W110
          MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA== | B3/S23
          MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA/3 | 23/3/3
          B3/S23:t30        | B3/S23:T30,30
          B3/S23:T0,0       | B3/S23
          Life:P7,5         | B3/S23:P7,5
          B3/S23:T30+37,20  | B3/S23:T30+7,20
          B3/S23:T30,20-2   | B3/S23:T30,20-2
          B3/S23:K40,20     | B3/S23:K40,20*
          B3/S23:K12*-2,9   | B3/S23:K12*+1,9
          B3/S23:K12,9*+1   | B3/S23:K12,9*
          B3/S23:c40,20     | B3/S23:C40,20
          B3/S23:S30        | B3/S23:S30
          """)
  void readsEverySpellingAndWritesGollys(String typed, String canonical) {
    assertThat(RuleSpec.parse(typed)).hasToString(canonical).isEqualTo(RuleSpec.parse(canonical));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' '                       | rule.empty
          23                        | rule.syntax
          B3/S23/B6                 | rule.syntax
          B3,S23                    | rule.character
          B9/S23                    | rule.count
          B5/S2V                    | rule.count
          B7/S2H                    | rule.count
          B2x/S                     | rule.letter
          B8a/S                     | rule.noLetters
          B2a/S2H                   | rule.letter
          B2-/S                     | rule.minus
          B2a2-c/S                  | rule.minus
          23/3/257                  | rule.states
          23/3/1                    | rule.states
          23/03/4                   | rule.generationsB0
          MAPARYXfhZ                | rule.map
          W31                       | rule.wolfram
          Tempesti                  | rule.unknown
          345/2/4History            | marks.notPlain
          B3/S23:Q5                 | grid.syntax
          B3/S23:T5,x               | grid.syntax
          B3/S23:T0,68+1            | grid.shift
          B3/S23:T9*,9              | grid.twist
          B5o/S34H                  | rule.noLetters
          B2o/S34                   | rule.letter
          B3/S23:T9+1,9+1           | grid.shift
          B3/S23:P9+1,9             | grid.shift
          B3/S23:K10*,10+1          | grid.shift
          B3/S23:S9,8               | grid.sphere
          B3/S23:T16385,1           | topology.size
          B3/S23:K0,5               | topology.size
          """)
  void saysWhatIsWrong(String typed, String key) {
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> RuleSpec.parse(typed))
        .extracting(refusal -> refusal.problem().key())
        .isEqualTo(key);
  }

  @Test
  void neighbourhoodsLieWhereGollyHasThem() {
    assertThat(table("B2i/S").aliveNext(0b010_000_010)).isTrue();
    assertThat(table("B6i/S").aliveNext(0b101_101_101)).isTrue();
    assertThat(table("B1/SH").aliveNext(0b100_000_000)).isTrue();
    assertThat(table("B1/SH").aliveNext(0b001_000_100)).isFalse();
    assertThat(table("W2").aliveNext(0b001_000_000)).isTrue();
    // The upper half of a hexagonal table: S decides for two states, NW under Generations.
    String upperHalf = "MAPAAAAAAAAAAD//////////w";
    assertThat(table(upperHalf).aliveNext(0b000_000_010)).isTrue();
    assertThat(table(upperHalf + "/3").aliveNext(0b000_000_010)).isFalse();
    assertThat(table(upperHalf + "/3").aliveNext(0b100_000_000)).isTrue();
  }

  @Test
  void anyTableAndFieldSurviveBeingSpelt() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      LifeRule table = RandomRules.any(random);
      RuleSpec spec =
          new RuleSpec(
              LifeRule.of(table.states(), table::aliveNext), RandomRules.finiteTopology(random));
      assertThat(RuleSpec.parse(spec.toString())).isEqualTo(spec);
    }
  }

  @Test
  void togglesExistOnlyForTwoStateRulesOverEightNeighbours() {
    assertThat(LifeLike.of(RuleParser.parse("B36/S23"))).isEqualTo(new LifeLike(0b1001000, 0b1100));
    for (String other : new String[] {"B2-a/S12", "B2/S34H", "/2/3"}) {
      assertThat(LifeLike.of(RuleParser.parse(other))).isNull();
    }
  }

  @Test
  void everyNamedRuleIsFoundByItsIdAndSpeltTheOneWay() {
    for (NamedRule named : NamedRule.ALL) {
      assertThat(RuleParser.parse(named.id())).hasToString(named.spelling());
    }
  }

  private static LifeRule table(String text) {
    return (LifeRule) RuleParser.parse(text);
  }
}
