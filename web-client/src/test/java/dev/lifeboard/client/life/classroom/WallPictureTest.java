package dev.lifeboard.client.life.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Geometry;
import org.junit.jupiter.api.Test;

class WallPictureTest {
  @Test
  void aSmallPatternIsShownCellByCellWithoutItsSurroundings() {
    Pattern glider = Rle.read("bo$2bo$3o!", 1).cells();
    assertThat(pictureOf(glider, Box.of(-20, -10, 50, 40))).isEqualTo(".O./..O/OOO");
    assertThat(pictureOf(glider, Box.of(10, 10, 50, 40))).isEmpty();
  }

  @Test
  void aPredictionShowsTheBoardUnderItsMarksAndHexagonsSayWhatTheyAre() {
    Box view = Box.of(-2, -2, 7, 7);
    Frame blinker = Frame.of(Pattern.filled(Box.of(0, 1, 3, 1)), view);
    Frame marks = Frame.of(Pattern.filled(Box.of(1, 0, 1, 3)), view);
    assertThat(WallPicture.of(blinker, marks)).isEqualTo(".m./OMO/.m.");
    assertThat(WallPicture.of(blinker, Geometry.HEXAGONAL)).isEqualTo("*OOO");
  }

  @Test
  void anyBoardFitsInWhatTheServerTakes() {
    for (int side : new int[] {56, 57, 112, 113, 255, 700}) {
      Pattern soup = Soup.of(side, side, side, 40);
      assertThat(pictureOf(soup, soup.bounds())).contains("O").hasSizeBetween(700, 3200);
    }
  }

  private static String pictureOf(Pattern cells, Box box) {
    return WallPicture.of(Frame.of(cells, box), Geometry.SQUARE);
  }
}
