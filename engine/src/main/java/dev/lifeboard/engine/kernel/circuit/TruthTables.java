package dev.lifeboard.engine.kernel.circuit;

/** Set operations on truth tables, in which each bit is one case. */
final class TruthTables {
  private TruthTables() {}

  static int[] combine(Op op, int[] a, int[] b) {
    return combine(op, a, b, new int[a.length]);
  }

  static int[] combine(Op op, int[] a, int[] b, int[] result) {
    // Each gate is the XOR of some of a, b and their AND, which keeps the choice out of the loop.
    int ofA = op.apply(-1, 0);
    int ofB = op.apply(0, -1);
    int ofBoth = op.apply(-1, -1) ^ ofA ^ ofB;
    for (int word = 0; word < result.length; word++) {
      result[word] = (a[word] & ofA) ^ (b[word] & (ofB ^ (a[word] & ofBoth)));
    }
    return result;
  }

  static int[] both(int[] a, int[] b) {
    return combine(Op.AND, a, b);
  }

  static int[] without(int[] a, int[] b) {
    return combine(Op.AND_NOT, a, b);
  }

  static boolean anyInside(int[] cases, int[] table) {
    for (int word = 0; word < cases.length; word++) {
      if ((cases[word] & table[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  static boolean anyOutside(int[] cases, int[] table) {
    for (int word = 0; word < cases.length; word++) {
      if ((cases[word] & ~table[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  static int countBoth(int[] a, int[] b) {
    int count = 0;
    for (int word = 0; word < a.length; word++) {
      count += Integer.bitCount(a[word] & b[word]);
    }
    return count;
  }

  /** Whether {@code op} on two tables holds in every case of {@code on} and none of {@code off}. */
  static boolean fits(Op op, int[] a, int[] b, int[] on, int[] off) {
    for (int word = 0; word < a.length; word++) {
      int value = op.apply(a[word], b[word]);
      if (((on[word] & ~value) | (off[word] & value)) != 0) {
        return false;
      }
    }
    return true;
  }
}
