package dev.lifeboard.engine.rule.parse;

import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.message.Message;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleNamesTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          tlife             | B3/S2-i34q
          leap life         | B2n3/S23-q
          Conway            | B3/S23
          Conway--          | B3/S2-ei3
          CONWAY++          | B3/S234c
          Bosco             | R5,C0,M1,S34..58,B34..45,NM
          TLifeHistory      | B3/S2-i34qHistory
          22da              | B2/S2-mH
          Ebb & Flow        | 012478/36/18
          Just_Friends:T9,9 | B2-a/S12:T9,9
          """)
  void aNameStandsForItsRuleHoweverItIsTyped(String name, String spelling) {
    assertThat(RuleSpec.parse(name)).isEqualTo(RuleSpec.parse(spelling));
  }

  @Test
  void everyNameLeadsToItsOwnRule() {
    RuleAliases.all()
        .forEach(
            (name, spelling) ->
                assertThat(RuleParser.parse(name)).as(name).isEqualTo(RuleParser.parse(spelling)));
    assertThat(UnknownRule.OTHER_NAMES).allSatisfy(RuleParser::parse);
    assertThat(
            Stream.concat(RuleAliases.all().keySet().stream(), UnknownRule.OTHER_NAMES.stream())
                .map(RuleAliases::plain))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"Lfie, Life", "HighLive, HighLife", "LeepLife, LeapLife", "Day Nigth, Day & Night"})
  void aSlipGetsTheNearestName(String typed, String meant) {
    assertThat(refusalOf(() -> RuleParser.parse(typed)))
        .isEqualTo(Message.of("rule.unknown.nearest", typed, meant));
  }

  @ParameterizedTest
  @CsvSource({
    "Codd, rule.unknown",
    "3-state-Flow, rule.unknown",
    "JvN29, rule.unknown.vonNeumann",
    "Nobili32, rule.unknown.vonNeumann",
    "Hutton32, rule.unknown.vonNeumann"
  })
  void aMissingRuleIsAskedForByName(String name, String key) {
    assertThat(refusalOf(() -> RuleParser.parse(name))).isEqualTo(Message.of(key, name));
    String file = "x = 1, y = 1, rule = " + name + ":T5,5\nA!";
    assertThat(UnknownRule.nameIn(refusalOf(() -> PatternReader.read(file)))).isEqualTo(name);
  }

  @Test
  void aFaultyNotationIsNoMissingRule() {
    assertThat(UnknownRule.nameIn(refusalOf(() -> RuleParser.parse("B3/S29")))).isNull();
  }
}
