package dev.lifeboard.engine.figure;

/** A rectangle of whole pixels. Its right and its bottom are the first that lie outside it. */
record Rect(int left, int top, int right, int bottom) {
  /** Something that rectangles are filled in. */
  interface Filler {
    void fill(int left, int top, int right, int bottom, int colour);
  }

  int width() {
    return right - left;
  }

  int height() {
    return bottom - top;
  }

  Rect within(Rect other) {
    return new Rect(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  void fill(Filler onto, int colour) {
    onto.fill(left, top, right, bottom, colour);
  }

  /** Fills a border of this width, whose outer edge lies so far outside. */
  void outline(Filler onto, int outside, int width, int colour) {
    Rect outer = new Rect(left - outside, top - outside, right + outside, bottom + outside);
    onto.fill(outer.left, outer.top, outer.right, outer.top + width, colour);
    onto.fill(outer.left, outer.bottom - width, outer.right, outer.bottom, colour);
    onto.fill(outer.left, outer.top, outer.left + width, outer.bottom, colour);
    onto.fill(outer.right - width, outer.top, outer.right, outer.bottom, colour);
  }

  /** Passes on what lies within this rectangle, if anything does. */
  Filler clipping(Filler onto) {
    return (fromX, fromY, toX, toY, colour) -> {
      if (Math.max(left, fromX) < Math.min(right, toX)
          && Math.max(top, fromY) < Math.min(bottom, toY)) {
        onto.fill(
            Math.max(left, fromX),
            Math.max(top, fromY),
            Math.min(right, toX),
            Math.min(bottom, toY),
            colour);
      }
    };
  }
}
