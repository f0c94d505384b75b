package dev.lifeboard.engine.text;

/** Writes the rows of a CSV file so that a spreadsheet takes text for text. */
public final class Csv {
  private Csv() {}

  /**
   * A line of these cells. A {@code String} that does not begin as words do gets an apostrophe in
   * front, lest it be run as a formula or turned into a date. Any other value is written as it is.
   */
  public static String row(Object... cells) {
    StringBuilder line = new StringBuilder();
    for (int at = 0; at < cells.length; at++) {
      line.append(at == 0 ? "" : ",");
      line.append(cells[at] instanceof String text ? cell(text) : cells[at].toString());
    }
    return line.append("\r\n").toString();
  }

  private static String cell(String text) {
    String safe = text.isEmpty() || opensWords(text.charAt(0)) ? text : "'" + text;
    for (char mark : ",;\"\t\r\n".toCharArray()) {
      if (safe.indexOf(mark) >= 0) {
        return '"' + safe.replace("\"", "\"\"") + '"';
      }
    }
    return safe;
  }

  private static boolean opensWords(char c) {
    return isLetter(c) || "¿¡«“".indexOf(c) >= 0;
  }

  /**
   * The scripts of the world, by their blocks, which spares Unicode's tables. The full-width forms
   * of signs and digits come after them.
   */
  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= 'À' && c < 0x2000)
        || (c > 0x3040 && c < 0xD800);
  }
}
