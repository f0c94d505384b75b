package dev.lifeboard.engine.match3;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnGridTest {
  private static final String ROWS = "12341\n23412\n35555\n41234\n12341";

  // Links hold this text. If its result changes, every shared game on an own grid has changed.
  private static final String STORED =
      "match3 2\nseed 7\nsize 5\nkinds 5\nlength 30\ngrid\n" + ROWS + "\nmoves\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2 3 4 1\n2 3 4 1 2\n3 5 5 5 5\n4 1 2 3 4\n1 2 3 4 1\n",
        "\uFEFF1,2,3,4,1\r\n2,3,4,1,2\r\n3,5,5,5,5\r\n\r\n4,1,2,3,4\r\n1,2,3,4,1",
        "1\t2\t3\t4\t1\r2\t3\t4\t1\t2\r3\t5\t5\t5\t5\r4\t1\t2\t3\t4\r1\t2\t3\t4\t1",
        "int[][] g = new int[][] {{1,2,3,4,1},{2,3,4,1,2},\n {3,5,5,5,5},{4,1,2,3,4},{1,2,3,4,1}};",
        "g = np.array([[1,2,3,4,1], [2,3,4,1,2], [3,5,5,5,5], [4,1,2,3,4], [1,2,3,4,1]])",
        "[[1 2 3 4 1]\n [2 3 4 1 2]\n [3 5 5 5 5]\n [4 1 2 3 4]\n [1 2 3 4 1]]",
        "|1|2|3|4|1|\n|2|3|4|1|2|\n|3|5|5|5|5|\n|4|1|2|3|4|\n|1|2|3|4|1|"
      })
  void readsAGridAsProgramsAndSpreadsheetsPrintIt(String text) {
    assertThat(OwnGrid.read(text)).hasToString(ROWS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          123/231/312             | match3.grid.rows [3, 4, 12]
          1234/2341/341/4123      | match3.grid.square [2, 3, 4]
          1234/2 10 4 1/3412/4123 | match3.grid.tile [1, 10]
          1234/2341/34.2/4123     | match3.grid.tile [2, 34.2]
          1234/5678/1234/5678     | match3.grid.kinds [8, 12345678, 7]
          """)
  void saysWhatIsWrongAndWhere(String text, String message) {
    assertThatRefusal(() -> OwnGrid.read(text.replace('/', '\n'))).isEqualTo(message);
  }

  @Test
  void newTilesHaveThePersonsOwnSymbols() {
    OwnGrid gaps = OwnGrid.read("1246\n2461\n4612\n6124");
    assertThat(gaps.symbols(gaps.likelyKinds())).isEqualTo("123456");
    assertThat(gaps.symbols(4)).isEqualTo("1246");
    OwnGrid letters = OwnGrid.read("rgby\nGBYR\nbyrg\nyrgb");
    assertThat(letters.symbols(letters.likelyKinds())).isEqualTo("RGYB");
    assertThat(letters.tiles(4)).isEqualTo(Grid.of("0132", "1320", "3201", "2013"));
  }

  @Test
  void theOperationsStartFromTheGridAsItWasWritten() {
    OwnGrid grid = OwnGrid.read(ROWS);
    List<Step> steps = Game.deal(Setup.standard(7).withGrid(grid)).operations();
    assertThat(steps.get(0).after())
        .isEqualTo(Grid.of("01230", "12301", "24444", "30123", "01230"));
    assertThat(steps.get(1).values()).isEqualTo("[2, 4, 4]");
  }

  @Test
  void versionTwoKeepsItsMeaning() {
    Game dealt = Game.deal(Setup.standard(7).withGrid(OwnGrid.read(ROWS))).game();
    assertThat(GameText.write(dealt)).isEqualTo(STORED);
    assertThat(GameText.read(STORED).grid().toString().replace('\n', ' '))
        .isEqualTo("02212 11230 22301 30123 01230");
    assertThatRefusal(() -> GameText.read(STORED.replace("kinds 5", "kinds 4")))
        .startsWith("match3.error.kinds [4, 5, 7]");
    assertThatRefusal(() -> GameText.read(STORED.replace("35555", "3555")))
        .startsWith("match3.error.expected [9,");
    assertThatRefusal(() -> GameText.read(STORED.replace("match3 2", "match3 1")))
        .startsWith("match3.error.expected [6,");
  }

  @Test
  void anyGridCanBePlayedStoredAndPlayedAgain() {
    SeededRandom random = new SeededRandom(3);
    for (int trial = 0; trial < 100; trial++) {
      Grid typed =
          Operations.generateGrid(
              4 + random.nextInt(9), ItemSource.of(random, 1 + random.nextInt(7)));
      Game game = Game.deal(Setup.standard(trial).withGrid(OwnGrid.read(typed.toString()))).game();
      while (game.movesMade() < 5) {
        game = game.play(game.hint()).game();
      }
      Game again = GameText.read(GameText.write(game));
      assertThat(List.of(again.setup(), again.grid(), again.score()))
          .isEqualTo(List.of(game.setup(), game.grid(), game.score()));
    }
  }
}
