package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** CSV and NumPy files. The server's ManualExamplesTest tries them against real NumPy. */
class StateTableTest {
  private static final ReadOptions MANY_STATES =
      ReadOptions.DEFAULT.withTableRule(RuleParser.parse("23/3/200"));

  private static String npy(String type, String shape, String values) {
    String header = "{'descr': " + type + ", 'fortran_order': False, 'shape': " + shape + ", }\n";
    return NpyCodec.MAGIC + "\1\0" + (char) header.length() + "\0" + header + values;
  }

  private static String refusal(String text, ReadOptions options) {
    return Samples.brief(refusalOf(() -> PatternReader.read(text, options)));
  }

  @Test
  void aWalledFieldComesBackWithItsStatesUnderItsRule() {
    Random random = new Random(5);
    for (int round = 0; round < 2000; round++) {
      ReadOptions options = round % 2 == 0 ? ReadOptions.DEFAULT : MANY_STATES;
      Rule rule = options.tableRule();
      Topology field = Topology.wall(1 + random.nextInt(8), 1 + random.nextInt(6));
      PatternBuilder cells = new PatternBuilder();
      for (int at = 0; at < field.width() * field.height(); at++) {
        int state = random.nextInt(2) * (1 + random.nextInt(rule.states() - 1));
        cells.set(field.left() + at % field.width(), field.top() + at / field.width(), state);
      }
      Board board = Board.of(rule, field, cells.build());
      for (Format format : List.of(Format.CSV, Format.NPY)) {
        String text = format.write(PatternFile.of(board));
        assertThat(PatternReader.read(text, options).under(rule).board()).as(text).isEqualTo(board);
      }
    }
  }

  @Test
  void higherStatesNeverOpenAsLife() {
    for (String table :
        List.of("0,3,0\n3,3,0\n", "0,10,0\n11,0,1\n", "1,2,1\n", "1,+2\n0,1\n", "0\n1\n+2\n")) {
      assertThat(refusal(table, ReadOptions.DEFAULT)).as(table).startsWith("format.table.state");
    }
    assertThat(PatternReader.read("1,0\n2,1\n", MANY_STATES).board().cells())
        .as("coordinates")
        .isEqualTo(Samples.cells(1, 0, "1.", ".1"));
  }

  @Test
  void aPatternFromThePlaneIsItsBoundingBoxAndSaysWhatIsLost() {
    PatternFile glider =
        PatternFile.of(Board.of(LifeRule.LIFE, Topology.INFINITE, Samples.glider(7, -2)));
    assertThat(Format.CSV.write(glider)).isEqualTo("0,1,0\n0,0,1\n1,1,1\n");
    assertThat(Format.CSV.changes(glider.board())).isEmpty();
    assertThat(Format.NPY.losses(glider))
        .map(Samples::brief)
        .containsExactly("format.loses.setting [B3/S23:T0,0]", "format.loses.position []");
  }

  @Test
  void theLabelsOfATableOfStatesAreNotCells() {
    for (String table :
        List.of(
            ",0,1,2\n0,0,7,0\n1,1,0,9\n",
            "0,7,0\r\r\n1,0,9\r\r\n",
            "a;b;c\n0;7,0;0\n1;0;9\n;;\n",
            "# Before\n0 7e+00 0\n1 0 9\n# After\n")) {
      assertThat(PatternReader.read(table, MANY_STATES).board().cells())
          .isEqualTo(Samples.cells(-1, -1, ".7.", "1.9"));
    }
    assertThat(refusal("0,5,1\n1,1\n", MANY_STATES)).isEqualTo("2 format.board.ragged [2, 3]");
  }

  @Test
  void anArrayThatIsNoBoardIsRefusedWithItsCause() {
    ReadOptions life = ReadOptions.DEFAULT;
    assertThat(refusal(npy("'|u1'", "(1, 2)", "\0\2"), life))
        .isEqualTo("format.table.state [0, 1, B3/S23, 1]");
    assertThat(refusal(npy("'|i1'", "(1, 1)", "\u0081"), MANY_STATES)).contains("table.state");
    assertThat(refusal(npy("'|u1'", "(3,)", "\0\1\0"), life)).isEqualTo("format.npy.shape [3,]");
    assertThat(refusal(npy("'|u1'", "(0, 3)", ""), life)).contains("npy.shape");
    assertThat(refusal(npy("'|O'", "(1, 1)", "x"), life)).contains("npy.type");
    assertThat(refusal(npy("[('a', '<i4')]", "(1,)", "abcd"), life)).contains("npy.type");
    assertThat(refusal(npy("'<f8'", "(999999999, 999999999)", ""), life)).contains("cutOff");
    assertThat(refusal(npy("'|u1'", "(1, 20000)", "\0".repeat(20_000)), life))
        .contains("board.size");
  }

  @Test
  void anArrayThatIsCutOffAnywhereIsRefusedUnlessTheReadingIsLenient() {
    String whole = npy("'<i2'", "(2, 2)", "\1\0\0\0\0\0\1\0");
    for (int end = NpyCodec.MAGIC.length(); end < whole.length(); end++) {
      assertThat(refusal(whole.substring(0, end), ReadOptions.DEFAULT))
          .matches("format.(cutOff|npy.header).*");
    }
    PatternFile part =
        PatternReader.read(
            whole.substring(0, whole.length() - 1), ReadOptions.DEFAULT.withLenient(true));
    assertThat(part.board().cells()).isEqualTo(Samples.cells(-1, -1, "1"));
    assertThat(part.warnings()).hasSize(1);
  }
}
