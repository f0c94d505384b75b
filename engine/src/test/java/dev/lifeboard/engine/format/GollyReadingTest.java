package dev.lifeboard.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GollyReadingTest {
  private static PatternFile cellUnder(String rule) {
    return PatternReader.read("x = 1, y = 1, rule = " + rule + "\no!");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "B0123478/S01234678",
        "B02a3-k/S1e8",
        "B02o/S36H",
        "R2,C2,S3-9,20-24,B0-4,11",
        "R2,C0,M1,S9..13,B0..5,NN",
        "R1,C2,S2,7-25,B0,3-5,NW123454321"
      })
  void holesRunUnderTheOfferedRuleAsTheyWouldInAFullField(String text) {
    PatternFile file = cellUnder(text + ":T20,20");
    PatternFile literal = GollyReading.choose(file, false);
    assertThat(literal.board()).isEqualTo(file.board());
    assertThat(literal.warnings())
        .singleElement()
        .matches(w -> w.key().equals(GollyReading.OFFERED));

    Rule offered = RuleParser.parse(GollyReading.choose(file, true).board().rule().toString());
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      byte[] cells = new byte[25];
      byte[] holes = new byte[25];
      double density = random.nextDouble();
      for (int at = 0; at < cells.length; at++) {
        (random.nextDouble() < density ? cells : holes)[at] = 1;
      }
      assertThat(offered.next(holes, 12, 5)).isEqualTo(1 - file.board().rule().next(cells, 12, 5));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"B03/S238", "B03/S238:T0,20", "B03/S23:T20,20", "B3/S238:T20,20"})
  void otherFilesHaveOneReading(String rule) {
    assertThat(GollyReading.choose(cellUnder(rule), true)).isEqualTo(cellUnder(rule));
  }
}
