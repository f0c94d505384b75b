package dev.lifeboard.engine.algorithm.hashlife;

/**
 * HashLife's nodes in one flat array, each stored once. A node is named by the index of its first
 * word and never moves; 0 is the empty node of every level.
 *
 * <p>A leaf is 16x16: word j holds row j in its low half and row j+8 in its high half. A branch
 * holds its quadrants NW, NE, SW, SE and then the words named below.
 */
final class NodeStore {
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

  /** A node's tag is its kind, plus the colour of the last collection that reached it. */
  static final int BRANCH = 1;

  static final int LEAF = 2;
  static final int KIND = 3;

  static final int REINDEX_BATCH = 256;

  /** A slot holds a node's number, and above it bits of its hash that spare most comparisons. */
  private static final int NUMBER_BITS = 25;

  private static final int NUMBER = (1 << NUMBER_BITS) - 1;
  private static final int LEAF_SLOT = 1 << 30;
  private static final int FIRST_SLOTS = 1 << 13;
  private static final int GROWTH_BITS = 2;
  private static final int WORDS_AT_ONCE = 1 << 17;
  private static final double MAX_LOAD = 0.7;
  private static final int NODE_BYTES = 4 * WORDS + 1;

  int[] nodes;
  byte[] tags;
  int colour;
  private int[] slots;
  private final int[] batch = new int[REINDEX_BATCH + 1];
  private final int mostSlots;
  private final int mostNodes;
  private int nextNumber = 1;
  private int used = 1;
  private int[] larger = {};
  private int copied;

  /** While it grows it holds the old arrays too, so the largest take four fifths of the cap. */
  NodeStore(int megabytes) {
    double bytes = megabytes * 0x1p20 * 0.8;
    int slotCount = 1 << NUMBER_BITS;
    while (slotCount / 2.0 * (4 + MAX_LOAD * NODE_BYTES) > bytes) {
      slotCount /= 2;
    }
    mostSlots = slotCount;
    mostNodes = (int) Math.min(slotCount * MAX_LOAD, (bytes - 4.0 * slotCount) / NODE_BYTES);
    while (slotCount > FIRST_SLOTS) {
      slotCount >>= GROWTH_BITS;
    }
    slots = new int[slotCount];
    tags = new byte[mostNodes / (mostSlots / slotCount)];
    nodes = new int[tags.length * WORDS];
  }

  int capacity() {
    return tags.length;
  }

  /** Callers check this before they make nodes. */
  int free() {
    return tags.length - used;
  }

  boolean canGrow() {
    return slots.length < mostSlots;
  }

  /**
   * Copies some of the nodes to a larger array, and says whether that was the last of them. The
   * index is then empty: every node must be given to {@link #reindex}.
   */
  boolean growSome() {
    int slotCount = slots.length << GROWTH_BITS;
    if (copied == 0) {
      larger = new int[mostNodes / (mostSlots / slotCount) * WORDS];
    }
    int words = Math.min(WORDS_AT_ONCE, nodes.length - copied);
    System.arraycopy(nodes, copied, larger, copied, words);
    copied += words;
    if (copied < nodes.length) {
      return false;
    }
    copied = 0;
    nodes = larger;
    byte[] oldTags = tags;
    tags = new byte[nodes.length / WORDS];
    System.arraycopy(oldTags, 0, tags, 0, oldTags.length);
    slots = new int[slotCount];
    used = 1;
    return true;
  }

  /** Likewise; a node that is not indexed again must have its tag cleared. */
  void clearIndex() {
    slots = new int[slots.length];
    nextNumber = 1;
    used = 1;
  }

  /** Indexes the tagged nodes among up to {@link #REINDEX_BATCH} numbers. */
  void reindex(int from, int to) {
    int[] words = nodes;
    int[] index = slots;
    int[] hashes = batch;
    int mask = index.length - 1;
    for (int number = from, at = from * WORDS; number < to; number++, at += WORDS) {
      int kind = tags[number] & KIND;
      hashes[number - from] =
          kind == BRANCH
              ? hash(words[at], words[at + 1], words[at + 2], words[at + 3])
              : kind == LEAF ? leafHash(words, at) | LEAF_SLOT : 0;
    }
    // As in prefetch: a loop that does nothing else waits for many slots at once.
    int read = 0;
    for (int place = 0; place < to - from; place++) {
      read ^= index[hashes[place] & mask];
    }
    hashes[REINDEX_BATCH] = read;
    for (int number = from; number < to; number++) {
      if (tags[number] != 0) {
        int hash = hashes[number - from];
        int slot = hash & mask;
        while (index[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        index[slot] = (hash & ~NUMBER) | number;
        used++;
      }
    }
  }

  /**
   * Reads the memory that finding this branch will most likely need. With no test on what it reads,
   * several calls in a row wait for the memory together, where several searches would wait in turn.
   */
  int prefetch(int nw, int ne, int sw, int se) {
    int hash = hash(nw, ne, sw, se);
    int entry = slots[hash & (slots.length - 1)];
    int ifLikely = (((entry ^ hash) >>> NUMBER_BITS) - 1) >> 31;
    return nodes[(entry & NUMBER & ifLikely) << 3];
  }

  int branch(int nw, int ne, int sw, int se) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    int[] words = nodes;
    int[] index = slots;
    int hash = hash(nw, ne, sw, se);
    int mask = index.length - 1;
    int slot = hash & mask;
    for (int entry = index[slot]; entry != 0; entry = index[slot]) {
      if ((entry ^ hash) >> NUMBER_BITS == 0) {
        int at = (entry & NUMBER) << 3;
        if (words[at] == nw && words[at + 1] == ne && words[at + 2] == sw && words[at + 3] == se) {
          return at;
        }
      }
      slot = (slot + 1) & mask;
    }
    int number = allocate(BRANCH);
    index[slot] = (hash & ~NUMBER) | number;
    int at = number << 3;
    words[at] = nw;
    words[at + 1] = ne;
    words[at + 2] = sw;
    words[at + 3] = se;
    words[at + RESULT] = UNKNOWN;
    words[at + OTHER_STEP] = 0;
    return at;
  }

  /** The leaf with these eight words. */
  int leaf(int[] rows) {
    if ((rows[0] | rows[1] | rows[2] | rows[3] | rows[4] | rows[5] | rows[6] | rows[7]) == 0) {
      return 0;
    }
    int[] words = nodes;
    int[] index = slots;
    int hash = leafHash(rows, 0) | LEAF_SLOT;
    int mask = index.length - 1;
    int slot = hash & mask;
    for (int entry = index[slot]; entry != 0; entry = index[slot]) {
      if ((entry ^ hash) >> NUMBER_BITS == 0) {
        int at = (entry & NUMBER) << 3;
        int difference = 0;
        for (int word = 0; word < WORDS; word++) {
          difference |= words[at + word] ^ rows[word];
        }
        if (difference == 0) {
          return at;
        }
      }
      slot = (slot + 1) & mask;
    }
    int number = allocate(LEAF);
    index[slot] = (hash & ~NUMBER) | number;
    int at = number << 3;
    for (int word = 0; word < WORDS; word++) {
      words[at + word] = rows[word];
    }
    return at;
  }

  /** Lays four leaves out as the 32 rows of a block. */
  void toBlock(int nw, int ne, int sw, int se, int[] block) {
    int[] words = nodes;
    for (int j = 0; j < WORDS; j++) {
      int west = words[nw + j];
      int east = words[ne + j];
      block[j] = (west & 0xFFFF) | east << 16;
      block[j + 8] = west >>> 16 | (east & 0xFFFF0000);
      west = words[sw + j];
      east = words[se + j];
      block[j + 16] = (west & 0xFFFF) | east << 16;
      block[j + 24] = west >>> 16 | (east & 0xFFFF0000);
    }
  }

  private int allocate(int kind) {
    int number = nextNumber;
    while (tags[number] != 0) {
      number++;
    }
    tags[number] = (byte) (kind | colour);
    nextNumber = number + 1;
    used++;
    return number;
  }

  /** Thirty bits, which a JavaScript engine passes around without boxing. */
  private static int hash(int a, int b, int c, int d) {
    int sum = a * 0x2C1B3C6D + b * 0x297A2D39 + c * 0x1B873593 + d * 0x3C6EF35F;
    sum = (sum ^ sum >>> 15) * 0x9E3779B1;
    return (sum ^ sum >>> 14) & 0x3FFFFFFF;
  }

  /** A product carries a word's high bits nowhere, so each step folds them down. */
  private static int leafHash(int[] words, int at) {
    int even = 0;
    int odd = 0;
    for (int word = at; word < at + WORDS; word += 2) {
      even = (even ^ words[word]) * 0x2C1B3C6D;
      odd = (odd ^ words[word + 1]) * 0x297A2D39;
      even ^= even >>> 15;
      odd ^= odd >>> 15;
    }
    int sum = (even + odd * 3) * 0x9E3779B1;
    return (sum ^ sum >>> 14) & 0x3FFFFFFF;
  }
}
