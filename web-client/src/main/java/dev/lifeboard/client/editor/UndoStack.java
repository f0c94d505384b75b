package dev.lifeboard.client.editor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stack of moments to go back to, which forgets the deepest beyond a count or a size. */
public final class UndoStack<T extends UndoStack.Sized<T>> {
  public static final int MOST = 500;

  private final double mostBytes;
  private final List<Entry<T>> stack = new ArrayList<>();

  /** A moment that knows the memory that it takes. */
  public interface Sized<T> {
    /** Besides what it shares with a later one, if there is one. */
    double bytesBeyond(@Nullable T later);
  }

  private static final class Entry<T> {
    final T moment;

    /** What it takes besides what it shares with the moment above it. */
    double bytes;

    Entry(T moment) {
      this.moment = moment;
    }
  }

  public UndoStack(double mostBytes) {
    this.mostBytes = mostBytes;
  }

  public boolean isEmpty() {
    return stack.isEmpty();
  }

  public void clear() {
    stack.clear();
  }

  /** The newest moment is kept whatever its size. */
  public void push(T moment) {
    if (!isEmpty()) {
      stack.get(stack.size() - 1).bytes = top().bytesBeyond(moment);
    }
    double total = moment.bytesBeyond(null);
    for (Entry<T> older : stack) {
      total += older.bytes;
    }
    while (!isEmpty() && (total > mostBytes || stack.size() >= MOST)) {
      total -= stack.remove(0).bytes;
    }
    stack.add(new Entry<>(moment));
  }

  public T top() {
    return stack.get(stack.size() - 1).moment;
  }

  public void drop() {
    stack.remove(stack.size() - 1);
  }
}
