package dev.lifeboard.engine.kernel.circuit;

/** Set operations on truth tables, in which each bit is one case. */
final class TruthTables {
  private TruthTables() {}

  static int[] combine(Op op, int[] a, int[] b) {
    int[] result = new int[a.length];
    for (int word = 0; word < result.length; word++) {
      result[word] = op.apply(a[word], b[word]);
    }
    return result;
  }

  static int[] both(int[] a, int[] b) {
    return combine(Op.AND, a, b);
  }

  static int[] without(int[] a, int[] b) {
    return combine(Op.AND_NOT, a, b);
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
