package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.format.Samples.cells;
import static dev.lifeboard.engine.format.Samples.glider;
import static dev.lifeboard.engine.format.Samples.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  private static Board board(String text) {
    return PatternReader.read(text).board();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X = 3, Y = 3, RULE = b3/s23\nbo$2bo$3o!",
        "x=0,y=0,rule=Life,\nbo$2bo$3o7!",
        "x = 3, y = 3, rule = B3 / S23\nb o $ 2 b o $\n#C between\n3\no!",
        "#P 5 5\n#R -3 -4\nx = 3, y = 3\n.A$2.x$3y!",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "Try this: x = 3, y = 3, rule = B3/S23\nbo$2bo$3o! Isn't it good? 3o$",
        "At x = 5, y = 3 you will see it.\n10 points!\nx = 3, y = 3\nbo$2bo$3o!",
        "[code]x = 3, y = 3\nbo$2bo$3o![/code]",
        "`bo$2bo$3o!`",
        "Here:\nbo$2b\no$3o!\nEnjoy.",
        "!Name: stars\n.*\n..o\n***",
        "!\n.O\n2.O\n! between\n3O",
        " *\n  *\n***",
        ". O .\n. . O\nO O O",
        "My glider\n.O.\n  ..O\n  OOO\n\nHope you like it.",
        "#Life 1.05\n#N\n#P 1 0\n*\n\n.*\n#P 0 2\n***\n#P 1 0\n*",
        "#Life 1.06\n +1 0\n2\t1\n0 2\n1 2\n2, 2\n1 0",
        "#C Xlife\n#R\n1 0\n2 1\n0 2\n1 2\n2 2",
        "#P\n.*\n..*\n***",
        "#MCell 2.0\n#GAME Life\n#RULE 23\n#RULE /3\n#DIV x\n#L .A$2.aB$9\n#L AAC",
        "xq4_456",
      })
  void readsAGliderAtTheOrigin(String text) {
    PatternFile file = PatternReader.read(text);
    assertThat(file.board()).isEqualTo(Board.of(LifeRule.LIFE, Topology.INFINITE, glider(0, 0)));
    assertThat(file.warnings()).isEmpty();
  }

  @Test
  void aCatagolueAddressInAPicturesCommentIsOnlyAComment() {
    String comment = "!https://catagolue.hatsya.com/object/xq4_153/b3s23\n";
    assertThat(PatternReader.read(comment + "OO\nOO\n").board().cells().population()).isEqualTo(4);
  }

  @Test
  void everyFormatSurvivesBeingSavedOrPostedAgain() {
    List<UnaryOperator<String>> changes =
        List.of(
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> text.replace("\n", "\r\r\n"),
            text -> "\uFEFF" + text + "\u001A",
            text -> text.replace("\n", " \t\n"),
            String::strip,
            text -> "\n\n" + text + "\n\n",
            text -> text.indent(4),
            text -> text.indent(2).replace("  ", "\u00A0\u00A0"),
            text -> "> " + text.replace("\n", "\n> "),
            text -> "Code: Select all\n\n" + text,
            text -> "Look at this one:\n```text\n" + text + "```\nIt took 10 tries...\n",
            text -> "# Found today\n\n~~~\n" + text + "~~~\n",
            text -> "Look at this:\n\n" + text + "\nThanks for reading.\n");
    for (String clean : Samples.ALL) {
      for (UnaryOperator<String> change : changes) {
        PatternFile file = PatternReader.read(change.apply(clean));
        assertThat(file.board()).as(change.apply(clean)).isEqualTo(board(clean));
        assertThat(file.warnings()).as(change.apply(clean)).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1000\n0110\n1100",
        "Board 1\n1000\n0110\n1100\n",
        "1 0 0 0\n0 1 1 0\n1 1 0 0",
        "1\t0\t0\t0\t\n0\t1\t1\t0\t\n1\t1\t0\t0\t",
        "1, 0, 0, 0\n0, 1, 1, 0\n1, 1, 0, 0",
        "Glider;;;\n;;;\n1;0;0;0\n0;1;1;0\n1;1;0;0\n;;;",
        "\"1\",\"0\",\"0\",\"0\"\n\"0\",\"1\",\"1\",\"0\"\n\"1\",\"1\",\"0\",\"0\"",
        "! a comment\n1000\n0110\n1100",
      })
  void aBoardIsAWalledFieldOfExactlyItsSize(String text) {
    assertThat(board(text))
        .isEqualTo(Board.of(LifeRule.LIFE, Topology.wall(4, 3), cells(-2, -1, "1", ".11", "11")));
  }

  @Test
  void keepsNamesAuthorsAndComments() {
    for (String text :
        List.of(
            "#N Glider\n#O Richard Guy\n#C <b>one</b>\nx = 1, y = 1\no!\n#C   two",
            "!Name: Glider\n!Author: Richard Guy\n!<b>one</b>\nO\n!   two",
            "#Life 1.05\n#D Name: Glider\n#D Author: Richard Guy\n#D <b>one</b>\n#D   two\n*")) {
      PatternFile file = PatternReader.read(text);
      assertThat(file.name()).isEqualTo("Glider");
      assertThat(file.author()).isEqualTo("Richard Guy");
      assertThat(file.comments()).containsExactly("<b>one</b>", "  two");
    }
  }

  @Test
  void positionAndGenerationHaveAnySizeButCountOnlyAtTheTop() {
    BigInteger far = BigInteger.TWO.pow(80);
    String text = "#CXRLE Pos=-" + far + ",5 Gen=" + far + "\nx = 3, y = 3\nbo$2bo$3o!";
    assertThat(board(text).generation()).isEqualTo(far);
    assertThat(board(text).cells())
        .isEqualTo(glider(0, 5).translated(far.negate(), BigInteger.ZERO));
    PatternFile late = PatternReader.read("#C first\n" + text);
    assertThat(late.board().cells()).isEqualTo(glider(0, 0));
    assertThat(warnings(late)).containsExactly("2 format.rle.latePosition []");
  }

  @Test
  void aRuleCommentCountsUnlessTheHeaderHasARule() {
    assertThat(board("#r 23/36\nx = 1, y = 1\no!").rule()).hasToString("B36/S23");
    assertThat(board("#r 23/36\nx = 1, y = 1, rule = /2\no!").rule()).hasToString("B2/S");
    assertThat(board("#Life 1.05\n#R 23/36\n#N\n*").rule()).isEqualTo(LifeRule.LIFE);
    assertThat(board("#MCell\n#GOLLY /2/3\n#GAME Rules table\n#RULE 1,2\n#L A").rule())
        .hasToString("/2/3");
  }

  @Test
  void placesCellsOnAGridAsGollyDoes() {
    assertThat(board("x = 5, y = 3, rule = Life:T10,8\nbo$2bo$3o!").cells())
        .isEqualTo(glider(-2, -1));
    assertThat(board("x = 0, y = 0, rule = Life:T10,8\nbo$2bo$3o!").cells())
        .isEqualTo(glider(-5, -4));
    Board mcell = board("#MCell\n#RULE 23/3\n#BOARD 10x8\n#WRAP 1\n#L .A$..A$3A");
    assertThat(mcell).isEqualTo(Board.of(LifeRule.LIFE, Topology.torus(10, 8), glider(-1, -1)));
  }

  @Test
  void countsTheCellsThatLieOutsideTheGrid() {
    PatternFile file = PatternReader.read("x = 5, y = 3, rule = B3/S23:P3,2\n5o$o$2o!");
    assertThat(file.board().cells()).isEqualTo(cells(-1, -1, "111", "1"));
    assertThat(warnings(file)).containsExactly("format.outside [4]");
  }

  @Test
  void keepsMarks() {
    PatternFile marked = PatternReader.read("x = 5, y = 1, rule = LifeHistory\nABCDE!");
    assertThat(marked.board().cells()).isEqualTo(cells(0, 0, "12345"));
    assertThat(marked.board().withoutMarks().cells()).isEqualTo(cells(0, 0, "1.1.1"));
    assertThat(warnings(marked)).isEmpty();
    PatternFile fenced = PatternReader.read("[M2]\n#R B36/S23Super:T9,9\n1 25 6 0 0");
    assertThat(fenced.board().rule()).hasToString("B36/S23Super");
    assertThat(fenced.board().cells().stateAt(-1, 0)).isEqualTo(25);
    assertThat(fenced.board().cells().stateAt(0, 0)).isEqualTo(6);
  }

  @Test
  void readsEveryStateOfAGenerationsRule() {
    Pattern cells = board("x = 3, y = 1, rule = /2/256\nXp\nAyO!").cells();
    assertThat(List.of(cells.stateAt(0, 0), cells.stateAt(1, 0), cells.stateAt(2, 0)))
        .containsExactly(24, 25, 255);
  }

  @Test
  void warnsOfWhatItPassedOver() {
    assertThat(warnings(PatternReader.read("x = 3, y = 1\n2o$o")))
        .containsExactly("format.rle.unended []");
    PatternFile stray = PatternReader.read("x = 3, y = 1\no3zo!");
    assertThat(stray.board().cells()).isEqualTo(cells(0, 0, "11"));
    assertThat(warnings(stray)).containsExactly("2:3 format.rle.stray [z]");
    assertThat(warnings(PatternReader.read(Samples.RLE + Samples.RLE)))
        .containsExactly("format.more [8]");
    assertThat(warnings(PatternReader.read("1OO\n011\n110")))
        .containsExactly("format.board.title [1OO]");
  }

  @Test
  void aWrappedCommentIsPassedOverWithAWarning() {
    for (String text :
        List.of(
            "#Life 1.05\n#D a long\nremark\n*",
            "#MCell\n#D a long\nremark\n#L A",
            "!\n!a long\nremark\nO")) {
      assertThat(board(text).cells().population()).isOne();
      assertThat(warnings(PatternReader.read(text))).containsExactly("3 format.words []");
    }
  }

  @Test
  void anEmptyLineIsARowInPlaintextButNotInLife105() {
    assertThat(board("!\nO\n\nO").cells()).isEqualTo(cells(0, 0, "1", "", "1"));
    assertThat(board("#Life 1.05\n*\n\n*").cells()).isEqualTo(cells(0, 0, "1", "1"));
    assertThat(board("oo\noo").cells()).isEqualTo(cells(0, 0, "11", "11"));
  }

  @Test
  void aMacrocellRootHasItsSouthEastQuadrantAtZeroOne() {
    assertThat(board("[M2]\n.*$..*$***$\n4 0 0 0 1").cells()).isEqualTo(glider(0, 1));
    assertThat(board("[M2]\n.*$..*$***$").cells()).isEqualTo(glider(-4, -3));
    assertThat(board("[M2]\n#R B2/S").cells()).isEqualTo(Pattern.EMPTY);
  }

  @Test
  void decodesApgcodes() {
    assertThat(board("xs4_33").cells()).isEqualTo(cells(0, 0, "11", "11"));
    assertThat(board("xp2_1w1x1y01z1").cells())
        .isEqualTo(cells(0, 0, "1..1...1....1", "", "", "", "", "1"));
    assertThat(board("https://catagolue.hatsya.com/object/xp2_7/b36s23"))
        .isEqualTo(
            Board.of(RuleParser.parse("HighLife"), Topology.INFINITE, cells(0, 0, "1", "1", "1")));
  }

  @Test
  void reportsProgressThroughALongFile() {
    List<Double> shares = new ArrayList<>();
    PatternReader.read(
        "x = 1, y = 1\n" + "2o3bo$".repeat(600_000) + "!",
        ReadOptions.DEFAULT.withProgress(shares::add));
    assertThat(shares).hasSizeGreaterThan(2).isSorted().allMatch(share -> share > 0 && share <= 1);
  }
}
