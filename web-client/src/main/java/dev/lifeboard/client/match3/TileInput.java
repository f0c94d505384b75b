package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;

/** Joins a {@link SwapChooser} to the grid's events and to the game. */
final class TileInput implements SwapChooser.Table {
  static final String SELECTED = "selected";

  private final TileGrid tiles;
  private final Match3Model table;
  private final StepPlayer presenter;
  private final SwapChooser chooser = new SwapChooser(this);

  TileInput(TileGrid tiles, Match3Model table, StepPlayer presenter) {
    this.tiles = tiles;
    this.table = table;
    this.presenter = presenter;
    table.onChange(chooser::forget);
    tiles
        .rows()
        .on("pointerdown", event -> begin((MouseEvent) event))
        .on("pointermove", event -> drag((MouseEvent) event))
        .on("pointerup", event -> chooser.release())
        .on("pointercancel", event -> chooser.release())
        .on("pointerleave", event -> chooser.release())
        .on("click", event -> chooser.click(tiles.positionOf(event)))
        .on("keydown", event -> key((KeyboardEvent) event));
  }

  /** What a cell should show of the steps, the selection, a refusal or the hint. */
  @Nullable String markOf(Position position) {
    if (presenter.operation() != null) {
      return presenter.markOf(position);
    }
    if (position.equals(chooser.selected())) {
      return SELECTED;
    }
    if (position.equals(chooser.pressed()) && table.takesMoves()) {
      return "pressed";
    }
    if (chooser.selected() == null && involves(table.refused(), position)) {
      return "refused";
    }
    return involves(table.hinted(), position) ? "hint" : null;
  }

  @Override
  public Grid grid() {
    return tiles.grid();
  }

  @Override
  public boolean takesMoves() {
    return table.takesMoves();
  }

  @Override
  public void swap(Move move) {
    table.swap(move);
  }

  @Override
  public void showNextStep() {
    presenter.next();
  }

  @Override
  public void focus(Position cell) {
    tiles.focus(cell);
  }

  private void begin(MouseEvent event) {
    Position cell = tiles.positionOf(event);
    boolean main = event.getButton() == 0 && UiEvent.of(event).isPrimary;
    chooser.press(main ? cell : null, event.getClientX(), event.getClientY());
  }

  private void drag(MouseEvent event) {
    // Measuring makes the browser lay the page out, which a passing mouse should not.
    if (chooser.pressed() != null) {
      double cellSide = (double) tiles.rows().element().getClientWidth() / tiles.grid().size();
      chooser.drag(event.getClientX(), event.getClientY(), cellSide);
    }
  }

  private void key(KeyboardEvent event) {
    boolean plain = !event.isAltKey() && !event.isCtrlKey() && !event.isMetaKey();
    if (plain && chooser.key(event.getKey(), event.isShiftKey(), tiles.cursor())) {
      event.preventDefault();
    }
  }

  private static boolean involves(@Nullable Move move, Position position) {
    return move != null && (move.from().equals(position) || move.to().equals(position));
  }
}
