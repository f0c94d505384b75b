package dev.lifeboard.engine.pattern;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Grows a box around the cells of 32x32 blocks, or of words, taken one at a time. */
public final class BoundsBuilder {
  private int left = Integer.MAX_VALUE;
  private int top = Integer.MAX_VALUE;
  private int right = Integer.MIN_VALUE;
  private int bottom = Integer.MIN_VALUE;

  /** Whether a block at this place could add nothing. */
  public boolean surrounds(int x, int y) {
    return x >= left && y >= top && x + Blocks.SIDE <= right && y + Blocks.SIDE <= bottom;
  }

  public void include(int x, int y, int[] words) {
    for (int at = 0; at < words.length; at++) {
      includeRow(x, y + at % Blocks.SIDE, words[at]);
    }
  }

  public void includeRow(int x, int y, int columns) {
    if (columns != 0) {
      left = Math.min(left, x + Integer.numberOfTrailingZeros(columns));
      top = Math.min(top, y);
      right = Math.max(right, x + Blocks.SIDE - Integer.numberOfLeadingZeros(columns));
      bottom = Math.max(bottom, y + 1);
    }
  }

  /** The box so far, for places counted from this origin, or null if there were no cells. */
  public @Nullable Box box(BigInteger originX, BigInteger originY) {
    if (right < left) {
      return null;
    }
    Box box = Box.of(left, top, right - left, bottom - top);
    return new Box(box.x().add(originX), box.y().add(originY), box.width(), box.height());
  }
}
