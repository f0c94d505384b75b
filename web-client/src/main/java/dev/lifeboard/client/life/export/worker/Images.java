package dev.lifeboard.client.life.export.worker;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.CanvasPen;
import dev.lifeboard.engine.figure.Figure;
import dev.lifeboard.engine.figure.Pen;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int32Array;

/** Hands a figure's pixels, which are 0xAARRGGBB row by row, to the browser's graphics. */
final class Images {
  private static final Message FAILED = Message.of("export.noPicture");

  private Images() {}

  static ImageData of(Figure figure) {
    return imageOf(figure.pixels(Images::drawOver), figure.width());
  }

  static Later<Blob> png(Figure figure) {
    return Later.from(toPng(canvasOf(of(figure))), FAILED).map(png -> (Blob) png);
  }

  /** A {@link Pen.Lender}. */
  static void drawOver(int[] pixels, int width, Consumer<Pen> drawing) {
    int height = pixels.length / width;
    CanvasRenderingContext2D context = canvasOf(imageOf(pixels, width));
    drawing.accept(new CanvasPen(context, "400"));
    exchangeRedAndBlue(pixelsOf(context.getImageData(0, 0, width, height)), pixels);
  }

  private static ImageData imageOf(int[] pixels, int width) {
    ImageData image = new ImageData(width, pixels.length / width);
    exchangeRedAndBlue(pixels, pixelsOf(image));
    return image;
  }

  private static int[] pixelsOf(ImageData image) {
    return new Int32Array(image.getData().getBuffer()).toJavaArray();
  }

  private static void exchangeRedAndBlue(int[] from, int[] to) {
    for (int at = 0; at < from.length; at++) {
      int pixel = from[at];
      to[at] = (pixel & 0xFF00FF00) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
    }
  }

  /** A phone refuses a canvas of more than about 16 million pixels. */
  private static CanvasRenderingContext2D canvasOf(ImageData image) {
    CanvasRenderingContext2D context = newCanvas(image.getWidth(), image.getHeight());
    if (context == null) {
      throw new InputException(FAILED);
    }
    context.putImageData(image, 0, 0);
    return context;
  }

  @JSBody(
      params = {"width", "height"},
      script =
          "return new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});")
  private static native @Nullable CanvasRenderingContext2D newCanvas(int width, int height);

  @JSBody(params = "context", script = "return context.canvas.convertToBlob();")
  private static native JSObject toPng(CanvasRenderingContext2D context);
}
