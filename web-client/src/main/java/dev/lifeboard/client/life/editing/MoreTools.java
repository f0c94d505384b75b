package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.editor.PieceKeys;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.life.EditProtocol;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.PasteMode;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSBoolean;

/** Gives buttons and keys to stepping a part, shrinking, the paste modes and lanes. */
final class MoreTools {
  /** In the order of {@link PasteMode}. */
  private static final List<String> MODES = List.of("over", "replace", "xor", "and");

  private final EditingContext page;
  private final GhostTool ghost;
  private final Lanes lanes;
  private boolean unfolded;

  MoreTools(EditingContext page, GhostTool ghost) {
    this.page = page;
    this.ghost = ghost;
    lanes = new Lanes(page, ghost);
    BooleanSupplier hasPiece = () -> hasSelection() || ghost.isShown();
    Shortcuts shortcuts = page.shell().shortcuts();
    shortcuts.add(".", "editing.keys.step", this::step).needs(PieceKeys.PIECE, hasPiece);
    shortcuts
        .add(",", "editing.keys.stepRest", this::stepRestOrBack)
        .needs(PieceKeys.PIECE, hasPiece);
    shortcuts
        .add("K", "editing.keys.shrink", this::shrink)
        .needs(EditBars.SELECTION, this::hasSelection);
    shortcuts.add("O", "editing.keys.mode", this::nextMode).needs(PieceKeys.GHOST, ghost::isShown);
    shortcuts.add("A", "editing.keys.lane", lanes::toggle).needs(PieceKeys.PIECE, hasPiece);
  }

  View unfolder() {
    return Controls.iconButton("editing.more", "ellipsis", () -> unfolded = !unfolded)
        .state("aria-expanded", () -> unfolded);
  }

  View forSelection() {
    View row = View.of("div.edit-more");
    for (View button :
        List.of(
            button("editing.stepInside", this::step),
            button("editing.stepRest", this::stepRestOrBack),
            button("editing.shrink", this::shrink))) {
      row.add(button.enabled(this::hasSelection));
    }
    return row.add(laneButton()).visible(() -> unfolded);
  }

  /** It stays in sight while the mode is not the usual one. */
  View forGhost(View place) {
    View mode =
        Controls.segmented("editing.mode", MODES, this::mode, name -> setMode(MODES.indexOf(name)));
    // A click would leave the focus on the choice, and with it the arrows that should nudge.
    mode.on("pointerup", event -> Window.setTimeout(place.element()::focus, 0));
    return View.of(
            "div.edit-more",
            mode,
            View.of(
                "div.row",
                Controls.iconButton("editing.phaseBack", "step-back", this::stepRestOrBack),
                Controls.iconButton("editing.phaseOn", "step-forward", this::step),
                laneButton()))
        .visible(() -> unfolded || ghost.mode() != PasteMode.OVER);
  }

  private boolean hasSelection() {
    return page.status().selection() != null;
  }

  private View laneButton() {
    return button("editing.lane", lanes::toggle).state("aria-pressed", lanes::isOn);
  }

  private static View button(String key, Runnable action) {
    return Controls.button(key, action).styled("quiet");
  }

  private void step() {
    if (ghost.isShown()) {
      page.simulation().run(EditProtocol.STEP_GHOST, PackedBox.of(ghost.heldAt().box()));
    } else {
      stepPart(true);
    }
  }

  private void stepRestOrBack() {
    if (ghost.isShown()) {
      page.simulation().run(EditProtocol.STEP_GHOST_BACK);
    } else {
      stepPart(false);
    }
  }

  private void stepPart(boolean inside) {
    page.change(EditProtocol.STEP_PART, JSBoolean.valueOf(inside), "editing.crossed");
  }

  private void shrink() {
    page.simulation().run(EditProtocol.SHRINK_SELECTION);
  }

  private String mode() {
    return MODES.get(Ordinals.of(ghost.mode()));
  }

  private void setMode(int index) {
    unfolded = true;
    ghost.setMode(Ordinals.in(PasteMode.values(), index));
  }

  private void nextMode() {
    if (ghost.isShown()) {
      setMode((MODES.indexOf(mode()) + 1) % MODES.size());
      page.shell().announce(Message.of("editing.mode." + mode()));
    }
  }
}
