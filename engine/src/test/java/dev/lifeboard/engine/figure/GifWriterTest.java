package dev.lifeboard.engine.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class GifWriterTest {
  private static final int OPAQUE = 0xFF000000;

  @Test
  void theJdksDecoderSeesEveryPixelOfEveryFrame() throws IOException {
    Random random = new Random(4);
    for (int round = 0; round < 60; round++) {
      int width = 1 + random.nextInt(round < 50 ? 40 : 300);
      int height = 1 + random.nextInt(round < 50 ? 40 : 200);
      int[] colours = random.ints(1 + random.nextInt(255)).map(rgb -> rgb | OPAQUE).toArray();
      List<int[]> frames = new ArrayList<>();
      for (int frame = 0; frame < 3; frame++) {
        frames.add(
            random.ints((long) width * height, 0, colours.length).map(at -> colours[at]).toArray());
      }
      assertThat(playedBack(width, height, frames)).containsExactlyElementsOf(frames);
    }
  }

  @Test
  void coloursPastAFullPaletteTakeTheNearest() throws IOException {
    int[] greys = new int[256];
    for (int level = 0; level < 256; level++) {
      greys[level] = OPAQUE | level * 0x010101;
    }
    assertThat(playedBack(16, 16, List.of(greys)).get(0)).endsWith(greys[254], greys[254]);
  }

  private static List<int[]> playedBack(int width, int height, List<int[]> frames)
      throws IOException {
    GifWriter gif = new GifWriter(width, height);
    frames.forEach(frame -> gif.addFrame(frame, 5));
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif.finish())));
    List<int[]> played = new ArrayList<>();
    int[] screen = new int[width * height];
    for (int index = 0; index < reader.getNumImages(true); index++) {
      BufferedImage image = reader.read(index);
      for (int at = 0; at < screen.length; at++) {
        int argb = image.getRGB(at % width, at / width);
        screen[at] = (argb & OPAQUE) == 0 ? screen[at] : argb;
      }
      played.add(screen.clone());
    }
    return played;
  }
}
