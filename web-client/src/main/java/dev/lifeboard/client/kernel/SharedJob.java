package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.Slices;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * The words, in a buffer that threads share, by which a {@link HelperPool} hands out one run of a
 * routine at a time. A slice that is on offer holds the number of the {@link HelperOrder} that it
 * is for, and a thread takes it by swapping that for 0. So a helper that is behind can take
 * nothing.
 */
final class SharedJob {
  /** The number of the latest order. */
  private static final int ORDER = 0;

  /** Counts the runs, for helpers to wait on. */
  private static final int RUN = 1;

  /** The routine's place among the module's exports. */
  private static final int ROUTINE = 2;

  private static final int FROM = 3;
  private static final int LENGTH = 4;
  private static final int SHARERS = 5;

  /** A bit for each thread that has done a slice of this order. */
  private static final int WORKED = 6;

  private static final int UNFINISHED = 16;
  private static final int SLICES = 32;

  /** Runs come about as often as a thread can be woken, so a waiting one first looks this often. */
  private static final int SPINS = 20_000;

  final Int32Array words;

  SharedJob(Int32Array words) {
    this.words = words;
  }

  static SharedJob forThreads(int threads) {
    return new SharedJob(newWords(SLICES + Slices.count(threads)));
  }

  void announce(int order) {
    store(words, WORKED, 1);
    store(words, ORDER, order);
  }

  int order() {
    return load(words, ORDER);
  }

  int run() {
    return load(words, RUN);
  }

  int threadsThatWorked() {
    return Integer.bitCount(load(words, WORKED));
  }

  void offer(int routine, int from, int to, int sharers) {
    words.set(ROUTINE, routine);
    words.set(FROM, from);
    words.set(LENGTH, to - from);
    words.set(SHARERS, sharers);
    store(words, UNFINISHED, Slices.count(sharers));
    for (int slice = 0, order = order(); slice < Slices.count(sharers); slice++) {
      store(words, SLICES + slice, order);
    }
    add(words, RUN, 1);
    wake(words, RUN);
  }

  /** Does the slices of an order that nobody has taken. */
  void work(JSArray<JSObject> routines, int order, int thread) {
    int sharers = load(words, SHARERS);
    for (int turn = 0; thread < sharers && turn < Slices.count(sharers); turn++) {
      int slice = Slices.taken(thread, turn, sharers);
      if (load(words, SLICES + slice) == order && take(words, SLICES + slice, order)) {
        // Only now is it certain which run these words describe.
        call(routines.get(words.get(ROUTINE)), startOf(slice), startOf(slice + 1), thread);
        if ((words.get(WORKED) >> thread & 1) == 0) {
          add(words, WORKED, 1 << thread);
        }
        if (add(words, UNFINISHED, -1) == 1 && thread != 0) {
          wake(words, UNFINISHED);
        }
      }
    }
  }

  private int startOf(int slice) {
    return words.get(FROM) + Slices.start(slice, words.get(LENGTH), words.get(SHARERS));
  }

  /** Returns false if no slice was finished for this long. */
  boolean awaitEnd(int millis) {
    for (int left = load(words, UNFINISHED); left > 0; left = load(words, UNFINISHED)) {
      if (!awaitChange(UNFINISHED, left, millis)) {
        return false;
      }
    }
    return true;
  }

  /** Returns false if no run came after this one for so long. */
  boolean awaitRunAfter(int run, int millis) {
    return awaitChange(RUN, run, millis);
  }

  private boolean awaitChange(int word, int value, int millis) {
    for (int spin = 0; spin < SPINS; spin++) {
      if (load(words, word) != value) {
        return true;
      }
    }
    // It may also be woken by a late call that was meant for an earlier run.
    boolean timedOut = false;
    while (!timedOut && load(words, word) == value) {
      timedOut = sleep(words, word, value, millis);
    }
    return load(words, word) != value;
  }

  @JSBody(params = "length", script = "return new Int32Array(new SharedArrayBuffer(4 * length));")
  private static native Int32Array newWords(int length);

  @JSBody(
      params = {"routine", "a", "b", "thread"},
      script = "routine(a, b, thread);")
  private static native void call(JSObject routine, int a, int b, int thread);

  @JSBody(
      params = {"words", "at"},
      script = "return Atomics.load(words, at);")
  private static native int load(Int32Array words, int at);

  @JSBody(
      params = {"words", "at", "value"},
      script = "Atomics.store(words, at, value);")
  private static native void store(Int32Array words, int at, int value);

  /** Gives the value from before. */
  @JSBody(
      params = {"words", "at", "amount"},
      script = "return Atomics.add(words, at, amount);")
  private static native int add(Int32Array words, int at, int amount);

  @JSBody(
      params = {"words", "at", "order"},
      script = "return Atomics.compareExchange(words, at, order, 0) === order;")
  private static native boolean take(Int32Array words, int at, int order);

  @JSBody(
      params = {"words", "at", "value", "millis"},
      script = "return Atomics.wait(words, at, value, millis) === 'timed-out';")
  private static native boolean sleep(Int32Array words, int at, int value, int millis);

  @JSBody(
      params = {"words", "at"},
      script = "Atomics.notify(words, at);")
  private static native void wake(Int32Array words, int at);
}
