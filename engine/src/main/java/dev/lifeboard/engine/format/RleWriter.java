package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.parse.RuleSpec;

/** Writes extended RLE, which carries the rule, grid, position and generation. */
final class RleWriter {
  private static final int LINE_LENGTH = 70;

  private final StringBuilder out = new StringBuilder();
  private final String[] tags;
  private int lineStart;
  private int x;
  private int y;

  private RleWriter(int states) {
    tags = new String[states];
    tags[0] = states == 2 ? "b" : ".";
    for (int state = 1; state < states; state++) {
      String prefix = state > 24 ? String.valueOf((char) ('o' + (state - 1) / 24)) : "";
      tags[state] = states == 2 ? "o" : prefix + (char) ('A' + (state - 1) % 24);
    }
  }

  static String write(PatternFile file) {
    if (!new RleSize(file.board().cells()).isPossible()) {
      throw Format.RLE.tooLarge();
    }
    return new RleWriter(file.board().rule().states()).text(file);
  }

  private String text(PatternFile file) {
    Board board = file.board();
    Box bounds = board.cells().bounds();
    Box box = bounds == null ? Box.of(0, 0, 0, 0) : bounds;
    boolean started = board.generation().signum() != 0;
    if (started || board.topology().hasEdges() || box.x().signum() != 0 || box.y().signum() != 0) {
      out.append("#CXRLE Pos=" + box.x() + "," + box.y());
      out.append(started ? " Gen=" + board.generation() : "").append('\n');
    }
    Metadata.write(out, file, "#N ", "#O ", "#C ");
    out.append("x = " + box.width() + ", y = " + box.height());
    out.append(", rule = " + new RuleSpec(board.rule(), board.topology()).spellingInFiles())
        .append('\n');
    lineStart = out.length();
    board.cells().forEachRun(this::run);
    item(1, "!");
    String definition = board.rule().definition();
    return out.append(definition.isEmpty() ? "\n" : "\n\n" + definition).toString();
  }

  private void run(int column, int row, int length, int state) {
    if (row > y) {
      item(row - y, "$");
      y = row;
      x = 0;
    }
    if (column > x) {
      item(column - x, tags[0]);
    }
    item(length, tags[state]);
    x = column + length;
  }

  private void item(int count, String tag) {
    int length = tag.length();
    for (int rest = count == 1 ? 0 : count; rest > 0; rest /= 10) {
      length++;
    }
    if (out.length() - lineStart + length > LINE_LENGTH) {
      lineStart = out.append('\n').length();
      if (lineStart > Limits.BYTES - LINE_LENGTH) {
        throw Format.RLE.tooLarge();
      }
    }
    if (count > 1) {
      out.append(count);
    }
    for (int at = 0; at < tag.length(); at++) {
      out.append(tag.charAt(at));
    }
  }
}
