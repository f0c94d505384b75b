package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.InputException;

/**
 * Turns text into a pattern file, whatever its format. Those who need a board need know none of the
 * readers.
 */
public final class PatternReader {
  /** The key of the refusal of a file that a lenient reading would open in part. */
  public static final String CUT_OFF = "format.cutOff";

  /** The key of the warning that it was not plain which of a picture's symbols is alive. */
  public static final String GUESSED_SYMBOL = "format.picture.guessed";

  /** The key of the refusal of a table that holds a state which its rule lacks. */
  public static final String STATE_IN_TABLE = "format.table.state";

  /** Archives and images have a zero byte this early. */
  private static final int BINARY_SIGN_WITHIN = 32;

  private PatternReader() {}

  /**
   * Reads any {@link Format}, told apart by content, passing over any words around it.
   *
   * @throws InputException if there is no pattern, or it has a fault or is past a limit
   */
  public static PatternFile read(String text) {
    return read(text, ReadOptions.DEFAULT);
  }

  public static PatternFile read(String text, ReadOptions options) {
    if (text.length() > Limits.BYTES) {
      throw new InputException("format.tooLarge", Limits.MEGABYTES);
    }
    if (text.startsWith(NpyCodec.MAGIC)) {
      return NpyCodec.first(text, options);
    }
    if (text.lastIndexOf('\0', BINARY_SIGN_WITHIN) >= 0) {
      throw new InputException("format.binary");
    }
    InlineRules inline = new InlineRules(text, options);
    return new FormatDetector(inline.rest(), options.withRuleFiles(inline::file)).read();
  }
}
