package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;

/** NumPy's array file. It is binary, so its text has a character for each byte. */
final class NpyCodec implements Codec {
  static final String MAGIC = "\u0093NUMPY";

  /** The values start at a multiple of this many bytes. */
  private static final int ALIGNMENT = 64;

  /** The magic, the version and the header's length. */
  private static final int PREAMBLE = 10;

  static boolean starts(byte[] bytes) {
    boolean same = bytes.length >= MAGIC.length();
    for (int at = 0; same && at < MAGIC.length(); at++) {
      same = (bytes[at] & 0xFF) == MAGIC.charAt(at);
    }
    return same;
  }

  @Override
  public PatternFile read(Candidate at) {
    return first(at.lines().text(), at.lines().options());
  }

  /** The first board of a file, which may hold a stack of them. */
  @SplitPoint(SplitPoint.RARE)
  static PatternFile first(String text, ReadOptions options) {
    NpyArray array = new NpyArray(text, 0);
    PatternFile file = array.board(0, options);
    return array.boards() > 1 || array.next() != null
        ? file.warning(Message.of("format.npy.more"))
        : file;
  }

  /** Writes version 1.0, with an unsigned byte for each cell. */
  @Override
  public String write(PatternFile file) {
    StateTable table = StateTable.of(file.board());
    String shape = table.height() + ", " + table.width();
    String header = "{'descr': '|u1', 'fortran_order': False, 'shape': (" + shape + "), }";
    header += " ".repeat(-(PREAMBLE + header.length() + 1) & (ALIGNMENT - 1)) + "\n";
    if (table.states().length > Limits.BYTES - PREAMBLE - header.length()) {
      throw Format.NPY.tooLarge();
    }
    // TeaVM cannot compile a concatenation with character 1 in a constant.
    String preamble = MAGIC + new String(new char[] {1, 0, (char) header.length(), 0});
    return preamble + header + Format.binaryText(table.states());
  }

  @Override
  public List<Message> losses(PatternFile file) {
    return StateTable.losses(file);
  }
}
