package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The formats. This is the only list of them: the readers, the Export dialog and the command line
 * all go by it. Where a text could be either of two, the earlier wins.
 */
@SuppressWarnings("ImmutableEnumChecker") // A codec has no state.
public enum Format {
  RLE("rle", "rle", new RleCodec()),
  MACROCELL("mc", "mc", new MacrocellCodec()),
  PBM("pbm", "", new PbmCodec()),
  ARRAY("array", "", new ArrayCodec()),
  SIZED("sized", "", new SizedCodec()),
  PAIRS("pairs", "", new PairsCodec()),
  PICTURE("picture", "", new PictureCodec()),
  PLAINTEXT("cells", "cells", new PlaintextCodec()),
  LIFE_106("life106", "lif", new LifeCodec()),
  BOARD("board", "txt", new BoardCodec()),
  CSV("csv", "csv", new CsvCodec()),
  NPY("npy", "npy", new NpyCodec()),
  MCELL("mcell", "", new McellCodec()),
  APGCODE("apgcode", "", new ApgcodeCodec());

  private final String id;
  private final String extension;
  final Codec codec;

  /** A format with no extension is only read. */
  Format(String id, String extension, Codec codec) {
    this.id = id;
    this.extension = extension;
    this.codec = codec;
  }

  /** The formats that can be written. */
  public static List<Format> written() {
    List<Format> written = new ArrayList<>();
    for (Format format : values()) {
      if (!format.extension.isEmpty()) {
        written.add(format);
      }
    }
    return written;
  }

  /** Their ids. */
  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Format format : written()) {
      ids.add(format.id);
    }
    return ids;
  }

  /** The one of them with this id, or null. */
  public static @Nullable Format withId(String id) {
    int index = ids().indexOf(id);
    return index < 0 ? null : written().get(index);
  }

  /** The one of them with this extension or id, or null. */
  public static @Nullable Format named(String name) {
    String extension = name.equals("life") ? LIFE_106.extension : name;
    for (Format format : written()) {
      if (format.extension.equals(extension)) {
        return format;
      }
    }
    return withId(name);
  }

  /**
   * RLE, unless it would be large and macrocell is both smaller and read alike by Golly. No cells
   * are expanded to find out.
   */
  public static Format compactFor(Board board) {
    RleSize size = new RleSize(board.cells());
    boolean macrocellSuits = MACROCELL.changes(board).isEmpty();
    return (macrocellSuits ? size.isReasonable() : size.isPossible()) ? RLE : MACROCELL;
  }

  /** The name by which scripts ask for it. */
  public String id() {
    return id;
  }

  /** The usual ending of a file's name, without its dot. */
  public String extension() {
    return extension;
  }

  /** Whether each character of its text stands for one byte, as in Latin-1, and not for UTF-8. */
  public boolean isBinary() {
    return this == NPY;
  }

  /** Whether a file that starts with these bytes is in a format that {@link #isBinary}. */
  public static boolean isBinary(byte[] start) {
    return NpyCodec.starts(start);
  }

  /** The text of a binary file. */
  public static String binaryText(byte[] bytes) {
    char[] text = new char[bytes.length];
    for (int at = 0; at < text.length; at++) {
      text[at] = (char) (bytes[at] & 0xFF);
    }
    return new String(text);
  }

  /**
   * The file's text.
   *
   * @throws InputException if it would be past the limits within which it could be read again
   */
  public String write(PatternFile file) {
    return codec.write(file.reframed(this == RLE || this == MACROCELL));
  }

  /**
   * Why the board would run otherwise if it were written in this format and opened. Whoever writes
   * it must ask first unless this is empty.
   */
  public List<Message> changes(Board board) {
    return codec.changes(board);
  }

  /** What else would be missing if the file were written in this format and opened. */
  public List<Message> losses(PatternFile file) {
    List<Message> losses = new ArrayList<>(codec.losses(file));
    if (file.board().rule().bornFromNothing() && file.board().topology().isFinite()) {
      losses.add(Message.of("format.loses.b0"));
    }
    return losses;
  }

  InputException tooLarge() {
    return new InputException("format.tooLargeToWrite", Message.of("format.name." + id));
  }
}
