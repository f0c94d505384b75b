package dev.lifeboard.engine.kernel.diagram;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.rule.table.Diagram;
import java.util.Arrays;

/**
 * How a {@link Diagram} lies in a kernel's memory, after all that an algorithm uses: a header, the
 * nodes, and room for each thread's {@link DiagramBlock}. {@link Stepper#DATA} says where it
 * starts.
 */
public final class DiagramMemory {
  static final int PLANES = 0;
  static final int LEVELS = 1;
  static final int ROOT = 2;

  /** Where thread 0's block is. */
  static final int BLOCKS = 3;

  /** For each level, how far its cell is from the one being stepped, in {@link DiagramBlock}. */
  static final int OFFSETS = 4;

  static final int NODES = 16;

  private DiagramMemory() {}

  /** Reserves at least so many words for an algorithm, zero where they are new, and the diagram. */
  public static int[] reserve(Diagram diagram, int planes, Kernel kernel, int words, int threads) {
    int size = NODES + diagram.size() + threads * DiagramBlock.WORDS;
    int before = kernel.reserve(Stepper.DATA + 1)[Stepper.DATA];
    if (words <= before) {
      return kernel.memory();
    }
    int[] memory = kernel.reserve(words + size);
    if (before > 0) {
      Arrays.fill(memory, before, before + size, 0);
    }
    memory[Stepper.DATA] = words;
    memory[words + PLANES] = planes;
    memory[words + LEVELS] = diagram.levels();
    memory[words + ROOT] = diagram.root();
    memory[words + BLOCKS] = words + NODES + diagram.size();
    for (int level = 0; level < diagram.levels(); level++) {
      memory[words + OFFSETS + level] = diagram.dy(level) * TileLayout.ROWS + diagram.dx(level);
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
