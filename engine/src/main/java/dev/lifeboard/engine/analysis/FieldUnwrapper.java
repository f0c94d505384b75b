package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;

/**
 * Lays a field's cells out on the plane so that what straddles an edge is in one piece. Cells are
 * counted from the field's top left. A sphere's edges turn corners and are left alone.
 */
final class FieldUnwrapper {
  /** How far past each edge the field is repeated, for each cell of the range. */
  private static final int MARGIN = 32;

  private final Topology field;
  private final int range;

  FieldUnwrapper(Board board) {
    this.field = board.topology();
    this.range = board.rule().range();
  }

  boolean joined() {
    return field.hasEdges() && field.kind() != Kind.WALL && field.kind() != Kind.SPHERE;
  }

  /** The cells, and around them a margin of what lies beyond each edge. */
  CellList unfolded(CellList cells) {
    return joined() ? repeated(repeated(cells, downFirst()), !downFirst()) : cells;
  }

  /** The cells once each, cut apart along the widest empty band in each direction. */
  CellList lifted(CellList cells) {
    return joined() ? rolled(rolled(cells, downFirst()), !downFirst()) : cells;
  }

  /** Whether unfolded cells are so far out that some of their neighbours may be missing. */
  boolean nearRim(CellList cells) {
    return joined()
        && cells.count() > 0
        && (overhangs(cells, false, margin(false) - 2 * range)
            || overhangs(cells, true, margin(true) - 2 * range));
  }

  /** Whether the cells reach more than so far past an edge on one axis. */
  private boolean overhangs(CellList cells, boolean down, int allowed) {
    int first = down ? cells.top() : cells.left();
    int end = down ? cells.bottom() : cells.right();
    return side(down) > 0 && Math.max(-first, end - side(down)) > allowed;
  }

  /** Whether lifted cells are clear of the walls, or of themselves around the field. */
  boolean leaveRoomFor(CellList cells) {
    if (joined()) {
      return field.contains(
          cells.right() - cells.left() + 2 * range - 1,
          cells.bottom() - cells.top() + 2 * range - 1);
    }
    int border = field.kind() == Kind.SPHERE ? range : 0;
    return !overhangs(cells, false, -border) && !overhangs(cells, true, -border);
  }

  /** Whether a ship goes on for ever: it meets no wall or corner, and survives any mirroring. */
  boolean letShipThrough(Rule rule, Motion motion) {
    boolean mirrors = field.kind() == Kind.KLEIN_TOP || field.kind() == Kind.KLEIN_SIDE;
    return field.kind() == Kind.TORUS
        || (field.isStrip() && (field.isBoundedX() ? motion.dx() : motion.dy()) == 0)
        || (mirrors
            && rule.isSymmetric(true, false, false)
            && rule.isSymmetric(false, true, false));
  }

  boolean inside(int x, int y) {
    return field.contains(x, y);
  }

  /** A number that a cell shares only with its own images. */
  int identity(int x, int y) {
    if (field.isStrip()) {
      int breadth = field.width() + field.height();
      int along = field.isBoundedX() ? y : x;
      return (along * breadth + Math.floorMod(x + y - along, breadth)) & Integer.MAX_VALUE;
    }
    return inside(x, y) ? y * field.width() + x : field.cellBeyondEdge(x, y);
  }

  /** The edges that twist or shift are crossed first, while the other coordinate is in range. */
  private boolean downFirst() {
    return field.kind() != Kind.KLEIN_SIDE && field.shiftY() == 0;
  }

  private int side(boolean down) {
    return down ? field.height() : field.width();
  }

  private int margin(boolean down) {
    return Math.min(MARGIN * range, side(down));
  }

  private CellList repeated(CellList cells, boolean down) {
    if (side(down) == 0) {
      return cells;
    }
    PatternBuilder all = cells.addTo(new PatternBuilder(), 0, 0);
    for (int index = 0; index < cells.count(); index++) {
      int along = down ? cells.y(index) : cells.x(index);
      if (along < margin(down)) {
        addImage(all, cells, index, down, 1);
      }
      if (along >= side(down) - margin(down)) {
        addImage(all, cells, index, down, -1);
      }
    }
    return CellList.of(all.build());
  }

  private CellList rolled(CellList cells, boolean down) {
    if (side(down) == 0) {
      return cells;
    }
    boolean[] occupied = new boolean[side(down)];
    for (int index = 0; index < cells.count(); index++) {
      occupied[down ? cells.y(index) : cells.x(index)] = true;
    }
    int cut = endOfWidestGap(occupied);
    PatternBuilder all = new PatternBuilder();
    for (int index = 0; index < cells.count(); index++) {
      if ((down ? cells.y(index) : cells.x(index)) < cut) {
        addImage(all, cells, index, down, 1);
      } else {
        all.set(cells.x(index), cells.y(index), cells.state(index));
      }
    }
    return CellList.of(all.build());
  }

  private static int endOfWidestGap(boolean[] occupied) {
    int end = 0;
    int widest = 0;
    for (int at = 0, gap = 0; at < 2 * occupied.length; at++) {
      gap = occupied[at % occupied.length] ? 0 : gap + 1;
      if (at >= occupied.length - 1 && gap > widest) {
        widest = gap;
        end = (at + 1) % occupied.length;
      }
    }
    return end;
  }

  /** An image past one edge lies where the cell would come in if it left by the opposite edge. */
  private void addImage(PatternBuilder all, CellList cells, int index, boolean down, int sign) {
    int x = cells.x(index);
    int y = cells.y(index);
    int opposite = sign > 0 ? -1 : side(down);
    if (field.isStrip()) {
      x += sign * field.width();
      y += sign * field.height();
    } else if (down) {
      int column = Math.floorMod(x, field.width());
      x += field.cellBeyondEdge(column, opposite) % field.width() - column;
      y += sign * field.height();
    } else {
      int row = Math.floorMod(y, field.height());
      y += field.cellBeyondEdge(opposite, row) / field.width() - row;
      x += sign * field.width();
    }
    all.set(x, y, cells.state(index));
  }
}
