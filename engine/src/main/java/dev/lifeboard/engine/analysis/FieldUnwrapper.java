package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import java.math.BigInteger;

/**
 * Lays a finite field's cells out on the plane so that what straddles an edge is in one piece.
 * Cells are counted from the field's top left. A sphere's edges turn corners and are left alone.
 */
final class FieldUnwrapper {
  /** How far past each edge the field is repeated. */
  private static final int MARGIN = 32;

  private final Topology field;

  FieldUnwrapper(Topology field) {
    this.field = field;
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
        && (Math.max(-cells.left(), cells.right() - field.width()) + 2 > margin(false)
            || Math.max(-cells.top(), cells.bottom() - field.height()) + 2 > margin(true));
  }

  /** Whether lifted cells are clear of the walls, or of themselves around the field. */
  boolean leaveRoomFor(CellList cells) {
    if (joined()) {
      return cells.right() - cells.left() + 2 <= field.width()
          && cells.bottom() - cells.top() + 2 <= field.height();
    }
    int border = field.kind() == Kind.SPHERE ? 1 : 0;
    return Math.min(cells.left(), cells.top()) >= border
        && Math.min(field.width() - cells.right(), field.height() - cells.bottom()) >= border;
  }

  /** Whether a ship goes on for ever: it meets no wall or corner, and survives any mirroring. */
  boolean letShipsThrough(Rule rule) {
    boolean mirrors = field.kind() == Kind.KLEIN_TOP || field.kind() == Kind.KLEIN_SIDE;
    return field.kind() == Kind.TORUS
        || (mirrors
            && rule.isSymmetric(true, false, false)
            && rule.isSymmetric(false, true, false));
  }

  boolean inside(int x, int y) {
    return x >= 0 && y >= 0 && x < field.width() && y < field.height();
  }

  /** A number that a cell shares only with its own images. */
  int identity(int x, int y) {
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
    return Math.min(MARGIN, side(down));
  }

  private CellList repeated(CellList cells, boolean down) {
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
    return listed(all.build());
  }

  private CellList rolled(CellList cells, boolean down) {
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
    return listed(all.build());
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
    if (down) {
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

  private static CellList listed(Pattern pattern) {
    return CellList.of(pattern, BigInteger.ZERO, BigInteger.ZERO);
  }
}
