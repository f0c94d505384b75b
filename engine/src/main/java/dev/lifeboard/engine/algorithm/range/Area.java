package dev.lifeboard.engine.algorithm.range;

/** A rectangle of cells, up to but not including its right and bottom. */
record Area(int left, int top, int right, int bottom) {
  /** The one whose sides are four words of the memory. */
  static Area at(int[] memory, int at) {
    return new Area(memory[at], memory[at + 1], memory[at + 2], memory[at + 3]);
  }

  void writeTo(int[] memory, int at) {
    memory[at] = left;
    memory[at + 1] = top;
    memory[at + 2] = right;
    memory[at + 3] = bottom;
  }

  boolean isEmpty() {
    return left >= right || top >= bottom;
  }

  Area moved(int dx, int dy) {
    return new Area(left + dx, top + dy, right + dx, bottom + dy);
  }

  Area grown(int by) {
    return new Area(left - by, top - by, right + by, bottom + by);
  }

  Area within(Area other) {
    return new Area(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  Area union(Area other) {
    return new Area(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  boolean contains(Area other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }
}
