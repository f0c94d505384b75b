package dev.lifeboard.engine.format;

import dev.lifeboard.engine.text.Ascii;

/**
 * Whether a table of cells has a row of column labels, and a column of row labels, as pandas, R and
 * spreadsheets write them.
 */
record TableLabels(boolean header, boolean index) {
  /** Looks at the table that starts at a walk's line. */
  static TableLabels of(LineScanner first) {
    LineScanner rows = first.ahead();
    TableRow top = new TableRow(rows.line());
    TableRow next = new TableRow(rows.nextLine());
    if (!isHeader(top, next)) {
      return new TableLabels(false, countsRows(first.ahead()));
    }
    boolean corner =
        top.text(0).isEmpty()
            ? !next.text(0).isEmpty()
            : top.count() < next.count() && isNumbered(top, 0);
    boolean named = isLabel(top.text(0)) && isNumbered(top, 1);
    return new TableLabels(true, corner || named || isLabel(next.text(0)) || countsRows(rows));
  }

  static boolean isHeader(TableRow top, TableRow next) {
    boolean oneFewer = top.count() == next.count() - 1;
    if (top.count() < 2
        || (top.count() != next.count() && !oneFewer)
        || !BoardCodec.looksLikeRow(next.inDigits(1))) {
      return false;
    }
    int first = oneFewer || top.integer(0) != TableRow.NONE ? 0 : 1;
    if (isNumbered(top, first)) {
      // The labels 0 and 1 could be cells, unless a row label is known to follow.
      boolean corner = (oneFewer || top.text(0).isEmpty()) && next.integer(0) == 0;
      return top.integer(top.count() - 1) > 1 || corner;
    }
    // Among blanks alone, only quoted or very short words are told from a title.
    boolean labels = BoardCodec.isRow(next.inDigits(1));
    for (int at = 0; labels && at < top.count(); at++) {
      String label = top.text(at);
      labels =
          isLabel(label)
              ? top.isDelimited() || top.isQuoted() || label.length() <= 2
              : at == 0 && label.isEmpty();
    }
    return labels;
  }

  /** What a spreadsheet or a script writes where it has no value. */
  static boolean isMissingValue(String field) {
    String lower = Ascii.lowerCase(field);
    return (field.startsWith("#") && field.length() > 2 && !field.contains(" "))
        || lower.equals("nan")
        || lower.equals("na")
        || lower.equals("null")
        || lower.equals("none");
  }

  private static boolean isLabel(String field) {
    return !field.isEmpty()
        && TableRow.state(field) < 0
        && !Ascii.isDigit(field.charAt(0))
        && !isMissingValue(field);
  }

  /** Whether the fields from this one on are at least two, and count up from 0 or 1. */
  static boolean isNumbered(TableRow fields, int from) {
    int first = fields.integer(from);
    boolean numbered = (first == 0 || first == 1) && fields.count() - from > 1;
    for (int at = from; numbered && at < fields.count(); at++) {
      numbered = fields.integer(at) == first + at - from;
    }
    return numbered;
  }

  /** Whether the first column counts up from 0 or 1, far enough not to be cells. */
  private static boolean countsRows(LineScanner rows) {
    TableRow row = new TableRow(rows.line());
    int width = row.count();
    int first = row.integer(0);
    int expected = first;
    for (; width > 1 && row.count() == width && row.integer(0) != TableRow.NONE; expected++) {
      if (row.integer(0) != expected) {
        return false;
      }
      row = new TableRow(rows.nextLine());
    }
    return (first == 0 || first == 1) && expected > 2;
  }
}
