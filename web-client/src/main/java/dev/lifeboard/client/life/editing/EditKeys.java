package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.pattern.Transform;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** Gives the selection and the ghost their keys. */
final class EditKeys {
  private static final int LEAP = 10;
  private static final String TYPING = "dialog, input[type=text], input[type=search], textarea";
  private static final String ARROW_TAKERS = "input, select, [role=slider], [role=tab]";

  private final EditingContext page;
  private final Editing editing;
  private final GhostTool ghost;
  private final Clipboard clipboard;

  EditKeys(EditingContext page, Editing editing, GhostTool ghost, Clipboard clipboard) {
    this.page = page;
    this.editing = editing;
    this.ghost = ghost;
    this.clipboard = clipboard;
  }

  void install() {
    Shortcuts shortcuts = page.shell().shortcuts();
    shortcuts.add("S", "edit.select", editing::chooseSelectTool);
    shortcuts.add("Ctrl+A", "edit.selectAll", editing::selectAll);
    shortcuts.add(">", "edit.clockwise", () -> editing.turn(Transform.CLOCKWISE));
    shortcuts.add("<", "edit.anticlockwise", () -> editing.turn(Transform.ANTICLOCKWISE));
    shortcuts.add("X", "edit.leftRight", () -> editing.turn(Transform.LEFT_RIGHT));
    shortcuts.add("Y", "edit.topBottom", () -> editing.turn(Transform.TOP_BOTTOM));
    shortcuts.add("V", "edit.invert", editing::invert);
    shortcuts.describe(() -> "Ctrl+C", "edit.copy");
    shortcuts.describe(() -> "Ctrl+X", "edit.cut");
    for (String keys : List.of("span", "nudge", "clear", "land", "drop")) {
      shortcuts.describe(() -> Texts.of("edit.keys." + keys), "edit.keys." + keys + ".does");
    }
    HTMLDocument.current().addEventListener("keydown", this::intercept, true);
  }

  /**
   * These keys mean something else, to the board or the browser, while there is nothing to edit.
   */
  private void intercept(Event event) {
    UiEvent key = UiEvent.of(event);
    boolean editable =
        (ghost.isShown() || editing.hasSelection()) && !page.canvas().cursor().isDragging();
    if (!editable || key.defaultPrevented || key.altKey || isIn(event, TYPING)) {
      return;
    }
    boolean control = key.ctrlKey || key.metaKey;
    int step = key.shiftKey ? LEAP : 1;
    if (control ? step == 1 && pressWithControl(key.key()) : press(event, key.key(), step)) {
      event.preventDefault();
      event.stopPropagation();
      Redraw.request();
    }
  }

  private boolean pressWithControl(String key) {

    boolean cut = key.equals("x") || key.equals("X");
    boolean wanted =
        (cut || key.equals("c") || key.equals("C")) && editing.hasSelection() && !hasMarkedText();
    if (wanted) {
      clipboard.copy(cut);
    }
    return wanted;
  }

  private boolean press(Event event, String key, int step) {
    int dx = key.equals("ArrowRight") ? step : key.equals("ArrowLeft") ? -step : 0;
    int dy = key.equals("ArrowDown") ? step : key.equals("ArrowUp") ? -step : 0;
    boolean lands = key.equals("Enter") || (key.equals(" ") && page.canvas().cursor().isShown());
    if (dx + dy != 0 && (ghost.isShown() || editing.isSelecting()) && !isIn(event, ARROW_TAKERS)) {
      editing.nudge(dx, dy);
    } else if (ghost.isShown() && lands && !isIn(event, "button, a, summary")) {
      ghost.land();
    } else if (ghost.isShown() && key.equals("Escape")) {
      ghost.dismiss();
    } else if (key.equals("Escape")) {
      editing.deselect();
    } else if (editing.hasSelection() && (key.equals("Delete") || key.equals("Backspace"))) {
      editing.clear();
    } else {
      return false;
    }
    return true;
  }

  private static boolean isIn(Event event, String selector) {
    return Shortcuts.isWithin(event.getTarget(), selector);
  }

  @JSBody(script = "return String(getSelection()) !== '';")
  private static native boolean hasMarkedText();
}
