package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Routine;
import java.util.Arrays;
import org.teavm.jso.JSObject;

/**
 * The one user of a WebAssembly memory. Such a memory never shrinks, so each universe has its own,
 * which goes when the universe does. It may also be lent the one that {@link HelperPool} shares.
 */
final class WasmKernel implements Kernel {
  private static final double PATCH_COST = 1.5;

  final WasmRule rule;

  private WebAssembly.Memory memory = WebAssembly.newMemory();
  private JSObject routines;

  /** How many of the {@link RoutineModules} are linked to its own memory. */
  private int linked = 1;

  private int[] words = {};

  /** How many of the words are in use. */
  private int length;

  /** Up to here, a lent memory may hold what an earlier kernel left. */
  private int dirty;

  WasmKernel(WasmRule rule) {
    this.rule = rule;
    routines = WebAssembly.link(RoutineModules.get(0), rule.forOwnMemory(), memory);
  }

  @Override
  public int[] memory() {
    return words;
  }

  JSObject routines() {
    return routines;
  }

  int length() {
    return length;
  }

  @Override
  public int[] reserve(int wanted) {
    if (wanted > length) {
      words = WebAssembly.reserve(memory, wanted);
      Arrays.fill(words, Math.min(length, dirty), Math.min(wanted, dirty), 0);
      length = wanted;
    }
    return words;
  }

  void moveToShared(WebAssembly.Memory shared, JSObject sharedRoutines) {
    moveTo(shared, sharedRoutines, rule.forSharedMemory());
  }

  void moveToOwn() {
    moveTo(WebAssembly.newMemory(), RoutineModules.get(0), rule.forOwnMemory());
    linked = 1;
  }

  private void moveTo(WebAssembly.Memory next, JSObject routinesModule, JSObject stepper) {
    int used = WebAssembly.reserve(next, 0).length;
    int[] moved = WebAssembly.reserve(next, length);
    routines = WebAssembly.link(routinesModule, stepper, next);
    System.arraycopy(words, 0, moved, 0, length);
    memory = next;
    words = moved;
    dirty = used;
  }

  @Override
  public int run(Routine routine, int a, int b, int thread) {
    String name = routine.getClass().getName();
    for (; !WebAssembly.has(routines, name); linked++) {
      JSObject more = WebAssembly.link(RoutineModules.get(linked), rule.forOwnMemory(), memory);
      routines = WebAssembly.joined(routines, more);
    }
    return WebAssembly.run(routines, name, a, b, thread);
  }

  @Override
  public int tileWordOf(int row) {
    return rule.tileWordOf.applyAsInt(row);
  }

  @Override
  public double patchCost() {
    return PATCH_COST;
  }
}
