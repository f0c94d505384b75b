package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.message.InputException;

/** Makes nodes so that equal squares are one object, which is what keeps repetition cheap. */
public final class NodePool {
  static final int UNLIMITED = Integer.MAX_VALUE;

  /**
   * Roughly what a node takes on the JVM, with its slot here, and what each plane of a leaf adds.
   */
  private static final int NODE_BYTES = 104;

  private static final int PLANE_BYTES = 4 * Node.LEAF_SIDE;

  private final int mostMegabytes;
  private Node[] slots = new Node[64];

  /** Kept so that growing reads no node, and so never pauses for long. */
  private int[] hashes = new int[slots.length];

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
    int hash = node.partsHash();
    int slot = slotOf(node, hash);
    if (slots[slot] != null) {
      return slots[slot];
    }
    bytes += NODE_BYTES + (node.isLeaf() ? node.planes() * PLANE_BYTES : 0);
    if (bytes > mostMegabytes * 0x1p20) {
      throw new InputException("pattern.tooIntricate", mostMegabytes);
    }
    slots[slot] = node;
    hashes[slot] = hash;
    if (++size * 2 > slots.length) {
      grow();
    }
    return node;
  }

  private int slotOf(Node node, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != null && !(hashes[slot] == hash && slots[slot].sameParts(node))) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    Node[] old = slots;
    int[] oldHashes = hashes;
    slots = new Node[old.length * 2];
    hashes = new int[slots.length];
    for (int at = 0; at < old.length; at++) {
      if (old[at] != null) {
        int slot = slotOf(old[at], oldHashes[at]);
        slots[slot] = old[at];
        hashes[slot] = oldHashes[at];
      }
    }
  }
}
