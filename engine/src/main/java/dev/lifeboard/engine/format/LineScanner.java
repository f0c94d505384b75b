package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/**
 * Walks through a text line by line, taking off what forums put around a pattern: indentation,
 * quotation marks and code fences. It knows where it is, so it is the one to say where a fault is.
 */
final class LineScanner {
  private static final String[] FENCES = {
    "`", "~~~", "[code]", "[/code]", "code: select all", "code:"
  };

  private static final int REPORT_EVERY = 1 << 20;

  private final String text;
  private final ReadOptions options;
  private DoubleConsumer progress = share -> {};
  private int reported;

  private int start;
  private int end;
  private int nextStart;
  private int number;
  private String line = "";
  private int indent;
  private boolean afterGap;
  private boolean fenceBefore;
  private boolean fenceAfter;

  /** The number of the line at which a pattern starts, whose code fence then ends the walk. */
  private int firstLine = Integer.MAX_VALUE;

  LineScanner(String text, ReadOptions options) {
    this.text = text;
    this.options = options;
  }

  ReadOptions options() {
    return options;
  }

  /** All of the text, wherever the walk is. */
  String text() {
    return text;
  }

  /** The most memory that the cells which this text spells may take. */
  int megabytes() {
    return options.megabytes();
  }

  /** A walk of its own whose next line is this one's current line. */
  LineScanner again() {
    LineScanner copy = new LineScanner(text, options);
    copy.nextStart = start;
    copy.number = Math.max(0, number - 1);
    return copy;
  }

  /** A copy of a walk that has not yet begun. */
  LineScanner copy() {
    LineScanner copy = new LineScanner(text, options);
    copy.nextStart = nextStart;
    copy.number = number;
    return copy;
  }

  /** As {@link #again}, but ending with the code block that the line is in. */
  LineScanner block() {
    LineScanner copy = again();
    copy.firstLine = number;
    copy.progress = options.progress();
    return copy;
  }

  /** A walk of its own over the rest of the code block, to look ahead. */
  LineScanner ahead() {
    LineScanner copy = block();
    copy.progress = share -> {};
    copy.next();
    return copy;
  }

  /** Moves to the next line, unless the text or the code block has ended. */
  boolean next() {
    if (nextStart >= text.length() || (fenceAfter && number >= firstLine)) {
      return false;
    }
    start = nextStart;
    end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    // Text-mode transfers double the carriage return, which must not double the lines.
    nextStart = end + (text.startsWith("\r\r\n", end) ? 3 : text.startsWith("\r\n", end) ? 2 : 1);
    number++;
    afterGap = line.isEmpty();
    unwrap();
    reached(0);
    fenceAfter |= fenceBefore && number > firstLine;
    return !fenceBefore || number <= firstLine;
  }

  /** Moves to the next line that has something on it. */
  boolean nextFilled() {
    boolean more = next();
    while (more && line.isEmpty()) {
      more = next();
    }
    return more;
  }

  /** Moves to the next line that has something on it, and returns that, or "" if there is none. */
  String nextLine() {
    return nextFilled() ? line : "";
  }

  /** The current line, with no blanks at either end. */
  String line() {
    return line;
  }

  /** The line with all that was taken off it. */
  String whole() {
    return text.substring(start, end);
  }

  int number() {
    return number;
  }

  /** How many characters were taken off the front of the line. */
  int indent() {
    return indent;
  }

  /** Whether a code fence opens or closes at the start of this line. */
  boolean atFence() {
    return fenceBefore;
  }

  boolean endsAtFence() {
    return fenceAfter;
  }

  /**
   * Whether this line, which is no part of a pattern, may be taken as the first of some closing
   * words: a blank line sets it apart and nothing more of the pattern follows.
   */
  boolean startsClosingWords(Predicate<String> isPattern) {
    if (!afterGap) {
      return false;
    }
    for (LineScanner rest = ahead(); rest.nextFilled(); ) {
      if (isPattern.test(rest.line)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether line ends were doubled from here on: three or more of a pattern's lines, with an odd
   * number of blank lines between each two.
   */
  boolean isDoubleSpaced(Predicate<String> isPattern) {
    int filled = 1;
    for (LineScanner rest = ahead(); rest.nextFilled() && isPattern.test(rest.line); filled++) {
      if ((rest.number - number) % 2 != 0) {
        return false;
      }
    }
    return filled > 2;
  }

  /** Notes that the reader has got this far along the line. */
  void reached(int index) {
    if (start + index - reported >= REPORT_EVERY) {
      reported = start + index;
      progress.accept((double) reported / text.length());
    }
  }

  Message here(Message problem) {
    return Message.of("format.atLine", number, problem);
  }

  Message here(int index, Message problem) {
    return Message.of("format.atColumn", number, indent + index + 1, problem);
  }

  InputException error(String key, Object... values) {
    return new InputException(here(Message.of(key, values)));
  }

  InputException errorAt(int index, String key, Object... values) {
    return new InputException(here(index, Message.of(key, values)));
  }

  /** Refuses the character at this index; the message's first value is that character. */
  InputException unexpected(int index, String key) {
    return errorAt(index, key, characterAt(index));
  }

  String characterAt(int index) {
    int length = Character.isHighSurrogate(line.charAt(index)) ? 2 : 1;
    return Excerpt.of(line.substring(index, Math.min(line.length(), index + length)));
  }

  private void unwrap() {
    int from = start + (text.startsWith("\uFEFF", start) ? 1 : 0);
    int margin = from;
    fenceBefore = false;
    fenceAfter = false;
    while (from < end) {
      int fence = fenceAt(from);
      if (fence == 0 && !Characters.isBlank(text.charAt(from)) && text.charAt(from) != '>') {
        break;
      }
      fenceBefore |= fence > 0;
      from += Math.max(1, fence);
    }
    int to = end;
    boolean comment = from < end && (text.charAt(from) == '#' || text.charAt(from) == '!');
    while (to > from) {
      char last = text.charAt(to - 1);
      int fence = comment ? 0 : last == '`' ? 1 : Characters.has(text, to - 7, "[/code]") ? 7 : 0;
      if (fence == 0 && !Characters.isBlank(last)) {
        break;
      }
      fenceAfter |= fence > 0;
      to = Math.max(from, to - Math.max(1, fence));
    }
    indent = from - margin;
    line = from == to ? "" : text.substring(from, to);
  }

  private int fenceAt(int at) {
    if ("`~[cC".indexOf(text.charAt(at)) >= 0) {
      for (String fence : FENCES) {
        if (Characters.has(text, at, fence)) {
          return fence.length();
        }
      }
    }
    return 0;
  }
}
