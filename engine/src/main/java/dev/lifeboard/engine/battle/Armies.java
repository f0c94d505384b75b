package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The red and blue cells on a field, as an immutable value. Columns and rows count from 0 at the
 * top left.
 *
 * <p>There are two bit planes, one for occupied cells and one for those of them that are red. A row
 * starts on a new word, column x is bit {@code x % 32} of its word, and spare bits are 0.
 */
public final class Armies {
  static final int MAX_SIDE = 2048;

  private final int width;
  private final int height;
  final int[] occupied;
  final int[] red;

  /** Receives an occupied cell. */
  @FunctionalInterface
  public interface CellVisitor {
    void cell(int x, int y, Colour colour);
  }

  Armies(int width, int height, int[] occupied, int[] red) {
    this.width = width;
    this.height = height;
    this.occupied = occupied;
    this.red = red;
  }

  /**
   * A field with nobody on it.
   *
   * @throws InputException if a side is not from 1 to {@link #MAX_SIDE}
   */
  public static Armies none(int width, int height) {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new InputException("battle.bad.size", MAX_SIDE);
    }
    int words = wordsPerRow(width) * height;
    return new Armies(width, height, new int[words], new int[words]);
  }

  /**
   * A pattern's cells in one colour, on a field that just holds them.
   *
   * @throws InputException if they are too far apart for any field
   */
  public static Armies of(Pattern cells, Colour side) {
    Box box = cells.bounds();
    if (box == null) {
      return none(1, 1);
    }
    // A side beyond an int is cast to the largest int, which is refused.
    Editor editor = none((int) box.width().doubleValue(), (int) box.height().doubleValue()).edit();
    cells.forEachRun(
        (x, y, length, state) -> {
          for (int along = 0; along < length; along++) {
            editor.set(x + along, y, side);
          }
        });
    return editor.done();
  }

  static int wordsPerRow(int width) {
    return (width + 31) >> 5;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  /** Anywhere off the field is empty. */
  public Colour at(int x, int y) {
    if (!contains(x, y) || (occupied[wordOf(x, y)] >>> x & 1) == 0) {
      return Colour.EMPTY;
    }
    return (red[wordOf(x, y)] >>> x & 1) == 0 ? Colour.BLUE : Colour.RED;
  }

  public int count(Colour colour) {
    return switch (colour) {
      case EMPTY -> width * height - bitsIn(occupied);
      case RED -> bitsIn(red);
      case BLUE -> bitsIn(occupied) - bitsIn(red);
    };
  }

  private static int bitsIn(int[] plane) {
    int bits = 0;
    for (int word : plane) {
      bits += word == 0 ? 0 : Integer.bitCount(word);
    }
    return bits;
  }

  /** Visits the occupied cells in reading order. */
  public void forEachCell(CellVisitor visitor) {
    forEachCellNear(0, 0, width, height, visitor);
  }

  /** The same for those in a rectangle, and perhaps a few to either side that share their words. */
  public void forEachCellNear(int left, int top, int columns, int rows, CellVisitor visitor) {
    int right = Math.min(width, left + columns);
    for (int y = Math.max(0, top); y < Math.min(height, top + rows); y++) {
      for (int x = Math.max(0, left) & -32; x < right; x += 32) {
        int word = wordOf(x, y);
        for (int bits = occupied[word]; bits != 0; bits &= bits - 1) {
          int bit = Integer.numberOfTrailingZeros(bits);
          visitor.cell(x + bit, y, (red[word] >>> bit & 1) == 0 ? Colour.BLUE : Colour.RED);
        }
      }
    }
  }

  /** On a field of another size, keeping the cells that both share from the top left corner. */
  public Armies resized(int newWidth, int newHeight) {
    Editor editor = none(newWidth, newHeight).edit();
    forEachCell(editor::set);
    return editor.done();
  }

  /** Begins a changed copy. */
  public Editor edit() {
    return new Editor(new Armies(width, height, occupied.clone(), red.clone()));
  }

  private int wordOf(int x, int y) {
    return y * wordsPerRow(width) + (x >> 5);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Armies armies
        && width == armies.width
        && Arrays.equals(occupied, armies.occupied)
        && Arrays.equals(red, armies.red);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(occupied) + Arrays.hashCode(red);
  }

  /** The text grid: a line for each row, of {@code .}, {@code R} and {@code B}. */
  @Override
  public String toString() {
    char[] text = new char[(width + 1) * height];
    Arrays.fill(text, '.');
    for (int end = width; end < text.length; end += width + 1) {
      text[end] = '\n';
    }
    forEachCell((x, y, colour) -> text[y * (width + 1) + x] = colour == Colour.RED ? 'R' : 'B');
    return new String(text);
  }

  /** Sets the cells of one new value; it is of no use once {@link #done}. */
  public static final class Editor {
    private final Armies copy;

    private Editor(Armies copy) {
      this.copy = copy;
    }

    public Colour at(int x, int y) {
      return copy.at(x, y);
    }

    /** A position off the field is passed over. */
    public void set(int x, int y, Colour colour) {
      if (copy.contains(x, y)) {
        int word = copy.wordOf(x, y);
        int bit = 1 << x;
        copy.occupied[word] = (copy.occupied[word] & ~bit) | (colour == Colour.EMPTY ? 0 : bit);
        copy.red[word] = (copy.red[word] & ~bit) | (colour == Colour.RED ? bit : 0);
      }
    }

    public Armies done() {
      return copy;
    }
  }
}
