package dev.lifeboard.client.life.session;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A stack of moments to go back to, which forgets the deepest beyond a count or a size. */
final class UndoStack {
  static final int MOST = 500;

  private final double mostBytes;
  private final List<Moment> stack = new ArrayList<>();

  /** A generation of a run as it was then recorded, and what brings back all that went with it. */
  static final class Moment {
    final Timeline timeline;
    final BigInteger generation;
    final List<Runnable> mementos;

    /** What it takes besides what it shares with the moment above it. */
    private double bytes;

    Moment(Timeline timeline, BigInteger generation, List<Runnable> mementos) {
      this.timeline = timeline;
      this.generation = generation;
      this.mementos = mementos;
    }
  }

  UndoStack(double mostBytes) {
    this.mostBytes = mostBytes;
  }

  boolean isEmpty() {
    return stack.isEmpty();
  }

  void clear() {
    stack.clear();
  }

  /** The newest moment is kept whatever its size. */
  void push(Moment moment) {
    if (!isEmpty()) {
      top().bytes = top().timeline.bytesBeyond(moment.timeline);
    }
    double total = moment.timeline.bytesBeyond(null);
    for (Moment older : stack) {
      total += older.bytes;
    }
    while (!isEmpty() && (total > mostBytes || stack.size() >= MOST)) {
      total -= stack.remove(0).bytes;
    }
    stack.add(moment);
  }

  Moment top() {
    return stack.get(stack.size() - 1);
  }

  void drop() {
    stack.remove(stack.size() - 1);
  }
}
