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
  private final Match3Model model;
  private final StepPlayer stepPlayer;
  private final SwapChooser chooser = new SwapChooser(this);

  TileInput(TileGrid tiles, Match3Model model, StepPlayer stepPlayer) {
    this.tiles = tiles;
    this.model = model;
    this.stepPlayer = stepPlayer;
    model.onChange(chooser::forget);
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
    if (stepPlayer.operation() != null) {
      return stepPlayer.markOf(position);
    }
    if (position.equals(chooser.selected())) {
      return SELECTED;
    }
    if (position.equals(chooser.pressed()) && model.takesMoves()) {
      return "pressed";
    }
    if (chooser.selected() == null && involves(model.refused(), position)) {
      return "refused";
    }
    return involves(model.hinted(), position) ? "hint" : null;
  }

  @Override
  public Grid grid() {
    return tiles.grid();
  }

  @Override
  public boolean takesMoves() {
    return model.takesMoves();
  }

  @Override
  public void swap(Move move) {
    model.swap(move);
  }

  @Override
  public void showNextStep() {
    stepPlayer.next();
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
