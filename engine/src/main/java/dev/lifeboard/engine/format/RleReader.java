package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Reads run length encoded files, with or without a header. */
final class RleReader {
  /** Letters that RLE has no use for and that words are full of. */
  private static final String WORD_LETTERS = "acdefghijklmn";

  private final LineScanner lines;
  private final PatternFileBuilder draft;
  private @Nullable RleHeader header;
  private BigInteger @Nullable [] position;
  private boolean atTop = true;
  private boolean strayReported;

  private int x;
  private int y;
  private int widest;

  /** The count being read, or -1; like a state's prefix, it carries over a line break. */
  private int count = -1;

  private int prefix;

  private RleReader(LineScanner lines) {
    this.lines = lines;
    this.draft = new PatternFileBuilder(lines);
  }

  /** Reads from the first comment; other lines before {@code firstLine} are passed over. */
  static PatternFile read(LineScanner lines, int firstLine) {
    return new RleReader(lines).file(firstLine);
  }

  /** Whether text is made of two-state RLE and is not merely a number or a row of a picture. */
  static boolean looksLikeCells(String text) {
    String cells = text.contains("!") ? text.substring(0, text.indexOf('!') + 1) : text;
    return Characters.count(cells, "0123456789bo$! ") == cells.length()
        && Characters.count(cells, "o$!") > 0
        && Characters.count(cells, "o ") < cells.length();
  }

  /** Where the cells start in a sentence such as "Try bo$2bo$3o! today", or 0 if it has none. */
  static int cellsAfterWords(String line) {
    int dollar = line.indexOf('$');
    int start = dollar;
    while (start > 0 && "0123456789bo".indexOf(line.charAt(start - 1)) >= 0) {
      start--;
    }
    if (start <= 0
        || Characters.isLetter(line.charAt(start - 1))
        || Characters.count(line.substring(start, dollar), "bo") == 0) {
      return 0;
    }
    // A wrapped first row may have been joined with a blank.
    int before = line.lastIndexOf(' ', start - 2) + 1;
    String word = line.substring(before, start).trim();
    boolean wrapped = looksLikeCells(word) && Characters.count(word, "0123456789") > 0;
    return looksLikeCells(line.substring(start)) ? (wrapped ? before : start) : 0;
  }

  /** Takes a {@code #} line, which any format without a place for its rule may have above it. */
  static void takeComment(PatternFileBuilder draft, String line) {
    boolean rule = line.startsWith("#r") || (line.startsWith("#R") && line.contains("/"));
    if (rule && line.length() > 2 && !Characters.isLetter(line.charAt(2))) {
      if (line.startsWith("#r") || draft.ruleText().isEmpty()) {
        draft.setRule(Characters.after(line, 2));
      }
    } else if (!line.startsWith("#P ") && !line.startsWith("#R ")) {
      draft.words().takeTagged(line);
    }
  }

  private PatternFile file(int firstLine) {
    boolean ended = false;
    while (!ended && lines.nextFilled()) {
      if (lines.line().startsWith("#")) {
        comment(lines.line());
      } else if (lines.number() >= firstLine) {
        atTop = false;
        boolean opensSentence =
            lines.number() == firstLine
                && RleHeader.find(lines.line()) == null
                && !looksLikeCells(lines.line());
        int inSentence = opensSentence ? cellsAfterWords(lines.line()) : 0;
        if (inSentence > 0 && RleHeader.isAttempted(lines.line())) {
          throw lines.error("format.rle.header", Excerpt.of(lines.line()));
        }
        ended = cells(lines.line(), inSentence > 0 ? inSentence : takeHeader(lines.line()));
      }
    }
    if (ended) {
      afterword();
    } else {
      endPrefix();
      judgeEnd();
    }
    Box corner = Box.of(0, 0, 1, 1);
    return draft.finish(
        placed(draft.cells()),
        position == null ? corner : corner.translated(position[0], position[1]));
  }

  /**
   * With no closing mark, the header or a count without its cell may show that more was to come.
   */
  private void judgeEnd() {
    int rows = y + (x > 0 ? 1 : 0);
    if (header != null && rows < header.height()) {
      draft.refuseAsCutOff("format.cutOff.rows", rows, header.height());
    } else if (count >= 0
        || (header != null && rows == header.height() && widest < header.width())) {
      draft.refuseAsCutOff("format.cutOff.lastRow");
    } else {
      draft.warn(Message.of("format.rle.unended"));
    }
  }

  private void comment(String line) {
    if (!line.startsWith("#CXRLE")) {
      atTop = false;
      takeComment(draft, line);
    } else if (!atTop) {
      draft.warn(lines.here(Message.of("format.rle.latePosition")));
    } else {
      if (line.contains("Pos=")) {
        NumberScanner numbers = new NumberScanner(lines, line.indexOf("Pos=") + 4);
        position = new BigInteger[] {numbers.nextBig(), numbers.nextBig()};
      }
      if (line.contains("Gen=")) {
        draft.setGeneration(new NumberScanner(lines, line.indexOf("Gen=") + 4).nextGeneration());
      }
    }
  }

  /** Returns the index at which the line's cells start. */
  private int takeHeader(String line) {
    if (line.indexOf('=') < 0 || (line.contains("!") && line.indexOf('!') < line.indexOf('='))) {
      return 0;
    }
    RleHeader found = RleHeader.find(line);
    if (found == null || x > 0 || y > 0) {
      throw lines.error(found == null ? "format.rle.header" : "format.rle.words", Excerpt.of(line));
    }
    if (!found.rule().isEmpty()) {
      draft.setRule(found.rule());
    }
    header = found;
    return found.dataAt();
  }

  /** Reads a line's items, and says whether the closing {@code !} was among them. */
  private boolean cells(String line, int from) {
    for (int at = from; at < line.length(); at++) {
      char c = line.charAt(at);
      if (Characters.isBlank(c)) {
        continue;
      }
      if (c >= 'A' && c <= 'X') {
        run(draft.state(24 * prefix + c - 'A' + 1, at));
        continue;
      }
      endPrefix();
      if (Ascii.isDigit(c)) {
        count = NumberScanner.withDigit(Math.max(0, count), lines, at);
      } else if (c == 'b' || c == '.' || c == 'o') {
        run(c == 'o' ? 1 : 0);
      } else if (c == '$') {
        y = draft.step(y, takeCount());
        x = 0;
        lines.reached(at);
      } else if (c >= 'p' && c <= 'y') {
        prefix = c - 'o';
      } else if (c == '!' || c == '#') {
        return c == '!';
      } else {
        stray(line, at);
      }
    }
    return false;
  }

  /** A prefix with no state letter after it is a live cell, as old files have them. */
  private void endPrefix() {
    if (prefix != 0) {
      run(1);
    }
  }

  private void run(int state) {
    x = draft.run(x, y, takeCount(), state);
    widest = Math.max(widest, x);
    prefix = 0;
  }

  private int takeCount() {
    if (count == 0) {
      throw lines.error("format.zeroCount");
    }
    int taken = Math.max(1, count);
    count = -1;
    return taken;
  }

  /** Golly skips an unknown tag and files rely on that, but words must not become cells. */
  private void stray(String line, int at) {
    boolean word =
        WORD_LETTERS.indexOf(line.charAt(at)) >= 0
            && at + 1 < line.length()
            && Characters.isLetter(line.charAt(at + 1))
            && "bo".indexOf(line.charAt(at + 1)) < 0;
    if (word) {
      throw lines.error("format.rle.words", Excerpt.of(line));
    }
    if (!strayReported) {
      draft.warn(lines.here(at, Message.of("format.rle.stray", lines.characterAt(at))));
    }
    strayReported = true;
    count = -1;
  }

  /** After the cells, comments are kept. */
  private void afterword() {
    boolean more =
        header == null
            && isAnother(
                lines
                    .line()
                    .substring(
                        lines.line().indexOf('!', Math.max(0, lines.line().indexOf('$'))) + 1));
    int moreAt = more ? lines.number() : 0;
    boolean inScript = false;
    for (LineScanner rest = lines.ahead();
        rest.nextFilled() && RleHeader.find(rest.line()) == null; ) {
      String line = rest.line();

      if (line.startsWith("#C ")) {
        draft.words().takeTagged(line);
      } else if (inScript || line.startsWith("[[ ") || line.equals("[[")) {
        // After the cells, a script needs no comment marks.
        draft.words().take(line);
        inScript = line.lastIndexOf("]]") <= line.lastIndexOf("[[");
      } else if (moreAt == 0 && header == null && isAnother(line)) {
        moreAt = rest.number();
      }
    }
    if (moreAt > 0) {
      draft.warn(Message.of("format.more", moreAt));
    }
  }

  private static boolean isAnother(String text) {
    return cellsAfterWords(" " + text) > 0
        || (looksLikeCells(text)
            && Characters.count(text, "0123456789") > 0
            && Characters.count(text, "o") > 0);
  }

  private Pattern placed(Pattern cells) {
    Topology grid = draft.topology();
    if (position != null) {
      return cells.translated(position[0], position[1]);
    }
    int width = header == null ? 0 : header.width();
    int height = header == null ? 0 : header.height();
    return width > 0 && height > 0 && grid.hasEdges() && grid.contains(width - 1, height - 1)
        ? cells.translated(-(width / 2), -(height / 2))
        : cells.translated(grid.left(), grid.top());
  }
}
