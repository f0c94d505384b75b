package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * One array of a .npy file, read as a board or a stack of boards. It takes truth values, integers
 * and floats of any width, in either byte order and in C's or Fortran's layout.
 */
final class NpyArray {
  private static final int NO_STATE = -1;

  private final String text;
  private final String header;
  private final int start;
  private final char kind;
  private final int size;
  private final boolean bigEndian;
  private final boolean fortran;

  /** The boards, the rows and the columns. */
  private final int[] shape = {1, 1, 1};

  NpyArray(String text, int from) {
    this.text = text;
    int lengthAt = from + NpyCodec.MAGIC.length() + 2;
    int version = text.length() > lengthAt + 4 ? text.charAt(lengthAt - 2) : 0;
    int headerAt = lengthAt + (version == 1 ? 2 : 4);
    start = version < 1 || version > 3 ? 0 : text.indexOf('\n', headerAt) + 1;
    if (start == 0) {
      throw new InputException("format.npy.header");
    }
    header = text.substring(headerAt, start).replace('"', '\'').replace(" ", "");
    fortran = header.contains("'fortran_order':True");
    String type = header.contains("'descr':[") ? "" : between("'descr':'", '\'');
    kind = type.length() == 3 ? type.charAt(1) : '?';
    size = type.length() == 3 ? type.charAt(2) - '0' : 0;
    bigEndian = type.startsWith(">");
    if ("biuf".indexOf(kind) < 0 || size < (kind == 'f' ? 2 : 1) || Integer.bitCount(size) != 1) {
      throw new InputException("format.npy.type");
    }
    readShape(between("'shape':(", ')'));
  }

  private String between(String key, char end) {
    int from = header.indexOf(key);
    int to = from < 0 ? -1 : header.indexOf(end, from + key.length());
    if (to < 0) {
      throw new InputException("format.npy.header");
    }
    return header.substring(from + key.length(), to);
  }

  private void readShape(String tuple) {
    // Python 2 wrote its long integers with an L.
    TableRow sides = new TableRow(tuple.replace("L", ""));
    if (sides.count() == 3 && sides.text(2).equals("1")) {
      // A picture with one channel.
      sides = new TableRow(sides.text(0) + "," + sides.text(1));
    }
    boolean fits = sides.count() == 2 || sides.count() == 3;
    for (int axis = 0; fits && axis < sides.count(); axis++) {
      shape[3 - sides.count() + axis] = Ascii.number(sides.text(axis));
      fits = Ascii.number(sides.text(axis)) > 0;
    }
    if (!fits) {
      throw new InputException("format.npy.shape", Excerpt.of(tuple.replace(",", ", ").trim()));
    }
  }

  int boards() {
    return shape[0];
  }

  /** Whether the file is cut off so early that it has nothing of this board, or of any later. */
  boolean endsBefore(int index) {
    return index > 0 && start + (double) index * shape[1] * shape[2] * size >= text.length();
  }

  private double end() {
    return start + (double) shape[0] * shape[1] * shape[2] * size;
  }

  /** The array that was saved after this one in the same file, if any. */
  @Nullable NpyArray next() {
    return end() < text.length() && text.startsWith(NpyCodec.MAGIC, (int) end())
        ? new NpyArray(text, (int) end())
        : null;
  }

  PatternFile board(int index, ReadOptions options) {
    Message cutOff = Message.of(PatternReader.CUT_OFF, Message.of("format.cutOff.npy"));
    if (end() > text.length() && !options.lenient()) {
      throw new InputException(cutOff);
    }
    PatternFile file =
        StateTable.read(
            shape[2],
            shape[1],
            (row, column) ->
                stateAt(
                    fortran
                        ? index + shape[0] * (row + (double) shape[1] * column)
                        : column + shape[2] * (row + (double) shape[1] * index)),
            options);
    return end() > text.length() ? file.warning(cutOff) : file;
  }

  /** A value past the end of a file that is cut off is 0. */
  private int stateAt(double place) {
    if (start + (place + 1) * size > text.length()) {
      return 0;
    }
    int at = start + ((int) place) * size;
    // The first four bytes hold all of a float that is a state, and the last byte all of an
    // integer.
    int high = 0;
    int low = 0;
    for (int index = 0; index < size; index++) {
      int value = text.charAt(at + (bigEndian ? index : size - 1 - index));
      if (kind == 'f' ? index < 4 : index == size - 1) {
        high |= kind == 'f' ? value << (24 - 8 * index) : value;
      } else {
        low |= value;
      }
    }
    if (low != 0 || (kind == 'i' && size == 1 && high > Byte.MAX_VALUE)) {
      return NO_STATE;
    }
    return kind == 'f' ? stateOfFloat(high, size == 2 ? 5 : size == 4 ? 8 : 11) : high;
  }

  /** From the top 32 bits of an IEEE 754 number of any precision. */
  private static int stateOfFloat(int bits, int exponentBits) {
    if (bits << 1 == 0) {
      return 0;
    }
    int exponent = (bits >>> (31 - exponentBits)) - ((1 << (exponentBits - 1)) - 1);
    int digits = bits << exponentBits | Integer.MIN_VALUE;
    boolean whole =
        exponent >= 0
            && exponent < Integer.numberOfTrailingZeros(Rule.MAX_STATES)
            && digits << (exponent + 1) == 0;
    return whole ? digits >>> (31 - exponent) : NO_STATE;
  }
}
