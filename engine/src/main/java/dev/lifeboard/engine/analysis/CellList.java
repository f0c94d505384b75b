package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Occupied cells as an immutable list in reading order, for work that visits them one by one. */
final class CellList {
  /** Positions stay well inside an {@code int} if no side is longer than this many bits. */
  private static final int SIDE_BITS = 29;

  /** The x, y and state of each cell. */
  private final int[] triples;

  private final int left;
  private final int right;

  private CellList(int[] triples) {
    this.triples = triples;
    int least = triples.length == 0 ? 0 : triples[0];
    int most = least;
    for (int at = 0; at < triples.length; at += 3) {
      least = Math.min(least, triples[at]);
      most = Math.max(most, triples[at] + 1);
    }
    this.left = least;
    this.right = most;
  }

  /** Whether a pattern has at most so many cells, and lies close enough together to be listed. */
  static boolean canList(Pattern pattern, int most) {
    Box box = pattern.bounds();
    return box == null
        || (pattern.roughPopulation() <= most
            && box.width().max(box.height()).bitLength() <= SIDE_BITS);
  }

  /** The cells of a pattern, at their own coordinates. */
  static CellList of(Pattern pattern) {
    return of(pattern, Box.of(0, 0, 0, 0));
  }

  /** The cells of a pattern, counted from a box's top left corner. */
  static CellList of(Pattern pattern, Box origin) {
    Builder cells = new Builder();
    Box box = pattern.bounds();
    if (box != null) {
      int dx = box.x().subtract(origin.x()).intValue();
      int dy = box.y().subtract(origin.y()).intValue();
      pattern.forEachRun(
          (column, row, length, state) -> {
            for (int at = 0; at < length; at++) {
              cells.add(dx + column + at, dy + row, state);
            }
          });
    }
    return cells.build();
  }

  int count() {
    return triples.length / 3;
  }

  int x(int index) {
    return triples[3 * index];
  }

  int y(int index) {
    return triples[3 * index + 1];
  }

  int state(int index) {
    return triples[3 * index + 2];
  }

  int left() {
    return left;
  }

  int top() {
    return count() == 0 ? 0 : y(0);
  }

  /** The first column past the cells. */
  int right() {
    return right;
  }

  /** The first row past the cells. */
  int bottom() {
    return count() == 0 ? 0 : y(count() - 1) + 1;
  }

  CellList translated(int dx, int dy) {
    int[] moved = triples.clone();
    for (int at = 0; at < moved.length; at += 3) {
      moved[at] += dx;
      moved[at + 1] += dy;
    }
    return new CellList(moved);
  }

  /** These cells, moved so that their box starts at the origin. */
  CellList shape() {
    return translated(-left, -top());
  }

  /** These cells, less those that the other list has in the same place and state. */
  CellList without(CellList other) {
    Builder rest = new Builder();
    for (int index = 0, at = 0; index < count(); index++) {
      at = other.firstFrom(at, x(index), y(index));
      if (!other.isAt(at, x(index), y(index)) || other.state(at) != state(index)) {
        rest.add(x(index), y(index), state(index));
      }
    }
    return rest.build();
  }

  /** At how many places the two lists differ. */
  int differences(CellList other) {
    int differences = count() + other.count();
    for (int index = 0, at = 0; index < count(); index++) {
      at = other.firstFrom(at, x(index), y(index));
      if (other.isAt(at, x(index), y(index))) {
        differences -= other.state(at) == state(index) ? 2 : 1;
      }
    }
    return differences;
  }

  /** The first cell from an index on that does not come before a place in reading order. */
  int firstFrom(int index, int x, int y) {
    int at = index;
    while (at < count() && (y(at) < y || (y(at) == y && x(at) < x))) {
      at++;
    }
    return at;
  }

  private boolean isAt(int index, int x, int y) {
    return index < count() && x(index) == x && y(index) == y;
  }

  /** Whether the other cells are these, moved or not. */
  boolean sameShape(CellList other) {
    if (count() != other.count()) {
      return false;
    }
    for (int index = 0; index < count(); index++) {
      if (x(index) - left != other.x(index) - other.left
          || y(index) - y(0) != other.y(index) - other.y(0)
          || state(index) != other.state(index)) {
        return false;
      }
    }
    return true;
  }

  Pattern toPattern() {
    return addTo(new PatternBuilder(), 0, 0).build();
  }

  PatternBuilder addTo(PatternBuilder builder, int dx, int dy) {
    for (int index = 0; index < count(); index++) {
      builder.set(x(index) + dx, y(index) + dy, state(index));
    }
    return builder;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellList cells && Arrays.equals(triples, cells.triples);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(triples);
  }

  /** Gathers cells that come in reading order. */
  static final class Builder {
    private int[] triples = new int[24];
    private int length;

    void add(int x, int y, int state) {
      if (length == triples.length) {
        triples = Arrays.copyOf(triples, 2 * length);
      }
      triples[length++] = x;
      triples[length++] = y;
      triples[length++] = state;
    }

    CellList build() {
      return new CellList(Arrays.copyOf(triples, length));
    }
  }
}
