package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.format.Samples.cells;
import static dev.lifeboard.engine.format.Samples.glider;
import static dev.lifeboard.engine.format.Samples.warnings;
import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Boards as people type them, or as their spreadsheets and scripts print them. In these tables, ¶
 * is a line break.
 */
class TypedBoardsTest {
  /** What systems, editors and forums do to a text. */
  private static final List<UnaryOperator<String>> SAVINGS =
      List.of(
          text -> text,
          text -> text + "\n",
          text -> "\uFEFF" + text.replace("\n", "\r\n") + "\r\n\u001A",
          text -> text.replace("\n", "\r"),
          text -> text.replace("\n", "\n\n"),
          text -> text.replace("\n", "\r\n\r\n") + "\r\n\r\n",
          text -> "\n\n" + text.replace("\n", "  \n") + "\n\n",
          text -> text.indent(4),
          text -> "Look:\n```\n" + text + "\n```\nThanks for reading.",
          text -> "Look at this:\n\n" + text + "\n\nThanks for reading.");

  private static PatternFile read(String text) {
    return PatternReader.read(text.replace('¶', '\n'));
  }

  private static void opensAs(String text, Board expected) {
    for (UnaryOperator<String> saving : SAVINGS) {
      String saved = saving.apply(text.replace('¶', '\n'));
      PatternFile file;
      try {
        file = PatternReader.read(saved);
      } catch (InputException refusal) {
        throw new AssertionError(saved + "\n" + Samples.brief(refusal.problem()), refusal);
      }
      assertThat(Format.RLE.write(PatternFile.of(file.board())))
          .as(saved)
          .isEqualTo(Format.RLE.write(PatternFile.of(expected)));
      assertThat(warnings(file)).as(saved).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0100¶0010¶1110",
        "3 4¶0 1 0 0¶0 0 1 0¶1 1 1 0",
        "4 3¶0100¶0010¶1110",
        "3x4¶0100¶0010¶1110",
        "3,4,,¶0,1,0,0¶0,0,1,0¶1,1,1,0",
        "3¶4¶0100¶0010¶1110",
        "3¶0100¶0010¶1110",
        "Generation 1:¶3 4¶.*..¶..*.¶***.",
        "3 4¶.#..¶..#.¶###.",
        ",0,1,2,3¶0,0,1,0,0¶1,0,0,1,0¶2,1,1,1,0",
        "\t0\t1\t2\t3¶0\t0\t1\t0\t0¶1\t0\t0\t1\t0¶2\t1\t1\t1\t0",
        "   0  1  2  3¶0  0  1  0  0¶1  0  0  1  0¶2  1  1  1  0",
        "0,1,2,3¶0,1,0,0¶0,0,1,0¶1,1,1,0",
        "0,0,1,0,0¶1,0,0,1,0¶2,1,1,1,0",
        "id,0,1,2,3¶7,0,1,0,0¶8,0,0,1,0¶9,1,1,1,0",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"¶\"1\",0,1,0,0¶\"2\",0,0,1,0¶\"3\",1,1,1,0",
        "\"V1\" \"V2\" \"V3\" \"V4\"¶\"1\" 0 1 0 0¶\"2\" 0 0 1 0¶\"3\" 1 1 1 0",
        "A;B;C;D¶0;1;0;0¶0;0;1;0¶1;1;1;0",
        ",A,B,C,D¶a,0,1,0,0¶b,0,0,1,0¶c,1,1,1,0",
        "0.0,1.0,0.0,0.0¶0.0,0.0,1.0,0.0¶1.0,1.0,1.0,0.0",
        "0,00;1,00;0,00;0,00¶0,00;0,00;1,00;0,00¶1,00;1,00;1,00;0,00",
        "# a b c d¶0.000e+00 1.000e+00 0.000e+00 0.000e+00¶0.000e+00 0.000e+00 1.000e+00 0.000e+00¶1.000e+00 1.000e+00 1.000e+00 0.000e+00",
        "FALSE,TRUE,FALSE,FALSE¶FALSE,FALSE,TRUE,FALSE¶TRUE,TRUE,TRUE,FALSE",
        ",0,1,2,3¶0,False,True,False,False¶1,False,False,True,False¶2,True,True,True,False",
        "FALSO;VERDADERO;FALSO;FALSO¶FALSO;FALSO;VERDADERO;FALSO¶VERDADERO;VERDADERO;VERDADERO;FALSO",
        "[[0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 1, 0]]",
        "{¶\"width\": 4,¶\"cells\": [¶[¶0,¶1,¶0,¶0¶],¶[0,0,1,0],¶[1,1,1,0]¶]¶}",
        "int grid[3][4] = {¶{0,1,0,0}, // row 0¶{0,0,1,0}, /* 1 */¶{1,1,1,0},¶};",
        "boolean[][] g = new boolean[][] {{false,true,false,false}, {false,false,true,false}, {true,true,true,false}};",
        "x = np.array([[0, 1, 0, 0],¶[0, 0, 1, 0],¶[1, 1, 1, 0]], dtype=int)",
        "[[0. 1. 0. 0.]¶ [0. 0. 1. 0.]¶ [1. 1. 1. 0.]]",
        "[0, 1, 0, 0]¶[0, 0, 1, 0]¶[1, 1, 1, 0]",
        "List.of(List.of(0,1,0,0), List.of(0,0,1,0), List.of(1,1,1,0))",
        "A = [0 1 0 0; 0 0 1 0; 1 1 1 0];",
        "int g[] = {¶0,1,0,0,¶0,0,1,0,¶1,1,1,0¶};",
        "['0100', '0010', '1110']",
        "P1¶# drawn¶4 3¶0 1 0 0¶0 0 1 0¶1 1 1 0",
        "P1 4 3¶01000¶0101110",
        "! one¶! two¶0100¶0010¶1110",
      })
  void aTableIsAWalledFieldOfItsSize(String text) {
    opensAs(text, Board.of(LifeRule.LIFE, Topology.wall(4, 3), glider(-2, -1)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".#.¶..#¶###",
        "-X-¶--X¶XXX",
        "_o_¶__o¶ooo",
        "- x -¶- - x¶x x x",
        "0X0¶00X¶XXX",
        "·■·¶··■¶■■■",
        ".🟩.¶..🟩¶🟩🟩🟩",
        ".#¶..#¶###",
        ".,*,.¶.,.,*¶*,*,*",
        ".O.¶..O¶OOO",
        "!Name: a¶.O¶..O¶OOO",
        "!Name: a¶.X.¶..X¶XXX",
        " X¶  X¶XXX",
        " #¶  #¶###",
        " 1 ¶  1¶111",
        ",x,¶,,x¶x,x,x",
        "\t1\t¶\t\t1¶1\t1\t1",
        "[\".#.\", \"..#\", \"###\"]",
        "{{'.','*','.'},{'.','.','*'},{'*','*','*'}}",
        "1,0¶2,1¶0,2¶1,2¶2,2",
        "5¶1 0¶2 1¶0 2¶1 2¶2 2",
        "x;y¶1;0¶2;1¶0;2¶1;2¶2;2",
        "row,col¶0,1¶1,2¶2,0¶2,1¶2,2",
        ",x,y¶0,1,0¶1,2,1¶2,0,2¶3,1,2¶4,2,2",
        "[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]",
        "(1, 0)¶(2, 1)¶(0, 2)¶(1, 2)¶(2, 2)",
        "#N Glider #C By Guy x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "Try bo$2bo$3o! and see.",
        "Try bo$2bo$¶3o! and see.",
        "With n = 5, x = 3, y = 3 bo$2bo$3o! flies.",
        "x = 3, y = 3, h = 10, v = -4, rule = B3/S23¶bo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23, h = 1, v = 2¶bo$2bo$3o!",
        "#Life 1.05¶#P 1,0¶*¶.*¶#P 0,2¶***",
        "#P 0,0¶.*¶..*¶***",
      })
  void aPictureOrAListIsOnThePlane(String text) {
    opensAs(text, Board.of(LifeRule.LIFE, Topology.INFINITE, glider(0, 0)));
  }

  @Test
  void aRowThatStartsWithAHashIsNoComment() {
    opensAs(
        "#..¶.##¶##.", Board.of(LifeRule.LIFE, Topology.INFINITE, cells(0, 0, "1", ".11", "11")));
    opensAs(
        "###¶#.#¶###",
        Board.of(LifeRule.LIFE, Topology.INFINITE, cells(0, 0, "111", "1.1", "111")));
    opensAs("#----¶#----¶.O.¶..O¶OOO", Board.of(LifeRule.LIFE, Topology.INFINITE, glider(0, 0)));
  }

  @Test
  void saysWhichSymbolItTookAndTakesTheOtherIfAsked() {
    String text = "XOXX\nXXOX\nOOOX";
    assertThat(read(text).board().cells()).isEqualTo(glider(0, 0));
    assertThat(warnings(read(text))).containsExactly("format.picture.guessed [O, X]");
    PatternFile swapped = PatternReader.read(text, ReadOptions.DEFAULT.withSwapped(true));
    assertThat(swapped.board().cells()).isEqualTo(cells(0, 0, "1.11", "11.1", "...1"));
    assertThat(swapped.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      xs4_33¶xp2_7                          | format.more [2]
      xs4_33, xp2_7                         | format.more [1]
      bo$2bo$3o!¶2o$2o!                     | format.more [2]
      bo$2bo$3o! 2o$2o!                     | format.more [1]
      010¶010¶¶Generation 2¶000¶111         | format.more [5]
      [[[0,1,0],[1,1,0]],¶[[1,1,0],[0,0,0]]] | format.more [2]
      0,0¶0,1¶1,0¶1,1                       | format.board.orPairs []
      OO¶¶OO                                | format.plaintext.blankRow []
      Under B36/S23 try bo$2bo$3o!          | format.ruleInWords [B36/S23, B3/S23]
      bob¶bbo¶ooo                           | format.picture.guessed [o, b]
      """)
  void warnsWhereItHadToChoose(String text, String warning) {
    assertThat(warnings(read(text))).containsExactly(warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      5 2¶0 1 0 0¶0 0 1 0¶1 1 1 0           | 1 format.size [5, 2, 3, 4]
      10 10¶0 1 0¶0 0 1                     | 1 format.size [10, 10, 2, 3]
      4 8¶.*..¶..*.                         | 1 format.size [4, 8, 2, 4]
      ¶#N/A,0,1¶0,1,1¶1,1,0                 | 2:1 format.board.stray [#N/A]
      ¶#N/A,#N/A¶0,1¶1,1                    | 2:1 format.board.stray [#N/A]
      nan nan nan¶0 1 1¶1 1 0               | 1:1 format.board.stray [nan]
      0,1,0¶0,#DIV/0!,1                     | 2:3 format.board.stray [#DIV/0!]
      0.0,1.0,0.0¶0.0,0.5,1.0               | 2:6 format.board.stray [0.5]
      0,1,0¶0,01,1                          | 2:4 format.board.crowded
      0,1,0;0,0,1;1,1,1                     | 1:3 format.board.crowded
      Notes for Monday¶! bring the sheets   | 2 format.plaintext.noRows
      -X-¶-?X¶XXX                           | 2:2 format.picture.stray [?]
      -X?¶--X¶XXX                           | 1:3 format.picture.stray [?]
      -X--¶-X-¶XXX-                         | 2:4 format.board.ragged
      4¶1 0¶2 1¶0 2                         | 1 format.pairs.count [4, 3]
      1,x¶2,1¶0,2                           | 1 format.pairs.line
      x,y¶1,0¶2¶0,2                         | 3 format.pairs.line
      [[0,1,0],[0,0],[1,1,1]]               | format.atRow [1, 2,
      [[0 1 0]¶...¶[1 1 1]]                 | 2 format.array.stray [...]
      [[0,1,0],[0,0,1],[1,1                 | format.cutOff
      P1¶3 3¶010 001                        | format.cutOff
      P1¶2 1¶010                            | 3:3 format.pbm.extra
      Meet at (3, 4) or (5, 6) tomorrow.    | format.noPattern
      It costs 5$ or 10$ at most!           | format.noPattern
      Heading¶=======¶¶Words.¶¶-----        | format.noPattern
      [0, 1, 0, 0, 0, 1]                    | 1 format.array.flat
      """)
  void refusesWithTheCauseAndThePlace(String text, String expected) {
    assertThat(Samples.brief(refusalOf(() -> read(text)))).startsWith(expected);
  }

  @Test
  void anyBoardOpensAlikeInEverySpelling() {
    Random random = new Random(5);
    for (int round = 0; round < 60; round++) {
      int width = 3 + random.nextInt(11);
      int height = 3 + random.nextInt(11);
      PatternBuilder cells = new PatternBuilder();
      Topology field = Topology.wall(width, height);
      List<String> rows = new ArrayList<>();
      StringBuilder pandas = new StringBuilder();
      for (int x = 0; x < width; x++) {
        pandas.append(',').append(x);
      }
      for (int y = 0; y < height; y++) {
        List<String> row = new ArrayList<>();
        for (int x = 0; x < width; x++) {
          int state = round % 3 == 0 && y < 2 ? 0 : random.nextInt(2);
          cells.set(field.left() + x, field.top() + y, state);
          row.add("" + state);
        }
        rows.add(String.join(",", row));
        pandas.append('\n').append(y).append(',').append(rows.get(y));
      }
      String csv = String.join("\n", rows);
      String size = height + " " + width + "\n";
      for (String text :
          List.of(
              csv,
              pandas.toString(),
              size + csv.replace(',', ' '),
              size + csv.replace(",", ""),
              size + csv.replace(",", "").replace('0', '.').replace('1', '#'),
              csv.replace("0", "0.0").replace("1", "1.0").replace(',', '\t'),
              "[[" + String.join("],\n[", rows) + "]]",
              "P1\n" + width + " " + height + "\n" + csv.replace(',', ' '))) {
        opensAs(text, Board.of(LifeRule.LIFE, field, cells.build()));
      }
    }
  }
}
