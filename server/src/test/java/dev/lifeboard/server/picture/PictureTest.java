package dev.lifeboard.server.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureTest {
  @Test
  void aGliderLooksLikeAGlider() throws IOException {
    BufferedImage image = drawn("bo$2bo$3o!");
    StringBuilder seen = new StringBuilder();
    for (int y = 32; y < 144; y += 40) {
      for (int x = 32; x < 144; x += 40) {
        seen.append(isBright(image.getRGB(x, y)) ? 'O' : '.');
      }
    }
    assertThat(seen).hasToString(".O." + "..O" + "OOO");
  }

  @Test
  void aSlantedLineOfHexagonsStandsUpright() throws IOException {
    // Two rows down and one column across is straight below.
    BufferedImage image = drawn("x = 2, y = 3, rule = B2/S34H\no2$bo!");

    assertThat(List.of(36, 72, 108))
        .map(y -> isBright(image.getRGB(72, y)))
        .containsExactly(true, false, true);
  }

  @Test
  void statesHaveTheirRulesColoursAndMarksAreFaintFromAfar() throws IOException {
    assertThat(drawn("x = 1, y = 1, rule = LifeHistory\nD!").getRGB(72, 72)).isEqualTo(0xFFFF0000);
    assertThat(brightPixels(drawn("x = 0, y = 0, rule = LifeHistory\n9000BA!"))).isOne();
  }

  @Test
  void twoCellsABillionApartAreBothInSight() throws IOException {
    assertThat(brightPixels(drawn("o1000000000bo!"))).isEqualTo(2);
  }

  @Test
  void aSmallPatternOnAVastFieldIsShownCloseUp() throws IOException {
    assertThat(brightPixels(drawn("x = 3, y = 3, rule = B3/S23:T16384,16384\nbo$2bo$3o!")))
        .isEqualTo(brightPixels(drawn("bo$2bo$3o!")));
  }

  @Test
  void anEmptyBoardIsEmpty() throws IOException {
    assertThat(brightPixels(drawn("x = 0, y = 0\n!"))).isZero();
  }

  private static BufferedImage drawn(String pattern) throws IOException {
    Picture picture = new Picture(144, 144);
    picture.draw(PatternReader.read(pattern).board());
    return ImageIO.read(new ByteArrayInputStream(picture.png()));
  }

  private static long brightPixels(BufferedImage image) {
    return Arrays.stream(image.getRGB(0, 0, 144, 144, null, 0, 144))
        .filter(PictureTest::isBright)
        .count();
  }

  private static boolean isBright(int colour) {
    return (colour >> 8 & 0xFF) > 100;
  }
}
