package dev.lifeboard.engine.format;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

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
    if (bare.contains("|") && linesOf(bare).stream().anyMatch(line -> line.matches(BARRED_ROW))) {
      return linesOf(bare).stream().map(Decorations::withoutBars).collect(joining("\n"));
    }
    if (bare.contains("+--")) {
      bare = bare.replaceAll(FRAME_END, NEW_SCREEN).replaceAll(FRAME_SIDES, "$1");
    }
    return isDoubled(bare)
        ? linesOf(bare).stream().map(Decorations::halved).collect(joining("\n"))
        : bare;
  }

  private static List<String> linesOf(String text) {
    return Arrays.asList(text.split("\n", -1));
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
    return text.contains("████")
        && linesOf(text).stream()
            .filter(line -> line.matches(SHADED_ROW))
            .allMatch(line -> line.replaceAll("[\f\r]|(.)\\1", "").isEmpty());
  }

  private static String halved(String line) {
    return line.matches(SHADED_ROW) ? line.replaceAll("(.)\\1", "$1") : line;
  }
}
