package dev.lifeboard.engine.format;

import dev.lifeboard.engine.text.Split;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes off what a program prints to make its boards look good. Every line keeps its number. */
final class Decorations {
  private static final String NEW_SCREEN = "" + LineSplitter.NEW_SCREEN;
  private static final String CLEAR_SCREEN = "\033\\[[\\d;]*[HJ]|\033c";
  private static final String TERMINAL_CODE = "\033\\[[\\d;?]*\\p{Alpha}";
  private static final String CORNER = "[┌-╋╒-╰]";
  private static final String FRAME_END = "(?m)^[ \f]*\\+--+\\+ *$(?=\\s*\\|)|(?<=\\|\\R)\\+--+\\+";
  private static final String FRAME_SIDES = "(?m)^ *\\|(.*)\\| *$";
  private static final String BARRED_ROW = "[ \f]*\\|(?: *+[^| ]? *+\\|){3,}+\\s*";
  private static final String SHADED_ROW = "[\f█-▓ .·]+\r?";

  private Decorations() {}

  static String remove(String text) {
    String bare = text.replaceAll(CLEAR_SCREEN, NEW_SCREEN).replaceAll(TERMINAL_CODE, "");
    if (bare.contains("│") || bare.contains("║")) {
      bare = bare.replaceAll(CORNER, "+").replaceAll("[─═]", "-").replaceAll("[│║]", "|");
    }
    if (bare.contains("|X|") && bare.contains("___")) {
      // These are the cells that play prints.
      return bare.replace("|X|", "1").replace("___", "0");
    }
    if (bare.contains("|") && !linesLike(BARRED_ROW, bare).isEmpty()) {
      return eachLine(bare, Decorations::withoutBars);
    }
    if (bare.contains("+--")) {
      bare = bare.replaceAll(FRAME_END, NEW_SCREEN).replaceAll(FRAME_SIDES, "$1");
    }
    return isDoubled(bare) ? eachLine(bare, Decorations::halved) : bare;
  }

  private static List<String> linesLike(String form, String text) {
    List<String> lines = Split.parts(text, "\n");
    lines.removeIf(line -> !line.matches(form));
    return lines;
  }

  private static String eachLine(String text, UnaryOperator<String> change) {
    List<String> lines = Split.parts(text, "\n");
    lines.replaceAll(change);
    return String.join("\n", lines);
  }

  /** A line of a table that has a bar between its cells, and perhaps a ruler between its rows. */
  private static String withoutBars(String line) {
    return line.matches(BARRED_ROW)
        ? line.replaceAll("(?<=\\|) +(?=\\|)", ".").replaceAll("[| ]", "")
        : line.replaceAll("^([ \f]*)[-+]{3,}\\s*$", "$1").replaceAll("^ +$", "");
  }

  /**
   * Whether each cell is two characters wide, to look square. Without a run of four, the pairs may
   * be still blocks.
   */
  private static boolean isDoubled(String text) {
    boolean doubled = text.contains("████");
    for (String line : doubled ? linesLike(SHADED_ROW, text) : List.<String>of()) {
      doubled &= line.replaceAll("[\f\r]|(.)\\1", "").isEmpty();
    }
    return doubled;
  }

  private static String halved(String line) {
    return line.matches(SHADED_ROW) ? line.replaceAll("(.)\\1", "$1") : line;
  }
}
