package dev.lifeboard.server.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Hands pixels, which are 0xRRGGBB row by row, to the JVM's graphics without copying them. */
public final class Images {
  static {
    System.setProperty("java.awt.headless", "true");
  }

  private Images() {}

  public static byte[] png(int[] pixels, int width) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would go through a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(over(pixels, width), "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Graphics2D graphicsOver(int[] pixels, int width) {
    Graphics2D graphics = over(pixels, width).createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return graphics;
  }

  private static BufferedImage over(int[] pixels, int width) {
    DirectColorModel model = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
    DataBufferInt buffer = new DataBufferInt(pixels, pixels.length);
    return new BufferedImage(
        model,
        Raster.createPackedRaster(
            buffer, width, pixels.length / width, width, model.getMasks(), null),
        false,
        null);
  }
}
