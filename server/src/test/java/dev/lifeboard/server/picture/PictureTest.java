package dev.lifeboard.server.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureTest {
  @Test
  void aGliderLooksLikeAGlider() throws IOException {
    BufferedImage image = drawn("bo$2bo$3o!");
    StringBuilder seen = new StringBuilder();
    for (int y = 45; y < 100; y += 27) {
      for (int x = 45; x < 100; x += 27) {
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
    assertThat(brightSpots(drawn("x = 0, y = 0, rule = LifeHistory\n9000BA!"))).isOne();
  }

  @Test
  void twoCellsABillionApartAreBothInSight() throws IOException {
    assertThat(brightSpots(drawn("o1000000000bo!"))).isEqualTo(2);
  }

  @Test
  void aSmallPatternOnAVastFieldIsShownCloseUp() throws IOException {
    assertThat(brightSpots(drawn("x = 3, y = 3, rule = B3/S23:T16384,16384\nbo$2bo$3o!")))
        .isEqualTo(5);
  }

  @Test
  void anEmptyBoardIsEmpty() throws IOException {
    assertThat(brightSpots(drawn("x = 0, y = 0\n!"))).isZero();
  }

  private static BufferedImage drawn(String pattern) throws IOException {
    Picture picture = new Picture(144, 144);
    picture.draw(PatternReader.read(pattern).board());
    return ImageIO.read(new ByteArrayInputStream(picture.png()));
  }

  /** Counts the top left corners of what is bright. */
  private static long brightSpots(BufferedImage image) {
    int[] pixels = image.getRGB(0, 0, 144, 144, null, 0, 144);
    return IntStream.range(144, pixels.length)
        .filter(
            at -> isBright(pixels[at]) && !isBright(pixels[at - 1]) && !isBright(pixels[at - 144]))
        .count();
  }

  private static boolean isBright(int colour) {
    return (colour >> 8 & 0xFF) > 100;
  }
}
