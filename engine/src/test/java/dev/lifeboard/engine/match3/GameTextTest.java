package dev.lifeboard.engine.match3;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTextTest {
  // Links hold these texts. If either result changes, every shared game has changed with it.
  private static final String STANDARD =
      """
      match3 1
      seed 48213
      size 8
      kinds 6
      length 30
      moves
      1,3-2,3
      4,3-5,3
      3,3-3,4
      6,2-7,2
      5,1-6,1
      6,2-6,3
      3,3-4,3
      5,2-6,2
      """;
  private static final String WITH_A_RESHUFFLE =
      "match3 1 seed 2 size 5 kinds 7 length endless moves"
          + " 3,0-3,1 4,0-4,1 1,3-1,4 1,1-2,1 0,0-0,1 1,3-2,3 3,3-4,3 1,3-2,3";

  @Test
  void versionOneKeepsItsMeaning() {
    Game game = GameText.read(STANDARD);
    assertThat(game.score()).isEqualTo(570);
    assertThat(game.grid().toString().replace('\n', ' '))
        .isEqualTo("45014043 20024525 55413325 25402043 03154304 51200531 51254245 02411033");
    assertThat(GameText.write(game)).isEqualTo(STANDARD);

    Game reshuffled = GameText.read(WITH_A_RESHUFFLE);
    assertThat(reshuffled.score()).isEqualTo(360);
    assertThat(reshuffled.grid()).isEqualTo(Grid.of("36122", "04641", "31510", "64525", "24145"));
  }

  @Test
  void readsTheTextAsEditorsSaveIt() {
    for (String text :
        List.of(
            "\uFEFF" + STANDARD.replace("\n", "\r\n"),
            STANDARD.replace("\n", " \r\r").replace(" ", "\t"),
            STANDARD.toUpperCase(Locale.ROOT).strip())) {
      assertThat(GameText.write(GameText.read(text))).isEqualTo(STANDARD);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          match3 1   | x = 3           | match3.error.notAGame []
          match3 1   | match3 3        | match3.error.newer [3]
          match3 1   | match3 0        | match3.error.expected [1,
          seed 48213 | seed 4294967296 | match3.error.expected [2,
          size 8     | size 13         | match3.error.size [13, 5, 12]
          size 8     | size 4          | match3.error.size [4, 5, 12]
          kinds 6    | kinds 8         | match3.error.kinds [8, 4, 7]
          kinds 6    | kinds 3         | match3.error.kinds [3, 4, 7]
          length 30  | length 31       | match3.error.expected [5,
          moves      | score 99999     | match3.error.expected [6,
          4,3-5,3    | 4,3-5           | match3.error.expected [8,
          4,3-5,3    | 4,7-4,8         | move [8, 2, Message[key=match3.error.offGrid, values=[4, 8, 7]]]
          4,3-5,3    | 0,7-1,0         | move [8, 2, Message[key=match3.error.refused, values=[[0, 7], [1, 0]]]]
          """)
  void saysWhatIsWrongAndWhere(String good, String bad, String message) {
    assertThatRefusal(() -> GameText.read(STANDARD.replace(good, bad))).contains(message);
  }

  @Test
  void damagedTextIsReadOrRefusedAndNeverCrashes() {
    SeededRandom random = new SeededRandom(5);
    int refused = 0;
    for (int trial = 0; trial < 1000; trial++) {
      StringBuilder text = new StringBuilder(STANDARD);
      text.setCharAt(random.nextInt(text.length()), "09,- \nx".charAt(random.nextInt(7)));
      try {
        GameText.read(text.substring(0, text.length() - random.nextInt(2) * random.nextInt(100)));
      } catch (InputException expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(800);
  }

  @Test
  void refusesAThirtyFirstMoveAndALinkPastTheLimit() {
    Game game = Game.deal(new Setup(1, 5, 6, true)).game();
    while (game.movesMade() <= GameText.MAX_MOVES) {
      game = game.play(game.hint()).game();
    }
    String tooLong = GameText.write(game);
    assertThatRefusal(() -> GameText.read(tooLong.replace("endless", "30")))
        .isEqualTo("match3.error.move [37, 31, Message[key=match3.error.over, values=[30]]]");
    assertThatRefusal(() -> GameText.read(tooLong)).isEqualTo("match3.error.tooLong [50000]");
    assertThat(GameText.read(GameText.write(game.undo())).score()).isEqualTo(game.undo().score());
    assertThat(GameText.readOwn(tooLong).score()).isEqualTo(game.score());
  }
}
