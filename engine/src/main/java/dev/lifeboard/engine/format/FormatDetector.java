package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pattern in a text and hands it to the right codec. A line that names a format wins
 * wherever it is. Failing that, the first line that looks like cells decides, even if it has a
 * fault: a reader then reports the fault, where passing the line over would lose a row in silence.
 * Last of all, lines that looked like comments are searched for cells.
 */
final class FormatDetector {
  private static final Format[] FORMATS = Format.values();

  private final String text;
  private final ReadOptions options;

  /** The first comment line of the code block being searched. */
  private @Nullable LineScanner comments;

  FormatDetector(String text, ReadOptions options) {
    this.text = text;
    this.options = options;
  }

  PatternFile read() {
    for (LineScanner lines = begin(); advance(lines, "#"); ) {
      Codec named = namedBy(lines.line());
      if (named != null) {
        return warningOfMore(readWith(named, Candidate.of(lines, comments, "", "", "")), lines);
      }
    }
    return unnamed();
  }

  /** Calling the two usual codecs by their classes lets a script leave the others until later. */
  private static PatternFile readWith(Codec codec, Candidate at) {
    if (codec instanceof RleCodec rle) {
      return rle.read(at);
    }
    return codec instanceof PlaintextCodec plain ? plain.read(at) : readRarer(codec, at);
  }

  @SplitPoint(SplitPoint.RARE)
  private static PatternFile readRarer(Codec codec, Candidate at) {
    return codec.read(at);
  }

  private LineScanner begin() {
    comments = null;
    return new LineScanner(text, options);
  }

  private boolean advance(LineScanner lines, String commentMarks) {
    if (!lines.next()) {
      return false;
    }
    comments = lines.atFence() ? null : comments;
    if (comments == null
        && !lines.line().isEmpty()
        && commentMarks.indexOf(lines.line().charAt(0)) >= 0) {
      comments = lines.block();
    }
    return true;
  }

  static @Nullable Codec namedBy(String line) {
    for (Format format : FORMATS) {
      if (format.codec.isNamedBy(line)) {
        return format.codec;
      }
    }
    return null;
  }

  private static PatternFile warningOfMore(PatternFile file, LineScanner rest) {
    boolean pastCells = false;
    while (rest.nextFilled()) {
      if (namedBy(rest.line()) == null) {
        pastCells = true;
      } else if (pastCells) {
        return file.warning(Message.of("format.more", rest.number()));
      }
    }
    return file;
  }

  private PatternFile unnamed() {
    String title = "";
    String previous = "";
    String tags = "";
    Candidate inComments = null;
    for (LineScanner lines = begin(); advance(lines, "#!"); ) {
      String line = lines.line();
      if (SymbolRows.withoutEmptyCells(line).isEmpty()) {
        continue;
      }
      Candidate at = Candidate.of(lines, comments, title, previous, tags);
      boolean comment = line.startsWith("#");
      for (Format format : FORMATS) {
        if (comment ? format.codec.startsAtHash(at) : format.codec.startsAt(at)) {
          return warningOfRule(readWith(format.codec, at), title + " " + line);
        }
      }
      if (comment) {
        tags = withTag(tags, line);
        if (inComments == null && (RleCodec.isFlattened(line) || TwoSymbols.at(at) != null)) {
          inComments = Candidate.first(lines);
        }
      } else if (RleHeader.isAttempted(line)) {
        throw lines.error("format.rle.header", Excerpt.of(line));
      } else if (!lines.atFence() && !line.startsWith("!")) {
        // What follows an opening fence only names a language.
        title = SymbolRows.withoutEmptyCells(line);
      }
      previous = line;
    }
    if (inComments != null) {
      return RleCodec.isFlattened(inComments.line())
          ? RleCodec.readFlattened(inComments)
          : readWith(Format.PICTURE.codec, inComments);
    }
    boolean blank = Characters.skipBlanks(text, 0) == text.length();
    throw new InputException(blank ? "format.empty" : "format.noPattern");
  }

  private static String withTag(String tags, String line) {
    boolean isNew =
        Characters.skipWord(line, 0) == 2
            && Characters.isLetter(line.charAt(1))
            && tags.indexOf(line.charAt(1)) < 0;
    return isNew ? tags + line.charAt(1) : tags;
  }

  /** A rule that only a sentence mentions may or may not be the pattern's. */
  private static PatternFile warningOfRule(PatternFile file, String words) {
    String lower = Ascii.lowerCase(Excerpt.of(words));
    int slash = lower.indexOf("/s");
    int start = slash < 0 ? -1 : lower.lastIndexOf('b', slash);
    if (start < 0 || Ascii.number(lower.substring(start + 1, slash)) < 0) {
      return file;
    }
    int end = slash + 2;
    while (end < lower.length() && Ascii.isDigit(lower.charAt(end))) {
      end++;
    }
    String rule = file.board().rule().toString();
    return Ascii.lowerCase(rule).startsWith(lower.substring(start, end))
        ? file
        : file.warning(Message.of("format.ruleInWords", words.substring(start, end), rule));
  }
}
