package dev.lifeboard.engine.battle;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.InputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "R.B\n.RB",
        "\uFEFFR.B\r\n.RB\r\n",
        "R.B\r.RB\r",
        "\n\n  R.B  \n  .RB\t\n\n",
        "r.b\n.rb\n",
        "R . B\n. R B\n",
        "R,.,B,,\n.,R,B,,\n,,,,\n",
        "\"R\";\".\";\"B\"\n\".\";\"R\";\"B\"\n",
        "Red against blue\nR.B\n.RB\n\nGood luck!\n",
        "# año 2\nR.B\n.RB\n",
        "Try this:\n```\nR.B\n.RB\n```\nBRB"
      })
  void readsAGridAsPeopleSaveOrTypeIt(String text) {
    assertThat(GridReader.read(text)).hasToString("R.B\n.RB\n");
  }

  @Test
  void namesTheCauseAndThePlaceOfAFault() {
    assertRefused("R.B\n.XB", "format.atColumn [2, 2, ", "battle.grid.stray");
    assertRefused("X0B\n.RB", "format.atColumn [1, 1, ", "battle.grid.stray");
    assertRefused("R.B\n.RB.", "format.atColumn [2, 4, ", "format.board.ragged");
    assertRefused("R.B\nR.B\n\n.RB", "format.atLine [4, ", "format.board.gap");
    assertRefused("R,,B\n.,R,B", "format.atColumn [1, 4, ", "battle.grid.emptyCell");
    assertRefused("", "battle.grid.none");
    assertRefused("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", "battle.grid.none");
    assertRefused("R\0.\0B\0", "format.binary");
  }

  @Test
  void readsUpToTheLargestSideAndNoFurther() {
    assertThat(GridReader.read("R".repeat(Armies.MAX_SIDE)).width()).isEqualTo(2048);
    assertThat(GridReader.read("R\n".repeat(Armies.MAX_SIDE)).height()).isEqualTo(2048);
    assertRefused("R".repeat(Armies.MAX_SIDE + 1), "format.board.size");
    assertRefused("R\n".repeat(Armies.MAX_SIDE + 1), "format.board.size");
    assertRefused(" ".repeat(20_000_001), "battle.grid.tooLarge");
  }

  @Test
  void readsWhatArmiesPrintAndRefusesOrReadsItOnceDamaged() {
    Random random = new Random(3);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      Armies armies = PlainBattle.random(random).armies();
      assertThat(GridReader.read(armies.toString())).isEqualTo(armies);
      StringBuilder damaged = new StringBuilder(armies.toString());
      damaged.setCharAt(random.nextInt(damaged.length()), (char) random.nextInt(128));
      try {
        assertThat(GridReader.read(damaged.toString()).width()).isPositive();
      } catch (InputException refusal) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(200);
  }

  private static void assertRefused(String text, String... parts) {
    assertThatRefusal(() -> GridReader.read(text)).contains(parts);
  }
}
