package dev.lifeboard.engine.algorithm.range;

import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.List;

/**
 * A copy of the field as it is seen across an edge: moved, and perhaps mirrored or turned. The cell
 * (x, y) appears at (xx * x + xy * y + x0, yx * x + yy * y + y0).
 */
record FieldCopy(int xx, int xy, int x0, int yx, int yy, int y0) {
  static final FieldCopy ITSELF = new FieldCopy(1, 0, 0, 0, 1, 0);

  /** The copies within a range of the field, which covers this area. */
  static List<FieldCopy> around(Topology topology, Area field, int range) {
    List<FieldCopy> copies = new ArrayList<>();
    if (topology.kind() == Topology.Kind.WALL) {
      return copies;
    }
    // A shift can bring the next copy but one within reach.
    int columns = topology.isBoundedX() ? 2 : 0;
    int rows = topology.isBoundedY() ? 2 : 0;
    for (int down = -rows; down <= rows; down++) {
      for (int across = -columns; across <= columns; across++) {
        FieldCopy copy = at(topology, across, down).from(field.left(), field.top());
        if ((across != 0 || down != 0) && !copy.of(field).within(field.grown(range)).isEmpty()) {
          copies.add(copy);
        }
      }
    }
    return copies;
  }

  /** The copy so many fields away, in coordinates that count from the field's top left. */
  private static FieldCopy at(Topology field, int across, int down) {
    Topology.Kind kind = field.kind();
    int x = across * field.width();
    int y = down * field.height();
    int lastX = x + field.width() - 1;
    int lastY = y + field.height() - 1;
    if (kind == Topology.Kind.TORUS) {
      return new FieldCopy(1, 0, x - down * field.shiftX(), 0, 1, y - across * field.shiftY());
    }
    if (kind == Topology.Kind.SPHERE && (across == 0 || down == 0)) {
      return across == 0
          ? new FieldCopy(0, 1, x, -1, 0, lastY)
          : new FieldCopy(0, -1, lastX, 1, 0, y);
    }
    boolean mirrorsX = down % 2 != 0 && kind != Topology.Kind.KLEIN_SIDE;
    boolean mirrorsY = across % 2 != 0 && kind != Topology.Kind.KLEIN_TOP;
    return new FieldCopy(
        mirrorsX ? -1 : 1,
        0,
        mirrorsX ? lastX - field.shiftX() : x,
        0,
        mirrorsY ? -1 : 1,
        mirrorsY ? lastY - field.shiftY() : y);
  }

  /** The same copy, in coordinates where the field starts at this cell. */
  private FieldCopy from(int left, int top) {
    return new FieldCopy(
        xx, xy, x0 + left - xx * left - xy * top, yx, yy, y0 + top - yx * left - yy * top);
  }

  /** Where these cells appear. */
  Area of(Area area) {
    int x1 = xx * area.left() + xy * area.top() + x0;
    int y1 = yx * area.left() + yy * area.top() + y0;
    int x2 = xx * (area.right() - 1) + xy * (area.bottom() - 1) + x0;
    int y2 = yx * (area.right() - 1) + yy * (area.bottom() - 1) + y0;
    return new Area(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2) + 1, Math.max(y1, y2) + 1);
  }

  /** The column of the cell that appears at this place. */
  int sourceX(int x, int y) {
    return xx * (x - x0) + yx * (y - y0);
  }

  int sourceY(int x, int y) {
    return xy * (x - x0) + yy * (y - y0);
  }
}
