package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;

/** Turns a drag, two taps or the keys into a swap. */
final class TileInput {
  static final String SELECTED = "selected";

  /** How far across a cell a press must travel to be a drag. */
  private static final double DRAG_SHARE = 0.35;

  private record Press(Position cell, int x, int y) {}

  private final TileGrid tiles;
  private final Match3Model table;
  private final StepPlayer presenter;
  private @Nullable Position selected;
  private @Nullable Press press;

  /** A drag that ends in its own cell is followed by a click, which must not select. */
  private boolean dragged;

  TileInput(TileGrid tiles, Match3Model table, StepPlayer presenter) {
    this.tiles = tiles;
    this.table = table;
    this.presenter = presenter;
    table.onChange(this::forget);
    tiles
        .rows()
        .on("pointerdown", event -> begin((MouseEvent) event))
        .on("pointermove", event -> drag((MouseEvent) event))
        .on("pointerup", event -> press = null)
        .on("pointercancel", event -> press = null)
        .on("pointerleave", event -> press = null)
        .on("click", this::click)
        .on("keydown", event -> key((KeyboardEvent) event));
  }

  /** What a cell should show of the steps, the selection, a refusal or the hint. */
  @Nullable String markOf(Position position) {
    if (presenter.operation() != null) {
      return presenter.markOf(position);
    }
    if (position.equals(selected)) {
      return SELECTED;
    }
    if (press != null && position.equals(press.cell()) && table.takesMoves()) {
      return "pressed";
    }
    if (selected == null && involves(table.refused(), position)) {
      return "refused";
    }
    return involves(table.hinted(), position) ? "hint" : null;
  }

  private void forget() {
    selected = null;
    press = null;
  }

  private void begin(MouseEvent event) {
    Position cell = tiles.positionOf(event);
    boolean main = event.getButton() == 0 && Data.asData(event).flag("isPrimary");
    press = cell != null && main ? new Press(cell, event.getClientX(), event.getClientY()) : null;
    dragged = false;
  }

  private void drag(MouseEvent event) {
    Press from = press;
    if (from == null) {
      return;
    }
    int right = event.getClientX() - from.x();
    int down = event.getClientY() - from.y();
    double cellSide = (double) tiles.rows().element().getClientWidth() / tiles.grid().size();
    if (Math.max(Math.abs(right), Math.abs(down)) >= DRAG_SHARE * cellSide) {
      dragged = true;
      boolean sideways = Math.abs(right) > Math.abs(down);
      Position cell = from.cell();
      swap(
          cell,
          sideways ? cell.plus(0, Integer.signum(right)) : cell.plus(Integer.signum(down), 0));
    }
  }

  private void click(Event event) {
    Position cell = tiles.positionOf(event);
    if (cell != null && !dragged) {
      choose(cell);
    }
    dragged = false;
  }

  private void key(KeyboardEvent event) {
    Position cursor = tiles.cursor();
    Position target = targetOf(event.getKey(), cursor);
    if (event.isAltKey() || event.isCtrlKey() || event.isMetaKey()) {
      return;
    } else if (target != null) {
      if (event.isShiftKey() && cursor.isAdjacentTo(target)) {
        swap(cursor, target);
      }
      tiles.focus(tiles.grid().contains(target) ? target : cursor);
    } else if (event.getKey().equals(" ") || event.getKey().equals("Enter")) {
      choose(cursor);
    } else if (event.getKey().equals("Escape")) {
      forget();
    } else {
      return;
    }
    event.preventDefault();
  }

  private @Nullable Position targetOf(String key, Position cursor) {
    int last = tiles.grid().size() - 1;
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
      presenter.next();
    } else if (selected != null && selected.isAdjacentTo(cell)) {
      swap(selected, cell);
    } else {
      selected = cell.equals(selected) ? null : cell;
    }
  }

  private void swap(Position from, Position to) {
    forget();
    if (tiles.grid().contains(to)) {
      table.swap(new Move(from, to));
    }
  }

  private static boolean involves(@Nullable Move move, Position position) {
    return move != null && (move.from().equals(position) || move.to().equals(position));
  }
}
