package dev.lifeboard.client.protocol.figure;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.file.Blob;

/** A figure or a film that has been made or planned. */
@WorkerMessage
public abstract class FigureReport implements JSObject {
  public @Nullable Blob file;
  public int width;
  public int height;

  /** Whether shades stand for cells that are too many to draw. */
  public boolean shrunken;

  /** 0 for a figure, as are the rate and the period. */
  public int frames;

  public int rate;

  /** 0 also for a film that is a plain run. */
  public int period;

  /** Whether the film runs on the plane, though the board is a finite field. */
  public boolean ignoresEdges;

  public static FigureReport of(
      @Nullable Blob file,
      int width,
      int height,
      boolean shrunken,
      int frames,
      int rate,
      int period) {
    FigureReport message = JSObjects.create();
    message.file = file;
    message.width = width;
    message.height = height;
    message.shrunken = shrunken;
    message.frames = frames;
    message.rate = rate;
    message.period = period;
    return message;
  }
}
