package dev.lifeboard.client.battle.session;

import dev.lifeboard.client.editor.UndoStack;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.Setup;
import org.jspecify.annotations.Nullable;

/** Keeps the moments to which Undo and Redo take a battle. */
final class BattleHistory {
  private static final double MAX_BYTES = 64e6;

  private final UndoStack<Moment> past = new UndoStack<>(MAX_BYTES);
  private final UndoStack<Moment> future = new UndoStack<>(MAX_BYTES);

  /** Whether the last change was to a name, which is one step of Undo however long it is. */
  private boolean renaming;

  /** A start, with its battle as far as that was fought. */
  record Moment(
      Setup start, Battle battle, Populations populations, Origin origin, int piece, int edits)
      implements UndoStack.Sized<Moment> {
    /** A battle holds six boards of two bits a cell, and a little else. */
    @Override
    public double bytesBeyond(@Nullable Moment later) {
      return 1.5 * start.armies().width() * start.armies().height() + 8 * populations.size();
    }
  }

  void beforeChange(Moment now) {
    past.push(now);
    future.clear();
    renaming = false;
  }

  void beforeRenaming(Moment now) {
    if (!renaming) {
      beforeChange(now);
    }
    renaming = true;
  }

  boolean canUndo() {
    return !past.isEmpty();
  }

  boolean canRedo() {
    return !future.isEmpty();
  }

  /** Takes the present moment, and gives the one before it, or null if there is none. */
  @Nullable Moment undo(Moment now) {
    return shift(past, future, now);
  }

  @Nullable Moment redo(Moment now) {
    return shift(future, past, now);
  }

  void clear() {
    past.clear();
    future.clear();
    renaming = false;
  }

  private @Nullable Moment shift(UndoStack<Moment> from, UndoStack<Moment> to, Moment now) {
    if (from.isEmpty()) {
      return null;
    }
    Moment there = from.top();
    from.drop();
    to.push(now);
    renaming = false;
    return there;
  }
}
