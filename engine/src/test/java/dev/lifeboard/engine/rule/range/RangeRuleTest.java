package dev.lifeboard.engine.rule.range;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Clause;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangeRuleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          R5,C0,M1,S34..58,B34..45,NM         | R5,C2,S33-57,B34-45
          5,34,45,34,58                       | R5,C2,S33-57,B34-45
          r5, c0, b34-45, s33-40,41-57, nm    | R5,C2,S33-57,B34-45
          R3,C5,S27,0,7-12,9,B,N2             | R3,C5,S0,7-12,27,B,N2
          R2,C0,M1,S1..25,B25..25,NM          | R2,C2,S0-24,B
          R2,C2,M1,S3..6,B4..5,N@891A91H      | R2,C2,S2-5,B4-5,N@891a91H
          R1,C2,M1,S3..6,B4..5,NW123401323,01 | R1,C2,S3-6,B4-5,NW123401323
          R1,C2,S3,B4,NW010101018101010180L   | R1,C2,S3,B4,NW111191110L
          R1,C3,S3,B4,NW0810080a850a081008,021| R1,C3,S3,B4,NW0810080a850a081008,021
          1,3,3,3,4                           | B3/S23
          R1,C0,M1,S1..1,B1..1,NN             | B1/S0V
          R1,C4,S3-4,B2,NH                    | 34/2/4H
          R5,C2,S33-57,B34-45:T4,40           | R5,C2,S33-57,B34-45:T10,40
          R5,C2,S33-57,B34-45:P0,4            | R5,C2,S33-57,B34-45:P0,10
          """)
  void eachRuleHasOneSpelling(String text, String spelling) {
    assertThat(RuleSpec.parse(text)).hasToString(spelling).isEqualTo(RuleSpec.parse(spelling));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          R0,C2,S,B1                  | range.radius [0, 500]
          R501,C2,S,B1                | range.radius [501, 500]
          R251,C2,S,B1,NL             | range.radius [251, 250]
          R51,C2,S,B1,NG              | range.radius [51, 50]
          R2,C257,S,B1                | range.states [257, 256]
          R2,C2,M2,S1..2,B1..2,NM     | range.middle [2]
          R2,C2,S1                    | range.lists []
          R2,C2,S1-,B1                | range.syntax [1-]
          R2,C2,S1,B2,X               | range.syntax [x]
          R2,C2,S25,B1                | rule.count [25, 24]
          R2,C2,S5-4,B1               | range.backwards [5-4]
          R2,C2,S,B1,NQ               | range.neighbourhood [q]
          R2,C2,S,B1,N@89189          | range.custom [6, 5]
          R1,C2,S,B1,NW1111           | range.weights [9, 18, 4]
          R1,C2,S,B1,NW11111111z      | range.digit [z]
          R1,C3,S,B1,NW111111111,01   | range.stateWeights [3, 2]
          R2,C3,S,B0                  | range.ageingB0 []
          R1,C3,S,B9,NW111111111,100  | range.ageingB0 []
          """)
  void aFaultIsNamed(String text, String problem) {
    assertThatRefusal(() -> RuleParser.parse(text)).isEqualTo(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          N       | ..1.. .111. 11.11 .111. ..1..
          C       | .111. 11111 11.11 11111 .111.
          2       | ..1.. .111. 11.11 .111. ..1..
          B       | .1.1. 1.1.1 .1.1. 1.1.1 .1.1.
          D       | 1.1.1 .1.1. 1...1 .1.1. 1.1.1
          +       | ..1.. ..1.. 11.11 ..1.. ..1..
          X       | 1...1 .1.1. ..... .1.1. 1...1
          *       | 1.1.1 .111. 11.11 .111. 1.1.1
          '#'     | .1.1. 11111 .1.1. 11111 .1.1.
          H       | 111.. 1111. 11.11 .1111 ..111
          A       | 1.1.. .11.. 11.11 ..11. ..1.1
          3       | ..1.. ..1.. 11... ...1. ....1
          @c91891 | 11..1 ..1.. .1.1. ..1.. 1...1
          """)
  void neighbourhoodsOfRangeTwoHaveTheirShapes(String letter, String rows) {
    assertThat(picture(RuleParser.parse("R2,C2,S,B1,N" + letter))).isEqualTo(rows);
  }

  @Test
  void trianglesAndGaussianWeightsHaveTheirs() {
    assertThat(picture(RuleParser.parse("R1,C2,S,B1,NL")))
        .isEqualTo("..... 11111 11.11 .111. .....");
    assertThat(picture(RuleParser.parse("R2,C2,S,B1,NG")))
        .isEqualTo("12321 24642 36963 24642 12321");
  }

  private static String picture(Rule rule) {
    StringBuilder rows = new StringBuilder();
    for (int at = 0; at < 25; at++) {
      rows.append(at % 5 == 0 ? " " : "").append(rule.weight(at % 5 - 2, at / 5 - 2));
    }
    return rows.toString().trim().replace('0', '.');
  }

  @Test
  void aClauseGivesTheWeightedCountOfACellEitherWayUp() {
    Rule rule = RuleParser.parse("R1,C3,S,B7,NW123000009,021L");
    byte[] cells = {0, 1, 2, 0, 0, 0, 0, 0, 0};
    assertThat(rule.clause(cells, 4, 3)).isEqualTo(new Clause(7, "B7", null));
    assertThat(rule.next(cells, 4, 3)).isEqualTo(1);
    assertThat(rule.clause(cells, 4, -3).reason().values()).containsExactly(-1);
  }

  @Test
  void symmetryAndBackgroundFollowFromTheRule() {
    Rule hexagonal = RuleParser.parse("R2,C2,S18,B0,NH");
    assertThat(hexagonal.isSymmetric(true, true, true)).isTrue();
    assertThat(hexagonal.isSymmetric(true, false, false)).isFalse();
    assertThat(hexagonal.background()).isEqualTo(Background.ALIVE);
    assertThat(RuleParser.parse("R2,C2,S17,B0,NH").background()).isEqualTo(Background.BLINKING);
  }

  @Test
  void anMcellFileLiesInTheMiddleOfItsBoard() {
    Board board =
        PatternReader.read(
                """
                #MCell 4.20
                #GAME Larger than Life
                #RULE R2,C3,M1,S4..5,B4..4,NM
                #BOARD 20x10
                #WRAP 1
                #L AB$.A
                """)
            .board();
    assertThat(board.rule()).hasToString("R2,C3,S3-4,B4");
    assertThat(board.topology()).isEqualTo(Topology.torus(20, 10));
    assertThat(board.cells().bounds()).isEqualTo(Box.of(-1, -1, 2, 2));
  }

  @Test
  void aRuleAndAStripComeBackFromEveryFormatThatKeepsThem() {
    for (String rule : new String[] {"R2,C2,S1,3,B2,N#:T0,9", "R2,C2,S1,B2,N*", "B3/S23:P9,0"}) {
      PatternFile file = PatternReader.read("x = 3, y = 2, rule = " + rule + " # a note\n3o$o!");
      assertThat(new RuleSpec(file.board().rule(), file.board().topology())).hasToString(rule);
      for (Format format : Format.written()) {
        boolean bare = format == Format.CSV || format == Format.NPY;
        if (!bare && format.changes(file.board()).isEmpty()) {
          Board back = PatternReader.read(format.write(file)).board();
          assertThat(new RuleSpec(back.rule(), back.topology())).as(format.id()).hasToString(rule);
          assertThat(back.cells().population()).as(format.id()).isEqualTo(4);
        }
      }
    }
  }

  @Test
  void aFormatThatWouldMoveTrianglesSaysSo() {
    Board board = PatternReader.read("x = 2, y = 1, rule = R1,C2,S,B1,NL\nbo!").board();
    assertThat(Format.PLAINTEXT.changes(board)).hasSize(1);
    assertThat(Format.PLAINTEXT.changes(board.withTopology(Topology.wall(9, 9)))).isEmpty();
  }

  @Test
  void aDamagedRuleIsRefusedOrKeepsItsMeaningWhenSpelt() {
    String noise = "0123456789,,,..--RCMSBNW@#HLaf:T ";
    int accepted = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed * 7919L);
      String whole =
          switch (seed % 5) {
            case 0 -> "R5,C0,M1,S34..58,B34..45,NM:T0,30";
            case 1 -> "5,34,45,34,58";
            default -> RandomRangeRules.of(seed, random, 1 + random.nextInt(2)).toString();
          };
      int at = random.nextInt(whole.length());
      String text =
          whole.substring(0, at)
              + (random.nextBoolean() ? "" : noise.charAt(random.nextInt(noise.length())))
              + whole.substring(Math.min(whole.length(), at + random.nextInt(3)));
      RuleSpec spec;
      try {
        spec = RuleSpec.parse(text);
      } catch (InputException refused) {
        continue;
      }
      assertThat(RuleSpec.parse(spec.toString())).as(text).isEqualTo(spec);
      accepted++;
    }
    assertThat(accepted).isBetween(300, 1200);
  }
}
