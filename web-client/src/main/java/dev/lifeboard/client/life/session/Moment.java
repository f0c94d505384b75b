package dev.lifeboard.client.life.session;

import dev.lifeboard.client.editor.UndoStack;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A generation of a run as it was then recorded, and what brings back all that went with it. */
final class Moment implements UndoStack.Sized<Moment> {
  final Timeline timeline;
  final BigInteger generation;
  final List<Runnable> mementos;

  Moment(Timeline timeline, BigInteger generation, List<Runnable> mementos) {
    this.timeline = timeline;
    this.generation = generation;
    this.mementos = mementos;
  }

  @Override
  public double bytesBeyond(@Nullable Moment later) {
    return timeline.bytesBeyond(later == null ? null : later.timeline);
  }
}
