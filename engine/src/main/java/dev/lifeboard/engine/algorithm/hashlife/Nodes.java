package dev.lifeboard.engine.algorithm.hashlife;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.pattern.Node;

/**
 * How HashLife's nodes lie in a kernel's memory, and how one is found there or added. Each is
 * stored once, is named by the place of its first word and never moves; 0 is the empty node of
 * every level.
 *
 * <p>A node is half a cache line. It is one plane of a 16x16 leaf, or else a branch: its quadrants
 * NW, NE, SW, SE and then the words named below. A leaf of several planes is a chain of branches,
 * each of which holds two planes, the rest of the chain, and {@link #CHAIN}.
 *
 * <p>After the nodes comes a tag for each, and then the index, an open hash table of slots.
 */
final class Nodes {
  static final int LEAF_LEVEL = 4;
  static final int WORDS = 8;

  /** The branch's centre after the longest step that its size allows, or {@link #UNKNOWN}. */
  static final int RESULT = 4;

  /** Its centre after some other step, which {@link #OTHER_STEP} names; 0 there means none. */
  static final int OTHER_RESULT = 5;

  static final int OTHER_STEP = 6;

  /** Free for {@link NodeConverter} to use. */
  static final int NOTE = 7;

  static final int UNKNOWN = -1;

  /** No node, so that a link of a chain is never taken for a square. */
  private static final int CHAIN = -1;

  /** A tag is 0, or the node's kind plus the colour of the last collection that reached it. */
  static final int BRANCH = 1;

  static final int LEAF = 2;
  static final int KIND = 3;

  // The words after the empty node describe the rest.
  static final int PLANES = WORDS;
  static final int TAGS = PLANES + 1;
  static final int SLOTS = TAGS + 1;
  static final int SLOT_MASK = SLOTS + 1;
  static final int NEXT_NUMBER = SLOT_MASK + 1;
  static final int USED = NEXT_NUMBER + 1;
  static final int COLOUR = USED + 1;

  /** Only written, so that compilers keep the reads that feed it. */
  static final int PREFETCHED = Stepper.DATA + 1;

  /** The words from here to {@link #SQUARE} are the recursion's. */
  static final int END_OF_HEADER = PREFETCHED + 1;

  private static final int MAX_PLANES = 10;

  /** For each plane, the four leaves of a square. */
  static final int SQUARE = 24;

  /** For each plane, the words of a leaf that is not stored yet. */
  static final int NEW_LEAF = SQUARE + 4 * MAX_PLANES;

  /** A list for one routine at a time, with room for 16 words at every level of a tree. */
  static final int SCRATCH = NEW_LEAF + WORDS * MAX_PLANES;

  /** A node's number is its place over {@link #WORDS}. */
  static final int FIRST_NUMBER = (SCRATCH + 16 * Node.MAX_LEVEL) / WORDS;

  /** A slot holds a node's number, and above it bits of its hash that spare most comparisons. */
  static final int NUMBER_BITS = 25;

  static final int NUMBER = (1 << NUMBER_BITS) - 1;

  private static final int LEAF_SLOT = 1 << 30;

  private Nodes() {}

  static int branch(int[] memory, int nw, int ne, int sw, int se) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    int hash = hash(nw, ne, sw, se);
    for (int probe = hash; ; probe++) {
      int slot = memory[SLOTS] + (probe & memory[SLOT_MASK]);
      int entry = memory[slot];
      if (entry == 0) {
        int at = allocate(memory, BRANCH, slot, hash);
        memory[at] = nw;
        memory[at + 1] = ne;
        memory[at + 2] = sw;
        memory[at + 3] = se;
        memory[at + RESULT] = UNKNOWN;
        memory[at + OTHER_STEP] = 0;
        return at;
      }
      int at = (entry & NUMBER) * WORDS;
      if ((entry ^ hash) >> NUMBER_BITS == 0
          && memory[at] == nw
          && memory[at + 1] == ne
          && memory[at + 2] == sw
          && memory[at + 3] == se) {
        return at;
      }
    }
  }

  /**
   * Reads the memory that finding this branch will most likely need. With no test on what it reads,
   * several calls in a row wait for the memory together, where several searches would wait in turn.
   */
  static int prefetch(int[] memory, int nw, int ne, int sw, int se) {
    int hash = hash(nw, ne, sw, se);
    int entry = memory[memory[SLOTS] + (hash & memory[SLOT_MASK])];
    int ifLikely = (((entry ^ hash) >>> NUMBER_BITS) - 1) >> 31;
    return memory[(entry & NUMBER & ifLikely) * WORDS];
  }

  /** The leaf whose planes are at {@link #NEW_LEAF}. */
  static int newLeaf(int[] memory) {
    int planes = memory[PLANES];
    if (planes == 1) {
      return plane(memory, NEW_LEAF);
    }
    int chain = 0;
    for (int plane = (planes - 1) & -2; plane >= 0; plane -= 2) {
      int first = plane(memory, NEW_LEAF + plane * WORDS);
      int second = plane + 1 < planes ? plane(memory, NEW_LEAF + (plane + 1) * WORDS) : 0;
      chain = (first | second | chain) == 0 ? 0 : branch(memory, first, second, chain, CHAIN);
    }
    return chain;
  }

  /** Puts the planes of four leaves at {@link #SQUARE}. */
  static void layOut(int[] memory, int nw, int ne, int sw, int se) {
    memory[SQUARE] = nw;
    memory[SQUARE + 1] = ne;
    memory[SQUARE + 2] = sw;
    memory[SQUARE + 3] = se;
    int planes = memory[PLANES];
    for (int quadrant = 0; planes > 1 && quadrant < 4; quadrant++) {
      int chain = memory[SQUARE + quadrant];
      for (int plane = 0; plane < planes; plane += 2, chain = memory[chain + 2]) {
        memory[SQUARE + 4 * plane + quadrant] = memory[chain];
        memory[SQUARE + 4 * plane + 4 + quadrant] = memory[chain + 1];
      }
    }
  }

  /** The node with the eight words that start at {@code from}. */
  private static int plane(int[] memory, int from) {
    if (differences(memory, from, 0) == 0) {
      return 0;
    }
    int hash = planeHash(memory, from);
    for (int probe = hash; ; probe++) {
      int slot = memory[SLOTS] + (probe & memory[SLOT_MASK]);
      int entry = memory[slot];
      if (entry == 0) {
        int at = allocate(memory, LEAF, slot, hash);
        for (int word = 0; word < WORDS; word++) {
          memory[at + word] = memory[from + word];
        }
        return at;
      }
      int at = (entry & NUMBER) * WORDS;
      if ((entry ^ hash) >> NUMBER_BITS == 0 && differences(memory, from, at) == 0) {
        return at;
      }
    }
  }

  private static int differences(int[] memory, int a, int b) {
    return (memory[a] ^ memory[b])
        | (memory[a + 1] ^ memory[b + 1])
        | (memory[a + 2] ^ memory[b + 2])
        | (memory[a + 3] ^ memory[b + 3])
        | (memory[a + 4] ^ memory[b + 4])
        | (memory[a + 5] ^ memory[b + 5])
        | (memory[a + 6] ^ memory[b + 6])
        | (memory[a + 7] ^ memory[b + 7]);
  }

  private static int allocate(int[] memory, int kind, int slot, int hash) {
    int number = memory[NEXT_NUMBER];
    while (memory[memory[TAGS] + number] != 0) {
      number++;
    }
    memory[memory[TAGS] + number] = kind | memory[COLOUR];
    memory[NEXT_NUMBER] = number + 1;
    memory[USED]++;
    memory[slot] = (hash & ~NUMBER) | number;
    return number * WORDS;
  }

  /** The hash of a stored node of either kind. */
  static int hashOf(int[] memory, int at, int kind) {
    return kind == LEAF
        ? planeHash(memory, at)
        : hash(memory[at], memory[at + 1], memory[at + 2], memory[at + 3]);
  }

  /** Thirty bits, which a JavaScript engine passes around without boxing. */
  private static int hash(int a, int b, int c, int d) {
    int sum = a * 0x2C1B3C6D + b * 0x297A2D39 + c * 0x1B873593 + d * 0x3C6EF35F;
    sum = (sum ^ sum >>> 15) * 0x9E3779B1;
    return (sum ^ sum >>> 14) & 0x3FFFFFFF;
  }

  private static int planeHash(int[] memory, int at) {
    return LEAF_SLOT
        | hash(
            mixed(memory[at], memory[at + 1]),
            mixed(memory[at + 2], memory[at + 3]),
            mixed(memory[at + 4], memory[at + 5]),
            mixed(memory[at + 6], memory[at + 7]));
  }

  /** A product carries a word's high bits nowhere, so they are folded down first. */
  private static int mixed(int a, int b) {
    int sum = (a ^ a >>> 16) * 0x85EBCA6B + (b ^ b >>> 15) * 0xC2B2AE35;
    return sum ^ sum >>> 16;
  }
}
