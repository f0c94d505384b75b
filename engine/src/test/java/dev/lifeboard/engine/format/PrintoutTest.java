package dev.lifeboard.engine.format;

import static dev.lifeboard.engine.message.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintoutTest {
  private static List<PrintedBoard> read(String text) {
    return Printout.read(text, ReadOptions.DEFAULT);
  }

  private static Board table(String... rows) {
    return Board.of(LifeRule.LIFE, Topology.wall(4, 3), Samples.cells(-2, -1, rows));
  }

  /** The second board is empty, and the third has a full row and more live cells than dead. */
  @SuppressWarnings("StringConcatToTextBlock") // Trailing blanks and line ends matter here.
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0100\n0000\n1100\n\n0000\n0000\n0000\n\n1111\n1011\n0001\n",
        "0100\n\n0000\n\n1100\n\n\n0000\n\n0000\n\n0000\n\n\n1111\n\n1011\n\n0001",
        "Life, by Ana\r\n3 4\r\n\r\n0 1 0 0 \r\n0 0 0 0 \r\n1 1 0 0 \r\n-----\r\n0 0 0 0 \r\n"
            + "0 0 0 0 \r\n0 0 0 0 \r\n-----\r\n1 1 1 1 \r\n1 0 1 1 \r\n0 0 0 1 \r\nDone!\r\n",
        "0\n0100\n0000\n1100\n\n1\n0000\n0000\n0000\n\n2\n1111\n1011\n0001\n",
        "Generation 1:\n3 4\n.*..\n....\n**..\nGeneration 2:\n3 4\n....\n....\n....\n"
            + "Generation 3:\n3 4\n****\n*.**\n...*\n",
        "-#--\n----\n##--\n====\n----\n----\n----\n====\n####\n#-##\n---#\n",
        "# Step 0\n.#..\n....\n##..\n# Step 1\n....\n....\n....\n# Step 2\n####\n#.##\n...#\n",
        "+----+\n| *  |\n|    |\n|**  |\n+----+\n+----+\n|    |\n|    |\n|    |\n+----+\n"
            + "|****|\n|* **|\n|   *|\n+----+\n",
        "┌────┐\n│ ●  │\n│    │\n│●●  │\n└────┘\n┌────┐\n│    │\n│    │\n│    │\n└────┘\n"
            + "╔════╗\n║●●●●║\n║● ●●║\n║   ●║\n╚════╝\n",
        "| |X| | |\n| | | | |\n|X|X| | |\n\n| | | | |\n| | | | |\n| | | | |\n\n"
            + "|X|X|X|X|\n|X| |X|X|\n| | | |X|\n",
        "+---+---+---+---+\n| 0 | 1 | 0 | 0 |\n+---+---+---+---+\n| 0 | 0 | 0 | 0 |\n"
            + "+---+---+---+---+\n| 1 | 1 | 0 | 0 |\n+---+---+---+---+\nNext\n| 0 | 0 | 0 | 0 |\n"
            + "-----\n| 0 | 0 | 0 | 0 |\n-----\n| 0 | 0 | 0 | 0 |\n-----\n-----\n"
            + "| 1 | 1 | 1 | 1 |\n-----\n| 1 | 0 | 1 | 1 |\n-----\n| 0 | 0 | 0 | 1 |\n",
        "\033[2J\033[H  ██    \n        \n████    \n\033[2J\033[H        \n        \n        \n"
            + "\033[2J\033[H████████\n██  ████\n      ██\n",
        "\033c  #     \n        \n# #     \n\033c        \n        \n        \n"
            + "\033c# # # # \n#   # # \n      # \n",
        "-+--\n----\n++--\n\n----\n----\n----\n\n++++\n+-++\n---+\n",
        "t=0\nOXOO\nOOOO\nXXOO\nt=1\nOOOO\nOOOO\nOOOO\nt=2\nXXXX\nXOXX\nOOOX\n",
        "⬜⬛⬜⬜\n⬜⬜⬜⬜\n⬛⬛⬜⬜\n\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n\n⬛⬛⬛⬛\n⬛⬜⬛⬛\n⬜⬜⬜⬛\n",
        " *  \n    \n**  \n\n    \n    \n    \n\n****\n* **\n   *\n",
        "  #     \n        \n# #     \n\n        \n        \n        \n\n# # # # \n#   # # \n      # \n",
        "\033[H\033[2J.\033[32mO\033[0m..\n....\nOO..\n\033[H\033[2J....\n....\n....\n"
            + "\033[H\033[2JOOOO\nO.OO\n...O\n",
        "___|X|______\n____________\n|X||X|______\n\n____________\n____________\n____________\n\n"
            + "|X||X||X||X|\n|X|___|X||X|\n_________|X|\n",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,0\n2,1,1,0,0\n,0,1,2,3\n0,0,0,0,0\n1,0,0,0,0\n2,0,0,0,0\n"
            + ",0,1,2,3\n0,1,1,1,1\n1,1,0,1,1\n2,0,0,0,1\n",
        "P1\n4 3\n0100 0000 1100\nP1\n4 3\n0000 0000 0000\nP1\n4 3\n1111 1011 0001\n",
        "[[0 1 0 0]\n [0 0 0 0]\n [1 1 0 0]]\n[[0. 0. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]]\n"
            + "array([[1, 1, 1, 1],\n [1, 0, 1, 1],\n [0, 0, 0, 1]])",
        "[[[0,1,0,0],[0,0,0,0],[1,1,0,0]],[[0,0,0,0],[0,0,0,0],[0,0,0,0]],"
            + "[[1,1,1,1],[1,0,1,1],[0,0,0,1]]]",
        "[0, 1, 0, 0]\n[0, 0, 0, 0]\n[1, 1, 0, 0]\n\n[0, 0, 0, 0]\n[0, 0, 0, 0]\n[0, 0, 0, 0]\n\n"
            + "[true, true, true, true]\n[true, false, true, true]\n[false, false, false, true]\n",
        "['.#..', '....', '##..']\n['....', '....', '....']\n['####', '#.##', '...#']\n",
      })
  void tablesAndPicturesAreWalledFieldsHoweverTheyAreParted(String text) {
    assertThat(read(text))
        .map(each -> each.file().board())
        .containsExactly(table(".1", "", "11"), table(), table("1111", "1.11", "...1"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 3, y = 1\n3o!\n#C next\nx = 1, y = 2\no$\no!\nx = 0, y = 0\n!\n",
        "3o!\no$o!\n!\n",
        "Gen 0: 3o!\nGen 1: o$o!\nGen 2: !\n",
        "#Life 1.06\n0 0\n1 0\n2 0\nStep 1\n#Life 1.06\n0 0\n0 1\n#Life 1.06\n",
        "!Name: a\nOOO\n\n!Name: b\nO\nO\n\n!Name: c\n.\n",
        "x,y\n0,0\n1,0\n2,0\nx,y\n0,0\n0,1\nx,y\n",
        "{(0, 0), (1, 0), (2, 0)}\n{(0, 0), (0, 1)}\nset()\n",
      })
  void otherFormatsAreOnThePlane(String text) {
    assertThat(read(text))
        .map(each -> each.file().board().cells())
        .containsExactly(
            Samples.cells(0, 0, "111"), Samples.cells(0, 0, "1", "1"), Samples.cells(0, 0));
  }

  @Test
  void coordinatesStayCoordinatesWhenTheyAreFewOrSmall() {
    assertThat(read("2 0\n3 0\n\n0 0\n0 1\n\n1 1\n"))
        .map(each -> each.file().board().cells())
        .containsExactly(
            Samples.cells(2, 0, "11"), Samples.cells(0, 0, "1", "1"), Samples.cells(1, 1, "1"));
  }

  @Test
  void aBoardKnowsItsLineAndItsHeadingsGeneration() {
    assertThat(read("Start\n010\n010\n\nGeneración 10, población 3\n\n111\n000\n"))
        .map(each -> each.line() + " " + each.label())
        .containsExactly("2 null", "7 10");
    assertThat(read("Start\n010\n010\nAfter 10 generations:\n111\n000\n").get(1).label())
        .isEqualTo(10);
  }

  @Test
  void aBlockIsNotTakenForCellsOfDoubleWidth() {
    assertThat(read("░░██\n░░██\n░░░░\n").get(0).file().board()).isEqualTo(table("..11", "..11"));
  }

  @Test
  void aFaultIsPlacedInTheWholeText() {
    assertThat(refusal("010\n010\n\n010\n01\n")).isEqualTo("5:3 format.board.ragged [2, 3]");
    assertThat(refusal(".#.\n.#.\n\n...\n.#?\n")).isEqualTo("5:3 format.picture.stray [?]");
    assertThat(refusal("[[0,1,0],[0,1,0]]\n[[0,1,0],[0,")).contains("format.cutOff");
    assertThat(refusal("0,1,0\n0,1,0\n\n0,1,0\n0,inf,0")).contains("5:3 format.board.stray");
    assertThat(refusal("Segmentation fault")).contains("format.noPattern");
  }

  private static String refusal(String text) {
    return Samples.brief(refusalOf(() -> read(text)));
  }
}
