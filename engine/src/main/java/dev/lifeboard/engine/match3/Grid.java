package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.message.InputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square of items, as a value: every operation gives a new grid and leaves the old one alone. */
public final class Grid {
  /** Marks a position between its emptying and its refilling. No grid is handed out with one. */
  static final int EMPTY = -1;

  private final int size;
  private final byte[] items;

  Grid(int size) {
    this(size, new byte[size * size]);
  }

  private Grid(int size, byte[] items) {
    this.size = size;
    this.items = items;
  }

  /** The grid drawn by these rows, a digit for each item, with or without blanks between. */
  public static Grid of(String... rows) {
    Grid grid = new Grid(rows.length);
    for (int row = 0; row < rows.length; row++) {
      String digits = rows[row].replace(" ", "");
      for (int column = 0; column < rows.length; column++) {
        int item = digits.length() == rows.length ? digits.charAt(column) - '0' : EMPTY;
        if (item < 0 || item > 9) {
          throw new InputException("match3.error.row", row, rows.length);
        }
        grid.set(row, column, item);
      }
    }
    return grid;
  }

  public int size() {
    return size;
  }

  public boolean contains(Position position) {
    return contains(position.row(), position.column());
  }

  public int at(Position position) {
    require(position);
    return at(position.row(), position.column());
  }

  int at(int row, int column) {
    return items[row * size + column];
  }

  void require(Position position) {
    if (!contains(position)) {
      throw new InputException("match3.error.offGrid", position.row(), position.column(), size - 1);
    }
  }

  /** Whether the item here is one of three or more alike in its row or its column. */
  boolean isInBlock(Position position) {
    return 1 + alike(position, 0, -1) + alike(position, 0, 1) >= Block.SHORTEST
        || 1 + alike(position, -1, 0) + alike(position, 1, 0) >= Block.SHORTEST;
  }

  /** A grid to change with the methods below before anyone else sees it. */
  Grid copy() {
    return new Grid(size, items.clone());
  }

  void set(int row, int column, int item) {
    items[row * size + column] = (byte) item;
  }

  void empty(Run run) {
    for (Position position : run.positions()) {
      set(position.row(), position.column(), EMPTY);
    }
  }

  void exchange(Position one, Position other) {
    int item = at(one);
    set(one.row(), one.column(), at(other));
    set(other.row(), other.column(), item);
  }

  private boolean contains(int row, int column) {
    return row >= 0 && row < size && column >= 0 && column < size;
  }

  private int alike(Position from, int down, int right) {
    int item = at(from);
    int count = 0;
    int row = from.row() + down;
    int column = from.column() + right;
    while (contains(row, column) && at(row, column) == item) {
      count++;
      row += down;
      column += right;
    }
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && Arrays.equals(items, grid.items);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(items);
  }

  /** The rows as {@link #of} takes them, one to a line. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < items.length; index++) {
      text.append(index > 0 && index % size == 0 ? "\n" : "").append((char) ('0' + items[index]));
    }
    return text.toString();
  }
}
