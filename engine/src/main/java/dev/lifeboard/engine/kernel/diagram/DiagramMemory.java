package dev.lifeboard.engine.kernel.diagram;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.table.Diagram;
import java.util.Arrays;

/**
 * How a {@link Diagram} lies in a kernel's memory, after all that an algorithm uses: a header, the
 * nodes, room for each thread's {@link DiagramBlock}, and for HashLife a {@link SquareCache}.
 * {@link Stepper#DATA} says where it starts.
 */
public final class DiagramMemory {
  static final int PLANES = 0;
  static final int LEVELS = 1;
  static final int ROOT = 2;

  /** Where thread 0's block is. */
  static final int BLOCKS = 3;

  /** Where the {@link SquareCache} is, and the power of two that is its number of entries. */
  static final int CACHE = 4;

  static final int CACHE_BITS = 5;

  /** For each level, how far its cell is from the one being stepped, in {@link DiagramBlock}. */
  static final int OFFSETS = 6;

  /** For each level, the kinds of {@link Rule#MAX_STATES} states. */
  static final int KINDS = 16;

  static final int NODES = KINDS + 9 * Rule.MAX_STATES;

  /** The cache is about as large as HashLife's own memory, up to this. */
  private static final int MAX_CACHE_BITS = 18;

  private DiagramMemory() {}

  /**
   * Reserves at least so many words for an algorithm, zero where they are new, and the diagram.
   *
   * @param threads that will step rows or tiles; 0 for a kernel that steps leaves
   */
  public static int[] reserve(Diagram diagram, int planes, Kernel kernel, int words, int threads) {
    int before = kernel.reserve(Stepper.DATA + 1)[Stepper.DATA];
    if (words <= before) {
      return kernel.memory();
    }
    int entryWords = SquareCache.entryWords(planes);
    if (before > 0) {
      int[] old = kernel.memory();
      Arrays.fill(
          old,
          before,
          old[before + CACHE]
              + SquareCache.WORKING_WORDS
              + (entryWords << old[before + CACHE_BITS]),
          0);
    }
    int blocks = words + NODES + diagram.size();
    int cache = blocks + Math.max(1, threads) * DiagramBlock.WORDS;
    int bits =
        threads > 0
            ? 0
            : Math.min(MAX_CACHE_BITS, 32 - Integer.numberOfLeadingZeros(words / entryWords));
    int[] memory = kernel.reserve(cache + SquareCache.WORKING_WORDS + (entryWords << bits));
    memory[Stepper.DATA] = words;
    memory[words + PLANES] = planes;
    memory[words + LEVELS] = diagram.levels();
    memory[words + ROOT] = diagram.root();
    memory[words + BLOCKS] = blocks;
    memory[words + CACHE] = cache;
    memory[words + CACHE_BITS] = bits;
    for (int level = 0; level < diagram.levels(); level++) {
      memory[words + OFFSETS + level] = diagram.dy(level) * TileLayout.ROWS + diagram.dx(level);
      for (int state = 0; state < diagram.states(); state++) {
        memory[words + KINDS + level * Rule.MAX_STATES + state] = diagram.kindOf(level, state);
      }
    }
    diagram.copyTo(memory, words + NODES);
    return memory;
  }

  static int planes(int[] memory) {
    return memory[memory[Stepper.DATA] + PLANES];
  }

  static int blockOf(int[] memory, int thread) {
    return memory[memory[Stepper.DATA] + BLOCKS] + thread * DiagramBlock.WORDS;
  }
}
