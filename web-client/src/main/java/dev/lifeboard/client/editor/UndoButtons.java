package dev.lifeboard.client.editor;

import dev.lifeboard.client.canvas.ToolBar;
import dev.lifeboard.client.shell.Shortcuts;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import java.util.function.BooleanSupplier;

/** Gives Undo and Redo their buttons among the tools, and their keys. */
public final class UndoButtons {
  private UndoButtons() {}

  public static void install(
      ToolBar tools,
      Shortcuts shortcuts,
      Runnable undo,
      BooleanSupplier canUndo,
      Runnable redo,
      BooleanSupplier canRedo) {
    tools
        .view()
        .add(
            button("edit.undo", "undo-2", undo, canUndo),
            button("edit.redo", "redo-2", redo, canRedo));
    shortcuts.add("Ctrl+Z", "edit.undo", undo);
    shortcuts.add("Ctrl+Shift+Z", "edit.redo", redo);
    shortcuts.alias("Ctrl+Y", redo);
  }

  /** A truly disabled button would drop the focus of someone who had just pressed it. */
  public static View button(String key, String icon, Runnable action, BooleanSupplier useful) {
    return Controls.iconButton(key, icon, action)
        .state("aria-disabled", () -> !useful.getAsBoolean());
  }
}
