package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import java.util.function.DoubleConsumer;

/**
 * Turns text into a pattern file, whatever its format. Those who need a board need know none of the
 * readers.
 */
public final class Formats {
  /** Archives, images and UTF-16 all have a zero byte this early. */
  private static final int BINARY_SIGN_WITHIN = 32;

  private Formats() {}

  /**
   * Reads any {@link Format}, told apart by content, passing over any words around it.
   *
   * @throws InputException if there is no pattern, or it has a fault or is past a limit
   */
  public static PatternFile read(String text) {
    return read(text, share -> {});
  }

  /** The same, reporting now and then what share of a long text has been read, from 0 to 1. */
  public static PatternFile read(String text, DoubleConsumer progress) {
    return read(text, progress, Limits.CELL_MEGABYTES);
  }

  /** For a server: also refuses, early, cells that would take more memory than this. */
  public static PatternFile readWithin(String text, int megabytes) {
    return read(text, share -> {}, megabytes);
  }

  private static PatternFile read(String text, DoubleConsumer progress, int mostMegabytes) {
    if (text.length() > Limits.BYTES) {
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
    if (text.lastIndexOf('\0', BINARY_SIGN_WITHIN) >= 0) {
      throw new InputException("format.binary");
    }
    return new Detector(text, progress, mostMegabytes).read();
  }

  /** RLE, unless it would be large and macrocell smaller. No cells are expanded to find out. */
  public static Format compactFormat(Board board) {
    return new RleSize(board.cells()).isReasonable() ? Format.RLE : Format.MACROCELL;
  }
}
