package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.KIND;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.WORDS;

import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Enters into the index the tagged nodes in a range of up to {@link #BATCH} numbers. */
final class IndexNodes implements Routine {
  static final int BATCH = 1024;

  @Override
  public int run(int[] memory, Stepper stepper, int first, int end, int thread) {
    int slots = memory[Nodes.SLOTS];
    int mask = memory[Nodes.SLOT_MASK];
    int tags = memory[Nodes.TAGS];
    int hashes = Nodes.SCRATCH - first;
    for (int number = first; number < end; number++) {
      int kind = memory[tags + number] & KIND;
      memory[hashes + number] = kind == 0 ? 0 : Nodes.hashOf(memory, number * WORDS, kind);
    }
    // A loop that does nothing else waits for many slots at once.
    int read = 0;
    for (int number = first; number < end; number++) {
      read ^= memory[slots + (memory[hashes + number] & mask)];
    }
    memory[Nodes.PREFETCHED] = read;
    for (int number = first; number < end; number++) {
      if (memory[tags + number] != 0) {
        int hash = memory[hashes + number];
        int slot = hash & mask;
        while (memory[slots + slot] != 0) {
          slot = (slot + 1) & mask;
        }
        memory[slots + slot] = (hash & ~Nodes.NUMBER) | number;
        memory[Nodes.USED]++;
      }
    }
    return 0;
  }
}
