package dev.lifeboard.engine.rule.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableRuleTest {
  private static final String HEAD = "@TABLE¶n_states:3¶neighborhood:vonNeumann¶symmetries:none¶";
  private static final String TREE =
      "@TREE¶num_states=2¶num_neighbors=4¶num_nodes=5¶1 0 1¶2 0 0¶3 1 1¶4 2 2¶5 3 3";

  private static Rule rule(String text) {
    return RuleParser.parse("T\n@RULE T\n" + text.replace("¶", "\n"));
  }

  /** The cell and its neighbours to the north, east, south and west. */
  private static byte[] block(int own, int north, int east, int south, int west) {
    return new byte[] {
      0, (byte) north, 0, (byte) west, (byte) own, (byte) east, 0, (byte) south, 0
    };
  }

  @Test
  void theDiagramAndWhyAgreeWithReadingTheLinesInOrder() {
    for (int seed = 0; seed < 80; seed++) {
      Random random = new Random(seed * 7919L);
      RandomTable table = new RandomTable(random);
      Rule rule = table.rule();
      String[] lines = rule.definition().split("\n", -1);
      for (int trial = 0; trial < 40; trial++) {
        byte[] block = new byte[9];
        for (int place = 0; place < 9; place++) {
          block[place] = (byte) random.nextInt(random.nextBoolean() ? 2 : rule.states());
        }
        int next = table.next(block);
        assertThat(rule.next(block, 4, 3)).as("seed %d", seed).isEqualTo(next);
        Message reason = rule.clause(block, 4, 3).reason();
        if (reason.key().equals("table.why.none")) {
          assertThat(next).isEqualTo(block[4] & 0xFF);
        } else {
          // The line before a transition declares its output.
          assertThat(lines[(int) reason.values().get(0) - 2]).endsWith("={" + next + "}");
        }
      }
    }
  }

  @Test
  void aDeclaredSymmetryIsATrueOne() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = new RandomTable(random).rule();
      for (int trial = 0; trial < 80; trial++) {
        boolean mirrorX = random.nextBoolean();
        boolean mirrorY = random.nextBoolean();
        boolean transpose = random.nextBoolean();
        byte[] block = new byte[9];
        byte[] turned = new byte[9];
        for (int place = 0; place < 9; place++) {
          int x = mirrorX ? 2 - place % 3 : place % 3;
          int y = mirrorY ? 2 - place / 3 : place / 3;
          block[place] = (byte) random.nextInt(2);
          turned[transpose ? 3 * x + y : 3 * y + x] = block[place];
        }
        if (rule.isSymmetric(mirrorX, mirrorY, transpose)) {
          assertThat(rule.next(turned, 4, 3)).as("seed %d", seed).isEqualTo(rule.next(block, 4, 3));
        }
      }
    }
    assertThat(RuleParser.parse("WireWorld").isSymmetric(true, false, true)).isTrue();
    assertThat(RuleParser.parse("Langtons-Loops").isSymmetric(true, false, true)).isTrue();
    assertThat(RuleParser.parse("Langtons-Loops").isSymmetric(true, false, false)).isFalse();
  }

  @Test
  void aVariableThatIsUsedTwiceHasOneValue() {
    Rule rule = rule(HEAD + "var a={1,2}¶var b=a¶0,a,a,0,0,a¶1,a,b,0,0,0");
    assertThat(rule.next(block(0, 2, 2, 0, 0), 4, 3)).isEqualTo(2);
    assertThat(rule.next(block(0, 1, 2, 0, 0), 4, 3)).isZero();
    assertThat(rule.next(block(1, 1, 2, 0, 0), 4, 3)).isZero();
  }

  /** Golly gives 2: it tries a=2 with b=1 before a=1 with b=2. */
  @Test
  void boundVariablesAreTriedInGollysOrder() {
    Rule rule = rule(HEAD.replace("none", "permute") + "var b={1,2}¶var a={1,2}¶0,b,b,a,a,a");
    assertThat(rule.next(block(0, 1, 1, 2, 2), 4, 3)).isEqualTo(2);
  }

  @Test
  void aTreeAsksForNorthWestEastSouthAndThenTheCell() {
    Rule west =
        rule(
            "@TREE¶num_states=2¶num_neighbors=4¶num_nodes=8¶1 0 0¶1 1 1¶2 0 0¶2 1 1¶3 2 2¶3 3 3¶4 4 5¶5 6 6");
    assertThat(west.next(block(0, 0, 0, 0, 1), 4, 3)).isOne();
    assertThat(west.next(block(1, 1, 1, 1, 0), 4, 3)).isZero();
  }

  @Test
  void aTableAsPeopleTypeItIsTheSame() {
    String typed =
        "\uFEFF@rule Other\rNotes.\r\r@table \r\tN_States : 3 # three\rNeighbourhood: vonneumann\rsymmetries:None\rvar\ta = { 1, 2 }\r0, a, 0, 0, 0, a\r1,0,0,0,0,2;\r";
    Rule rule = RuleParser.parse("T", name -> typed);
    assertThat(rule.definition()).startsWith("@RULE T\nNotes.\n");
    assertThat(rule.next(block(1, 0, 0, 0, 0), 4, 3)).isEqualTo(2);
    assertThat(rule.next(block(0, 1, 0, 0, 0), 4, 3)).isOne();
    assertThat(RuleParser.parse(rule.source())).isEqualTo(rule);
  }

  @Test
  void coloursAndNamesComeFromTheFileOrFromTheOneItShares() {
    String styles = "@COLORS¶0 0 255 255 0 0 gradient¶2 1 2 3 grey¶9 1 1 1¶@NAMES¶1 <b>head</b>";
    List<StateStyle> own = rule(HEAD + styles).styles();
    assertThat(own).extracting(StateStyle::colour).containsExactly(0, 0x0000FF, 0x010203);
    assertThat(own.get(1).name().values()).containsExactly("<b>head</b>");
    Map<String, String> files =
        Map.of("T-1", HEAD.replace("¶", "\n"), "T-shared", styles.replace("¶", "\n"));
    Rule sharing = RuleParser.parse("T-1", files::get);
    assertThat(RuleParser.parse(sharing.source()).styles()).isEqualTo(own);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          §0,1,0,0,x,1                    | 6 table.unknown [x]
          §0,1,0,0,3,1                    | 6 table.number [3, 0, 2]
          §0,1,0,0,1O,1                   | 6 table.number [1O, 0, 2]
          §0,1,0,0,1                      | 6 table.short [0,1,0,0,1, 5, 6]
          §var a={1,2}¶0,1,0,0,0,a        | 7 table.output [a]
          §var a                          | 6 table.variable [var a]
          §010001¶n_states:4              | 7 table.late [n_states]
          §000001                         | table.notQuiet []
          @TABLE¶n_states:257             | 3 table.number [257, 2, 256]
          @TABLE¶neighborhood:triangular  | 3 table.choice [triangular
          @TABLE¶n_states:2¶010001        | 4 table.early [010001]
          @TABLE¶neighborhood:vonNeumann¶symmetries:rotate8 | 4 table.choice [rotate8
          @TABLE                          | table.noSettings []
          @TREE¶1 0 1                     | 3 table.tree.early [1 0 1]
          ¤¶5 0 0                         | 11 table.tree.level [0, 4]
          ¤¶5 3 9                         | 11 table.number [9, 0, 4]
          ¤¶5 3 3                         | table.tree.count [6, 5]
          """)
  void aFaultNamesTheLineAndTheWord(String text, String expected) {
    assertThat(refusalOf(text.replace("§", HEAD).replace("¤", TREE))).startsWith(expected);
  }

  private static String refusalOf(String text) {
    try {
      rule(text);
      return "accepted";
    } catch (InputException refusal) {
      List<Object> values = refusal.problem().values();
      Message cause = (Message) values.get(values.size() - 1);
      return (values.size() == 3 ? values.get(1) + " " : "") + cause.key() + " " + cause.values();
    }
  }

  @Test
  void pastALimitItIsRefused() {
    String all =
        IntStream.range(0, 256).mapToObj(Integer::toString).collect(Collectors.joining(","));
    String wide =
        "@TABLE¶n_states:256¶neighborhood:Moore¶symmetries:none¶var a={"
            + all
            + "}¶var b=a¶var c=a¶var d=a¶";
    assertThat(refusalOf(wide + "1,a,a,b,b,c,c,d,d,1")).startsWith("table.limit.transitions");
    assertThat(refusalOf(wide + "1,a,b,0,0,0,0,a,b,2")).matches("table.limit.(diagram|work).*");
    assertThat(refusalOf(HEAD + "010001¶".repeat(TableLimits.LINES)))
        .startsWith("table.limit.lines");
    String variables =
        IntStream.rangeClosed(0, TableLimits.VARIABLES)
            .mapToObj(n -> "var v" + n + "=1¶")
            .collect(Collectors.joining());
    assertThat(refusalOf(HEAD + variables)).startsWith("table.limit.variables");
    assertThat(refusalOf(HEAD + "#".repeat(TableLimits.CHARACTERS)))
        .startsWith("table.limit.characters");
  }

  @Test
  void aDamagedFileIsReadOrRefusedAndNeverCrashes() {
    String table = HEAD + "var a={1,2}¶var b={0,a}¶0,a,b,0,a,a¶120001¶@COLORS¶1 2 3 4¶@NAMES¶1 one";
    String[] scraps = {
      "¶",
      "@",
      "#",
      ",",
      ":",
      "=",
      "{",
      " ",
      "var ",
      "0",
      "9",
      "a",
      "99999999999",
      "-1",
      "é",
      "\u0000",
      "@TREE¶"
    };
    Random random = new Random(17);
    int refused = 0;
    for (int trial = 0; trial < 3000; trial++) {
      StringBuilder text = new StringBuilder(trial % 3 == 0 ? TREE : table);
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(4), scraps[random.nextInt(scraps.length)]);
      }
      try {
        Rule rule = rule(text.toString());
        assertThat(rule.next(block(1, 1, 0, 1, 0), 4, 3)).isBetween(0, rule.states() - 1);
        assertThat(RuleParser.parse(rule.source())).isEqualTo(rule);
      } catch (InputException refusal) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 2900);
  }
}
