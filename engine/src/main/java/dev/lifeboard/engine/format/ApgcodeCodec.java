package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Pattern;

/** An apgcode such as {@code xq4_153}, alone or as the address of its Catagolue page. */
final class ApgcodeCodec implements Codec {
  private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
  private static final String PAGE = "/object/";
  private static final int STRIP = 5;

  @Override
  public boolean startsAt(Candidate at) {
    return isCode(firstWord(at.line()));
  }

  /** A list has its codes between commas or blanks, and a census has a count after each. */
  private static String firstWord(String line) {
    return new TableRow(line.replace(',', ' ').replace(';', ' ').replace('\t', ' ')).text(0);
  }

  static boolean isCode(String line) {
    int start = codeStart(line);
    String kind = line.substring(start, Math.min(line.length(), start + 2));
    int underscore = line.indexOf('_', start);
    if (underscore < start + 2) {
      return false;
    }
    String number = line.substring(start + 2, underscore);
    return number.isEmpty()
        ? kind.equals("ov") || kind.equals("zz")
        : Characters.count(number, "0123456789") == number.length()
            && (kind.equals("xs") || kind.equals("xp") || kind.equals("xq") || kind.equals("yl"));
  }

  @Override
  public PatternFile read(Candidate at) {
    PatternFileBuilder draft = at.draftWithComments();
    LineScanner lines = at.fromComments();
    String word = firstWord(lines.line());
    String line = lines.line().substring(0, lines.line().indexOf(word) + word.length());
    int start = lines.line().indexOf(word) + codeStart(word);
    int end = line.indexOf('/', start) < 0 ? line.length() : line.indexOf('/', start);
    String code = line.substring(start, end);
    if (!code.startsWith("x")) {
      throw lines.error("format.apgcode.noCells", Excerpt.of(code));
    }
    if (end + 1 < line.length()) {
      draft.setRule(line.substring(end + 1, line.length() - (line.endsWith("/") ? 1 : 0)));
    }
    strips(lines, draft, line.indexOf('_', start) + 1, end);
    Pattern cells = draft.cells();
    if (code.startsWith("xs") && !code.startsWith("xs" + cells.population() + "_")) {
      throw lines.error("format.apgcode.population", Excerpt.of(code), cells.population());
    }
    draft.words().setName(code);
    LineScanner rest = lines.ahead();
    boolean more = hasCode(lines.line().substring(line.length()));
    while (!more && rest.nextFilled()) {
      more = hasCode(rest.line());
    }
    if (more) {
      draft.warn(Message.of("format.more", rest.number()));
    }
    return draft.finish(cells);
  }

  private static boolean hasCode(String text) {
    TableRow words =
        new TableRow(text.replace('"', ' ').replace(',', ' ').replace(';', ' ').replace('\t', ' '));
    for (int index = 0; index < words.count(); index++) {
      if (isCode(words.text(index))) {
        return true;
      }
    }
    return false;
  }

  private static int codeStart(String line) {
    return line.contains(PAGE) ? line.indexOf(PAGE) + PAGE.length() : 0;
  }

  private static void strips(LineScanner lines, PatternFileBuilder draft, int from, int end) {
    if (from == end) {
      throw lines.error("format.apgcode.noCells", Excerpt.of(lines.line()));
    }
    int x = 0;
    int y = 0;
    for (int at = from; at < end; at++) {
      char c = lines.line().charAt(at);
      int value = digit(lines, at);
      if (c == 'z') {
        x = 0;
        y += STRIP;
      } else if (c == 'y' && at + 1 < end) {
        x = draft.step(x, 4 + digit(lines, ++at));
      } else if (c == 'w' || c == 'x') {
        x = draft.step(x, c == 'w' ? 2 : 3);
      } else if (c == 'y') {
        throw lines.unexpected(at, "format.apgcode.stray");
      } else {
        for (int row = 0; row < STRIP; row++) {
          draft.run(x, y + row, 1, value >> row & 1);
        }
        x++;
      }
    }
  }

  private static int digit(LineScanner lines, int at) {
    char c = lines.line().charAt(at);
    if (DIGITS.indexOf(c) < 0) {
      throw lines.unexpected(at, c == '_' ? "format.apgcode.layers" : "format.apgcode.stray");
    }
    return DIGITS.indexOf(c);
  }
}
