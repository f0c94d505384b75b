package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pattern in a text and hands it to the right codec. A line that names a format wins
 * wherever it is. Failing that, the first line that looks like cells decides, even if it has a
 * fault: a reader then reports the fault, where passing the line over would lose a row in silence.
 */
final class Detector {
  private static final Format[] FORMATS = Format.values();

  private final String text;
  private final DoubleConsumer progress;
  private final int mostMegabytes;

  /** The first {@code #} line of the code block being searched. */
  private @Nullable Lines comments;

  Detector(String text, DoubleConsumer progress, int mostMegabytes) {
    this.text = text;
    this.progress = progress;
    this.mostMegabytes = mostMegabytes;
  }

  PatternFile read() {
    for (Lines lines = new Lines(text, mostMegabytes); advance(lines); ) {
      Codec named = namedBy(lines.line());
      if (named != null) {
        return warningOfMore(named.read(candidate(lines, "", "")), lines);
      }
    }
    comments = null;
    return unnamed();
  }

  private boolean advance(Lines lines) {
    if (!lines.next()) {
      return false;
    }
    comments = lines.atFence() ? null : comments;
    if (comments == null && lines.line().startsWith("#")) {
      comments = lines.block(progress);
    }
    return true;
  }

  private static @Nullable Codec namedBy(String line) {
    for (Format format : FORMATS) {
      if (format.codec.isNamedBy(line)) {
        return format.codec;
      }
    }
    return null;
  }

  private static PatternFile warningOfMore(PatternFile file, Lines rest) {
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
    String tags = "";
    for (Lines lines = new Lines(text, mostMegabytes); advance(lines); ) {
      String line = lines.line();
      if (line.startsWith("#")) {
        boolean newTag =
            Text.skipWord(line, 0) == 2
                && Text.isLetter(line.charAt(1))
                && tags.indexOf(line.charAt(1)) < 0;
        tags = newTag ? tags + line.charAt(1) : tags;
      } else if (!SymbolRows.withoutEmptyCells(line).isEmpty()) {
        Candidate at = candidate(lines, title, tags);
        for (Format format : FORMATS) {
          if (format.codec.startsAt(at)) {
            return format.codec.read(at);
          }
        }
        if (RleHeader.isAttempted(line)) {
          throw lines.error("format.rle.header", Excerpt.of(line));
        }
        // What follows an opening fence only names a language.
        title = lines.atFence() ? title : SymbolRows.withoutEmptyCells(line);
      }
    }
    boolean blank = Text.skipBlanks(text, 0) == text.length();
    throw new InputException(blank ? "format.empty" : "format.noPattern");
  }

  private Candidate candidate(Lines at, String title, String tags) {
    Lines ahead = at.ahead();
    String next = ahead.nextFilled() ? ahead.line() : "";
    return new Candidate(
        at.line(),
        at.number(),
        at.block(progress),
        comments == null ? at.block(progress) : comments,
        title,
        tags,
        next,
        ahead.number() == at.number() + 1);
  }
}
