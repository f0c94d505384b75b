package dev.lifeboard.engine.battle;

/** Writes and reads the {@code #} lines that give a text grid its terms and its armies' names. */
public final class GridComments {
  private GridComments() {}

  /**
   * The line that gives a file its terms, such as {@code # rule=B3/S23 edges=wall seed=0
   * limit=1000}.
   */
  public static String lineOf(Terms terms) {
    return "# rule="
        + terms.rule().rule()
        + " edges="
        + terms.edges()
        + " seed="
        + terms.seed()
        + " limit="
        + terms.limit()
        + "\n";
  }

  /**
   * The terms that a grid's {@code #} lines give, with these for any that they leave out.
   *
   * @throws InputException if one is wrong
   */
  public static Terms terms(String file, Terms defaults) {
    String text = withoutNames(file);
    TypedSettings settings = TypedSettings.of(Armies.none(1, 1), defaults);
    for (int hash = text.indexOf('#'), end; hash >= 0; hash = text.indexOf('#', end)) {
      end = endOf(text, hash, "\r\n");
      String line = " " + text.substring(hash + 1, end);
      for (String name : TypedSettings.TERMS) {
        int at = line.indexOf(" " + name + "=");
        if (at >= 0) {
          at += name.length() + 2;
          settings = settings.with(name, line.substring(at, endOf(line, at, " \t,;\"")));
        }
      }
    }
    return settings.terms();
  }

  /** A line for each army that has a name, such as {@code # red=Ana}. */
  public static String linesOf(Names names) {
    StringBuilder lines = new StringBuilder();
    for (Colour side : Colour.SIDES) {
      lines.append(names.of(side).isEmpty() ? "" : nameMark(side) + names.of(side) + "\n");
    }
    return lines.toString();
  }

  /** The names that a grid's {@code #} lines give. */
  public static Names names(String text) {
    return new Names(nameOf(Colour.RED, text), nameOf(Colour.BLUE, text));
  }

  /** A spreadsheet may have put the line in quotation marks, and empty cells after it. */
  private static String nameOf(Colour side, String text) {
    int mark = markOf(side, text);
    if (mark < 0) {
      return "";
    }
    int start = mark + nameMark(side).length();
    int end = endOf(text, start, "\r\n");
    while (end > start && ",;\t ".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    boolean quoted = mark > 0 && text.charAt(mark - 1) == '"' && text.charAt(end - 1) == '"';
    return quoted
        ? text.substring(start, end - 1).replace("\"\"", "\"")
        : text.substring(start, end);
  }

  /** A name is free text, which must be taken neither for a row nor for a setting. */
  static String withoutNames(String file) {
    String text = file;
    for (Colour side : Colour.SIDES) {
      int mark = markOf(side, text);
      if (mark >= 0) {
        text = text.substring(0, mark) + text.substring(endOf(text, mark, "\r\n"));
      }
    }
    return text;
  }

  /** Where a side's name line starts, or -1. Only the first "#" of a line counts. */
  private static int markOf(Colour side, String text) {
    for (int hash = text.indexOf('#'); hash >= 0; ) {
      if (text.startsWith(nameMark(side), hash)) {
        return hash;
      }
      hash = text.indexOf('#', endOf(text, hash, "\r\n"));
    }
    return -1;
  }

  private static String nameMark(Colour side) {
    return "# " + side.id() + "=";
  }

  private static int endOf(String text, int from, String marks) {
    int end = from;
    while (end < text.length() && marks.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }
}
