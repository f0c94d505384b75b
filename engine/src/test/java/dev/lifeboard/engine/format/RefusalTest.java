package dev.lifeboard.engine.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Node;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class RefusalTest {
  private static final String MUTATIONS = "01239 \n\n\t.*$!#-+,;:=/_`>bopxyzAOBSXTK[]\u00A0\uD83D";

  private static String refusal(String text) {
    InputException refusal =
        catchThrowableOfType(InputException.class, () -> PatternReader.read(text));
    return refusal == null ? "accepted" : Samples.brief(refusal.problem());
  }

  /** In the table, ¶ is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          " ¶ "                                   | format.empty
          Hello, world!¶Nothing to see, sorry.    | format.noPattern
          Well¶...¶that was odd.¶¶* * *¶¶The end  | format.noPattern
          Chapter¶¶1¶¶It was a dark night.        | format.noPattern
          I said¶boo!¶to a goose                  | format.noPattern
          !important¶Read this first              | 2 format.noPattern
          1o0¶011¶110                             | 1:2 format.board.stray [o]
          NaN,0,0¶0,1,1¶1,1,0                     | 1:1 format.board.stray [NaN]
          100¶021¶110                             | 2:2 format.board.stray [2]
          100¶011¶11O                             | 3:3 format.board.stray [O]
          Title¶100¶0111¶110                      | 3:4 format.board.ragged [4, 3]
          100¶  01¶110                            | 2:5 format.board.ragged [2, 3]
          100¶011¶¶110                            | 4 format.board.gap
          1,,0¶0,,1                               | 1:4 format.board.emptyCell
          1,0,¶,1,0                               | 2:2 format.board.emptyCell
          !Name: x¶.O.¶.X.                        | 3:2 format.plaintext.stray [X]
          !Name: x¶.O.¶.0.                        | 3:2 format.plaintext.stray [0]
          x = 3, y = 3¶bo$2bo$3o¶Thanks a lot     | 3:1 format.state [20, B3/S23, 1]
          x = 3, y = 3¶bo$2bo$3o¶so nice          | 3 format.rle.words [so nice]
          x = 3, y = 3¶BO$2BO!                    | 2:1 format.state [2, B3/S23, 1]
          x = 3, y = 3¶0o!                        | 2 format.zeroCount
          x = 3, z = 3, rule = B36/S23¶bo$2bo$3o! | 1 format.rle.header
          rule = B36/S23¶bo$2bo$3o!               | 1 format.rle.header
          "#C¶x = 1, y = 1, rule = Tempesti¶A! "  | 2 rule.unknown [Tempesti]
          x = 1, y = 1, rule = R2,C2,S9-6,B7-8¶o! | 1 range.backwards [9-6]
          x = 1, y = 1, rule = B3/S23:T0,6+1¶o!   | 1 grid.shift [T0,6+1]
          "#MCell¶#GAME Weighted Life¶#L A"       | 2 format.mcell.game [Weighted Life]
          "#Life 1.06¶1 2¶3"                      | 3:2 format.expectedNumber
          "#Life 1.06¶1 2 3"                      | 2:5 format.expectedEnd [3]
          "#Life 1.06¶1 99999999999"              | 2:12 format.number
          xs5_33                                  | 1 format.apgcode.population [xs5_33, 4]
          yl144_1_16_afb5f3db909e60548f086e22ee   | 1 format.apgcode.noCells
          x = 1, y = 1¶1000000000000000000o!      | 2:11 format.number
          x = 1, y = 1¶2000000000o!               | 2 format.cells
          x = 1, y = 1¶2000000000bo!              | 2 format.reach
          x = 1, y = 1¶2000000000$$o!             | 2 format.reach
          [M2]¶*$¶4 1 2 0 0                       | 3 format.macrocell.forward [2, 2]
          [M2]¶*$¶5 1 0 0 0                       | 3 format.macrocell.size [5, 1, 3]
          [M2]¶........*$                         | 2:9 format.macrocell.leaf
          [M2]¶10000 0 0 0 0                      | 2 format.macrocell.level
          """)
  void namesTheCauseAndThePlace(String text, String expected) {
    assertThat(refusal(text.replace('¶', '\n'))).startsWith(expected);
  }

  @Test
  void tellsAFileThatIsNotTextFromOneWithNoPattern() {
    assertThat(refusal("\uFFFD\uFFFD1\0" + "0\0")).startsWith("format.binary");
  }

  @Test
  void readsAMacrocellAsDeepAsTheLimitAndNoDeeper() {
    StringBuilder text = new StringBuilder("[M2]\n*$\n");
    for (int level = 4; level <= Node.MAX_LEVEL; level++) {
      text.append(level).append((" " + (level - 3)).repeat(4)).append('\n');
    }
    PatternFile deepest = PatternReader.read(text.toString());
    assertThat(deepest.board().cells().population())
        .isEqualTo(BigInteger.valueOf(4).pow(Node.MAX_LEVEL - 3));
    assertThat(PatternReader.read(Format.compactFor(deepest.board()).write(deepest)).board())
        .isEqualTo(deepest.board());
    assertThat(refusal(text + "1025 1022 0 0 0")).startsWith("1024 format.macrocell.level");
  }

  @Test
  void stopsAtTheLimitsOnCellsAndDigitsAndBoardSize() {
    assertThat(refusal("x = 1, y = 1\n" + "10000000o$".repeat(1000))).startsWith("format.longRuns");
    assertThat(refusal("#CXRLE Gen=" + "9".repeat(401) + "\no!")).startsWith("1:12 format.digits");
    assertThat(refusal("1".repeat(16_384))).isEqualTo("accepted");
    assertThat(refusal("1".repeat(16_385))).startsWith("1 format.board.size");
  }

  @Test
  void keepsOnlySoMuchComment() {
    PatternFile file = PatternReader.read("#C many words\n".repeat(100_000) + "o!");
    assertThat(String.join("\n", file.comments())).hasSizeBetween(499_000, Limits.COMMENTS);
    assertThat(Samples.warnings(file)).containsExactly("format.commentsCut [500000]");
  }

  @Test
  void aMutatedFileGivesAPatternOrAMessageThatExists() throws IOException {
    String messages = "";
    for (String area : new String[] {"formats/format", "rule"}) {
      messages += Files.readString(Path.of("../static/messages/" + area + ".en.json"));
    }
    Random random = new Random(2);
    int accepted = 0;
    int rounds = 6500;
    for (int round = 0; round < rounds; round++) {
      String text = mutated(Samples.ALL.get(round % Samples.ALL.size()), random);
      PatternFile file;
      try {
        file = PatternReader.read(text);
      } catch (InputException refusal) {
        assertKnown(refusal.problem(), messages);
        continue;
      } catch (RuntimeException bug) {
        throw new AssertionError(text, bug);
      }
      accepted++;
      for (Message warning : file.warnings()) {
        assertKnown(warning, messages);
      }
      assertThat(PatternReader.read(Format.compactFor(file.board()).write(file)).board())
          .as(text)
          .isEqualTo(file.board());
    }
    assertThat(accepted).isBetween(rounds / 10, rounds * 9 / 10);
  }

  private static void assertKnown(Message message, String messages) {
    message.render(
        key -> {
          assertThat(messages.contains('"' + key + '"')).as(key).isTrue();
          return "{0}{1}{2}";
        });
  }

  private static String mutated(String sample, Random random) {
    StringBuilder text = new StringBuilder(sample);
    for (int edits = 1 + random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
      int at = random.nextInt(text.length());
      char c = MUTATIONS.charAt(random.nextInt(MUTATIONS.length()));
      String other = Samples.ALL.get(random.nextInt(Samples.ALL.size()));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(at);
        case 1 -> text.insert(at, other.substring(random.nextInt(other.length())));
        case 2 -> text.insert(at, random.nextBoolean() ? "9999999999999" : "99");
        case 3, 4 -> text.delete(at, at + 1 + random.nextInt(3));
        case 5 -> text.setCharAt(at, c);
        default -> text.insert(at, c);
      }
    }
    return text.toString();
  }
}
