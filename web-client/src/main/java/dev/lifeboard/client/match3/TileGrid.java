package dev.lifeboard.client.match3;

import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Draws a grid as an ARIA grid. Cells stay put; {@link TileAnimation} moves the tiles inside them.
 */
final class TileGrid {
  private final View rows = View.of("div.tile-grid").attr("role", "grid").label("match3.board");
  private final View effects = View.of("div.effects").attr("aria-hidden", "true");
  private final View axes = View.of("div.axes").attr("aria-hidden", "true");
  private final View view = View.of("div.tiles", axes, rows, effects);
  private final List<View> cells = new ArrayList<>();
  private final List<View> tiles = new ArrayList<>();
  private Grid grid = Grid.of();
  private Position cursor = new Position(0, 0);
  private Function<Position, @Nullable String> marks = position -> null;
  private boolean busy;
  private String symbols = "";

  TileGrid() {
    rows.state("aria-busy", () -> busy);
    rows.state("data-last", () -> hasMark("last"));
    rows.on("focusin", event -> cursor = Objects.requireNonNullElse(positionOf(event), cursor));
  }

  /** The tile's name and place, as a screen reader hears them. */
  static Message describe(Grid grid, Position position) {
    return Message.of("match3.cell", name(grid.at(position)), position.row(), position.column());
  }

  static Message name(int kind) {
    return Message.of("match3.tile." + kind);
  }

  /** A picture of one kind of tile. */
  static View picture(int kind) {
    return View.of("span.tile").attr("data-kind", Integer.toString(kind));
  }

  View view() {
    return view;
  }

  /** The element with the role of grid. */
  View rows() {
    return rows;
  }

  /** A layer over the grid for sparks and figures. */
  View effects() {
    return effects;
  }

  Grid grid() {
    return grid;
  }

  void show(Grid next) {
    if (cells.isEmpty()) {
      Window.requestAnimationFrame(time -> Theme.firstFrameShown());
    }
    boolean resized = next.size() != grid.size();
    grid = next;
    if (resized) {
      build();
    }
  }

  /** Has each kind of tile show its symbol, if there are any. */
  void setSymbols(String symbols) {
    this.symbols = symbols;
  }

  void setBusy(boolean busy) {
    this.busy = busy;
  }

  /** Sets what gives each cell its "data-mark", which the style sheet draws. */
  void markWith(Function<Position, @Nullable String> marks) {
    this.marks = marks;
  }

  private boolean hasMark(String mark) {
    for (int at = 0; at < cells.size(); at++) {
      if (mark.equals(marks.apply(new Position(at / grid.size(), at % grid.size())))) {
        return true;
      }
    }
    return false;
  }

  HTMLElement tileAt(Position position) {
    return tiles.get(indexOf(position)).element();
  }

  /** The cell that the keyboard is on, or will come back to. */
  Position cursor() {
    return cursor;
  }

  void focus(Position position) {
    cursor = position;
    cells.get(indexOf(position)).element().focus();
  }

  /** The cell in which an event happened, if any. */
  @Nullable Position positionOf(Event event) {
    for (int index = 0; index < cells.size(); index++) {
      if (cells.get(index).element() == event.getTarget()) {
        return new Position(index / grid.size(), index % grid.size());
      }
    }
    return null;
  }

  private void build() {
    cursor = new Position(0, 0);
    cells.clear();
    tiles.clear();
    rows.clear();
    View across = View.of("div.across");
    View down = View.of("div.down");
    axes.clear().add(across, down);
    view.element().getStyle().setProperty("--size", Integer.toString(grid.size()));
    for (int row = 0; row < grid.size(); row++) {
      across.add(View.of("span").text(Integer.toString(row)));
      down.add(View.of("span").text(Integer.toString(row)));
      View line = View.of("div").attr("role", "row");
      for (int column = 0; column < grid.size(); column++) {
        line.add(cell(new Position(row, column)));
      }
      rows.add(line);
    }
  }

  private View cell(Position position) {
    View tile = View.of("span.tile").attr("data-kind", () -> Integer.toString(grid.at(position)));
    tile.attr("data-symbol", () -> symbolAt(position));
    View cell =
        View.of("div", tile)
            .attr("role", "gridcell")
            .attr(
                "aria-label",
                () ->
                    Texts.of(describe(grid, position))
                        + (symbols.isEmpty() ? "" : ", " + symbolAt(position)))
            .attr("tabindex", () -> position.equals(cursor) ? "0" : "-1")
            .attr("data-mark", () -> marks.apply(position))
            .state("aria-selected", () -> TileInput.SELECTED.equals(marks.apply(position)));
    tiles.add(tile);
    cells.add(cell);
    return cell;
  }

  private @Nullable String symbolAt(Position position) {
    int kind = grid.at(position);
    return kind < symbols.length() ? symbols.substring(kind, kind + 1) : null;
  }

  private int indexOf(Position position) {
    return position.row() * grid.size() + position.column();
  }
}
