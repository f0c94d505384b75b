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

  /** Where the {@link SquareCache} is, and where everything ends. */
  static final int CACHE = 4;

  private static final int END = 5;

  /** For each level, how far its cell is from the one being stepped, in {@link DiagramBlock}. */
  static final int OFFSETS = 6;

  /** For each level, the kinds of {@link Rule#MAX_STATES} states. */
  static final int KINDS = 16;

  static final int NODES = KINDS + 9 * Rule.MAX_STATES;

  private DiagramMemory() {}

  /**
   * Reserves at least so many words for an algorithm, zero where they are new, and the diagram.
   *
   * @param leaves whether it will step leaves, which need the cache
   */
  public static int[] reserve(
      Diagram diagram, int planes, Kernel kernel, int words, int threads, boolean leaves) {
    int before = kernel.reserve(Stepper.DATA + 1)[Stepper.DATA];
    if (words <= before) {
      return kernel.memory();
    }
    int blocks = words + NODES + diagram.size();
    int cache = blocks + threads * DiagramBlock.WORDS;
    int end = cache + (leaves ? SquareCache.WORDS : 0);
    int[] memory = kernel.reserve(end);
    if (before > 0) {
      int oldCache = memory[before + CACHE];
      int oldEnd = memory[before + END];
      System.arraycopy(memory, oldCache, memory, cache, oldEnd - oldCache);
      Arrays.fill(memory, before, Math.min(oldEnd, cache), 0);
    }
    memory[Stepper.DATA] = words;
    memory[words + PLANES] = planes;
    memory[words + LEVELS] = diagram.levels();
    memory[words + ROOT] = diagram.root();
    memory[words + BLOCKS] = blocks;
    memory[words + CACHE] = cache;
    memory[words + END] = end;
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
