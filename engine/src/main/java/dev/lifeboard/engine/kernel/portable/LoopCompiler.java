package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.circuit.Op;
import java.util.List;

/** Makes the loops that {@link PortableBackend} runs over buffers of words. */
public interface LoopCompiler {
  /** Applies some gates at every index below {@code length}, each index on its own. */
  interface Loop {
    void run(int[][] buffers, int length);
  }

  /**
   * One gate of a loop. An operand is the place of an earlier gate in the loop, or {@code ~b} to
   * read buffer b as it was before the loop. A word that is given as its own neighbour has none,
   * and the cell at that edge may come out as anything.
   *
   * @param out the buffer for the result, or -1 if only later gates of the loop need it
   */
  record Gate(Op op, int a, int b, int out) {}

  /** How many gates one loop may have. */
  int mostGates();

  Loop compile(List<Gate> gates);
}
