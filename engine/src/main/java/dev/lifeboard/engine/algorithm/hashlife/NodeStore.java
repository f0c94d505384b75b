package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.WORDS;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import java.util.Arrays;

/** Owns the memory of HashLife's {@link Nodes}, and sizes it within a cap. */
final class NodeStore {
  private static final int FIRST_SLOTS = 1 << 14;
  private static final int GROWTH_BITS = 2;
  private static final double MAX_LOAD = 0.7;
  private static final int NODE_BYTES = 4 * (WORDS + 1);

  final Kernel kernel;
  final int planes;

  private final CompiledRule rule;
  private final int maxSlots;
  private final int maxNodes;
  private int slots;

  /** While an array grows the old one is held too, so the largest takes four fifths of the cap. */
  NodeStore(CompiledRule rule, int megabytes) {
    this.rule = rule;
    kernel = rule.newKernel();
    planes = rule.planes();
    double bytes = megabytes * 0x1p20 * 0.8;
    int slotCount = 1 << Nodes.NUMBER_BITS;
    while (slotCount / 2.0 * (4 + MAX_LOAD * NODE_BYTES) > bytes) {
      slotCount /= 2;
    }
    maxSlots = slotCount;
    maxNodes = (int) Math.min(slotCount * MAX_LOAD, (bytes - 4.0 * slotCount) / NODE_BYTES);
    while (slotCount > FIRST_SLOTS) {
      slotCount >>= GROWTH_BITS;
    }
    layOut(slotCount);
    memory()[Nodes.PLANES] = planes;
    memory()[Nodes.NEXT_NUMBER] = Nodes.FIRST_NUMBER;
  }

  int[] memory() {
    return kernel.memory();
  }

  int capacity() {
    return maxNodes / (maxSlots / slots);
  }

  /** One past the highest number of a node. */
  int end() {
    return Nodes.FIRST_NUMBER + capacity();
  }

  /** Callers check this before they make nodes. */
  int free() {
    return capacity() - memory()[Nodes.USED];
  }

  /** The most nodes that one leaf takes. */
  int nodesPerLeaf() {
    return 2 * planes - 1;
  }

  boolean canGrow() {
    return slots < maxSlots;
  }

  /**
   * Makes room for more nodes. The index is then empty, and must be filled by {@link IndexNodes}.
   */
  void grow() {
    int tags = memory()[Nodes.TAGS];
    int end = end();
    layOut(slots << GROWTH_BITS);
    System.arraycopy(memory(), tags, memory(), memory()[Nodes.TAGS], end);
  }

  /** The new tags and index lie beyond all of the old memory, so they start as zeros. */
  private void layOut(int slotCount) {
    slots = slotCount;
    int[] memory = rule.reserveForLeaves(kernel, (WORDS + 1) * end() + slots);
    memory[Nodes.TAGS] = WORDS * end();
    memory[Nodes.SLOTS] = (WORDS + 1) * end();
    memory[Nodes.SLOT_MASK] = slots - 1;
    memory[Nodes.USED] = 0;
  }

  /** Empties the index. A node that is not indexed again must have its tag cleared. */
  void clearIndex() {
    int[] memory = memory();
    Arrays.fill(memory, memory[Nodes.SLOTS], memory[Nodes.SLOTS] + slots, 0);
    memory[Nodes.NEXT_NUMBER] = Nodes.FIRST_NUMBER;
    memory[Nodes.USED] = 0;
  }
}
