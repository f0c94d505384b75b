package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;

/** What a viewport shows at one moment: a {@link Raster}'s samples, and where they belong. */
public final class Frame {
  private final Viewport viewport;
  private final byte[] samples;

  public Frame(Viewport viewport, byte[] samples) {
    this.viewport = viewport;
    this.samples = samples;
  }

  /** The cells in a box, shrunk if it is more than a few hundred a side. */
  public static Frame of(Pattern cells, Box box) {
    int shrink = box.width().max(box.height()).shiftRight(8).bitLength();
    Viewport viewport =
        new Viewport(
            box.x(),
            box.y(),
            shrink,
            Raster.samplesFor(box.width(), shrink).intValue(),
            Raster.samplesFor(box.height(), shrink).intValue());
    Raster raster = viewport.raster();
    cells.draw(raster);
    return new Frame(viewport, raster.samples());
  }

  public Viewport viewport() {
    return viewport;
  }

  /** Row by row, unsigned: states where the viewport's shrink is 0, and otherwise densities. */
  public byte[] samples() {
    return samples;
  }

  /** The state of a cell, or -1 if the frame does not show it by itself. */
  public int stateAt(Cell cell) {
    double column = cell.x().subtract(viewport.x()).doubleValue();
    double row = cell.y().subtract(viewport.y()).doubleValue();
    boolean shown =
        viewport.shrink() == 0
            && column >= 0
            && row >= 0
            && column < viewport.columns()
            && row < viewport.rows();
    return shown ? samples[(int) (row * viewport.columns() + column)] & 0xFF : -1;
  }
}
