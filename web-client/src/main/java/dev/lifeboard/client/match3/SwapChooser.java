package dev.lifeboard.client.match3;

import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import org.jspecify.annotations.Nullable;

/** Turns a drag, two taps or the keys into a swap. */
final class SwapChooser {
  /** How far across a cell a press must travel to be a drag. */
  private static final double DRAG_SHARE = 0.35;

  /** The game on the page. */
  interface Table {
    Grid grid();

    boolean takesMoves();

    void swap(Move move);

    /** Goes on to the next step of the move that is being shown. */
    void showNextStep();

    /** Puts the keyboard on a cell. */
    void focus(Position cell);
  }

  private record Press(Position cell, int x, int y) {}

  private final Table table;
  private @Nullable Position selected;
  private @Nullable Press press;

  /** A drag that ends in its own cell is followed by a click, which must not select. */
  private boolean dragged;

  SwapChooser(Table table) {
    this.table = table;
  }

  @Nullable Position selected() {
    return selected;
  }

  @Nullable Position pressed() {
    return press == null ? null : press.cell();
  }

  void forget() {
    selected = null;
    press = null;
  }

  /** With no cell, for a press that can begin no drag. */
  void press(@Nullable Position cell, int x, int y) {
    press = cell == null ? null : new Press(cell, x, y);
    dragged = false;
  }

  void drag(int x, int y, double cellSide) {
    Press from = press;
    if (from == null) {
      return;
    }
    int right = x - from.x();
    int down = y - from.y();
    if (Math.max(Math.abs(right), Math.abs(down)) >= DRAG_SHARE * cellSide) {
      dragged = true;
      boolean sideways = Math.abs(right) > Math.abs(down);
      Position cell = from.cell();
      swap(
          cell,
          sideways ? cell.plus(0, Integer.signum(right)) : cell.plus(Integer.signum(down), 0));
    }
  }

  void release() {
    press = null;
  }

  void click(@Nullable Position cell) {
    if (cell != null && !dragged) {
      choose(cell);
    }
    dragged = false;
  }

  /** Says whether the key means something on the grid. */
  boolean key(String key, boolean shift, Position cursor) {
    Position target = targetOf(key, cursor);
    if (target != null) {
      if (shift && cursor.isAdjacentTo(target)) {
        swap(cursor, target);
      }
      table.focus(table.grid().contains(target) ? target : cursor);
    } else if (key.equals(" ") || key.equals("Enter")) {
      choose(cursor);
    } else if (key.equals("Escape")) {
      forget();
    } else {
      return false;
    }
    return true;
  }

  private @Nullable Position targetOf(String key, Position cursor) {
    int last = table.grid().size() - 1;
    return switch (key) {
      case "ArrowUp" -> cursor.plus(-1, 0);
      case "ArrowDown" -> cursor.plus(1, 0);
      case "ArrowLeft" -> cursor.plus(0, -1);
      case "ArrowRight" -> cursor.plus(0, 1);
      case "Home" -> new Position(cursor.row(), 0);
      case "End" -> new Position(cursor.row(), last);
      case "PageUp" -> new Position(0, cursor.column());
      case "PageDown" -> new Position(last, cursor.column());
      default -> null;
    };
  }

  private void choose(Position cell) {
    if (!table.takesMoves()) {
      table.showNextStep();
    } else if (selected != null && selected.isAdjacentTo(cell)) {
      swap(selected, cell);
    } else {
      selected = cell.equals(selected) ? null : cell;
    }
  }

  private void swap(Position from, Position to) {
    forget();
    if (table.grid().contains(to)) {
      table.swap(new Move(from, to));
    }
  }
}
