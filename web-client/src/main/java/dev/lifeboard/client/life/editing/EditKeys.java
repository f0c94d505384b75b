package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.editor.PieceKeys;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Texts;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;

/** Gives the selection its keys, and lists them with the ghost's. */
final class EditKeys {
  private final EditingContext page;
  private final Editing editing;
  private final Clipboard clipboard;

  EditKeys(EditingContext page, Editing editing, Clipboard clipboard) {
    this.page = page;
    this.editing = editing;
    this.clipboard = clipboard;
  }

  void install() {
    Shortcuts shortcuts = page.shell().shortcuts();
    shortcuts.add("S", "edit.select", editing::chooseSelectTool);
    shortcuts.add("Ctrl+A", "edit.selectAll", editing::selectAll);
    PieceKeys.addTurns(shortcuts, editing::turn, PieceKeys.PIECE, editing::hasPiece);
    shortcuts.add("V", "edit.invert", editing::invert);
    shortcuts.describe(() -> "Ctrl+C", "edit.copy");
    shortcuts.describe(() -> "Ctrl+X", "edit.cut");
    for (String keys : List.of("span", "nudge", "clear", "land", "drop")) {
      shortcuts.describe(() -> Texts.of("edit.keys." + keys), "edit.keys." + keys + ".does");
    }
    PieceKeys.intercept(page.canvas(), event -> editing.hasSelection() && press(event));
  }

  private boolean pressWithControl(String key) {

    boolean cut = key.equals("x") || key.equals("X");
    boolean wanted = (cut || key.equals("c") || key.equals("C")) && !hasMarkedText();
    if (wanted) {
      clipboard.copy(cut);
    }
    return wanted;
  }

  private boolean press(Event event) {
    String key = UiEvent.of(event).key();
    if (PieceKeys.hasControl(event)) {
      return !UiEvent.of(event).shiftKey && pressWithControl(key);
    }
    if (key.equals("Escape")) {
      editing.deselect();
    } else if (key.equals("Delete") || key.equals("Backspace")) {
      editing.clear();
    } else {
      return editing.isSelecting() && PieceKeys.nudge(event, editing::nudge);
    }
    return true;
  }

  @JSBody(script = "return String(getSelection()) !== '';")
  private static native boolean hasMarkedText();
}
