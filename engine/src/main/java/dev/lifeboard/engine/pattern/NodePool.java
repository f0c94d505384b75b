package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.message.InputException;

/** Makes nodes so that equal squares are one object, which is what keeps repetition cheap. */
public final class NodePool {
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /**
   * Roughly what a node takes on the JVM, with its slot here, and what each plane of a leaf adds.
   */
  private static final int NODE_BYTES = 88;

  private static final int PLANE_BYTES = 4 * Node.LEAF_SIDE;

  private final int mostMegabytes;
  private Node[] slots = new Node[64];
  private int size;
  private double bytes;

  NodePool() {
    this(UNLIMITED);
  }

  /** A pool that throws {@link InputException} once its nodes take more memory than this. */
  public NodePool(int mostMegabytes) {
    this.mostMegabytes = mostMegabytes;
  }

  public Node leaf(int[] words) {
    return shared(Node.leaf(words));
  }

  public Node branch(Node nw, Node ne, Node sw, Node se) {
    return shared(Node.branch(nw, ne, sw, se));
  }

  private Node shared(Node node) {
    if (node.isEmpty()) {
      return node;
    }
    int slot = slotOf(node);
    if (slots[slot] != null) {
      return slots[slot];
    }
    bytes += NODE_BYTES + (node.isLeaf() ? node.planes() * PLANE_BYTES : 0);
    if (bytes > mostMegabytes * 0x1p20) {
      throw new InputException("pattern.tooIntricate", mostMegabytes);
    }
    slots[slot] = node;
    if (++size * 2 > slots.length) {
      grow();
    }
    return node;
  }

  private int slotOf(Node node) {
    int mask = slots.length - 1;
    int slot = node.partsHash() & mask;
    while (slots[slot] != null && !slots[slot].sameParts(node)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    Node[] old = slots;
    slots = new Node[old.length * 2];
    for (Node node : old) {
      if (node != null) {
        slots[slotOf(node)] = node;
      }
    }
  }
}
