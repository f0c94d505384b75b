package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.message.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers polygons by colour, so that a pen fills each colour at once and leaves no seams. */
final class Outlines implements Rect.Filler {
  /** Programs that show or edit an SVG stall on more. */
  private static final int MOST = 1_000_000;

  private final Map<Integer, List<double[]>> byColour = new LinkedHashMap<>();
  private int count;

  @Override
  public void fill(int left, int top, int right, int bottom, int colour) {
    add(new double[] {left, top, right, top, right, bottom, left, bottom}, colour);
  }

  void add(double[] polygon, int colour) {
    if (++count > MOST) {
      throw new InputException("figure.tooManyShapes");
    }
    byColour.computeIfAbsent(colour & 0xFFFFFF, unseen -> new ArrayList<>()).add(polygon);
  }

  /** Fills those gathered since the last call, in the order in which their colours came. */
  void drawWith(Pen pen) {
    byColour.forEach((colour, polygons) -> pen.fill(polygons, colour, 1));
    byColour.clear();
  }
}
