package dev.lifeboard.engine.kernel.diagram;

/**
 * Names each 4x4 part of a pattern by its place in an open hash table, so that 16 bits stand for
 * it. A part is half a word for each of eight planes, with four bits for each row. The empty part
 * is 0.
 */
final class Parts {
  static final int NAME_BITS = 16;
  private static final int NAMES = 1 << NAME_BITS;
  private static final int PART_WORDS = 4;
  private static final int COUNT = NAMES * PART_WORDS;
  static final int WORDS = COUNT + PART_WORDS;

  private Parts() {}

  /** Callers must then zero the table, before searches grow long. */
  static boolean isCrowded(int[] memory, int table) {
    return memory[table + COUNT] > NAMES / 4 * 3;
  }

  /** Each word holds two planes. */
  static int nameOf(int[] memory, int table, int a, int b, int c, int d) {
    int sum = a * 0x2C1B3C6D + b * 0x297A2D39 + c * 0x1B873593 + d * 0x3C6EF35F;
    int name = ((sum ^ (sum >>> 15)) * 0x9E3779B1) >>> (32 - NAME_BITS);
    int at = table + name * PART_WORDS;
    int differs =
        (memory[at] ^ a) | (memory[at + 1] ^ b) | (memory[at + 2] ^ c) | (memory[at + 3] ^ d);
    return differs == 0 ? name : search(memory, table, name, a, b, c, d);
  }

  private static int search(int[] memory, int table, int first, int a, int b, int c, int d) {
    for (int name = first; ; name = (name + 1) & (NAMES - 1)) {
      int at = table + name * PART_WORDS;
      if (name != 0 && (memory[at] | memory[at + 1] | memory[at + 2] | memory[at + 3]) == 0) {
        memory[at] = a;
        memory[at + 1] = b;
        memory[at + 2] = c;
        memory[at + 3] = d;
        memory[table + COUNT]++;
      }
      if (memory[at] == a && memory[at + 1] == b && memory[at + 2] == c && memory[at + 3] == d) {
        return name;
      }
    }
  }

  /** The 16 bits of one plane. */
  static int plane(int[] memory, int table, int name, int plane) {
    return memory[table + name * PART_WORDS + (plane >> 1)] >>> (plane << 4) & 0xFFFF;
  }
}
