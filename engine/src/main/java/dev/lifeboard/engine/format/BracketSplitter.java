package dev.lifeboard.engine.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Cuts a printout into its arrays of rows or of coordinates, however they are nested or wrapped.
 */
final class BracketSplitter {
  /** The depth of brackets in a board: its own, and those of its rows. */
  private static final int BOARD = 2;

  /** Rows as strings, or parted by semicolons, have no brackets of their own. */
  private static final String BARE_ROWS = "(?s).\\s*([\"'][^\"',]{2,}[\"']\\s*,|[\\d\\s,]+;).*";

  private static final class Group {
    final int start;
    int depth = 1;

    Group(int start) {
      this.start = start;
    }
  }

  private final String text;
  private final List<BoardText> boards = new ArrayList<>();
  private int lastStart;
  private int lastEnd;
  private int line = 1;

  private BracketSplitter(String text) {
    this.text = text;
  }

  /** Empty if the text has no such array. */
  static List<BoardText> split(String text) {
    BracketSplitter splitter = new BracketSplitter(text);
    Deque<Group> open = new ArrayDeque<>();
    for (int at = 0; at < text.length(); at++) {
      if ("[{(".indexOf(text.charAt(at)) >= 0) {
        open.push(new Group(at));
      } else if ("]})".indexOf(text.charAt(at)) >= 0 && !open.isEmpty()) {
        int depth = splitter.close(open.pop(), at + 1);
        if (!open.isEmpty()) {
          open.element().depth = Math.max(open.element().depth, depth + 1);
        }
      }
    }
    // A board that is cut off is left for its reader to refuse.
    for (Group unclosed : open) {
      if (unclosed.depth == BOARD && unclosed.start >= splitter.lastEnd) {
        splitter.close(unclosed, text.length());
      }
    }
    return splitter.boards;
  }

  /** Takes the group if it is a board, and returns its depth. */
  private int close(Group group, int end) {
    if (group.depth > BOARD) {
      return group.depth;
    }
    String array = text.substring(group.start, end);
    boolean noCells = array.length() == 2 && !boards.isEmpty();
    if (group.depth < BOARD && !noCells && !hasBareRows(array)) {
      return group.depth;
    }
    line += Characters.count(text.substring(lastStart, group.start), "\n");
    String above = text.substring(lastEnd, group.start);
    boards.add(new BoardText(noCells ? "" : array, line, 0, BoardText.labelIn(above)));
    lastStart = group.start;
    lastEnd = end;
    return BOARD;
  }

  private static boolean hasBareRows(String array) {
    return Characters.count(array, "\"';") > 0
        && array.matches(BARE_ROWS)
        && TableRow.state(new TableRow(array.substring(1).replace('\'', '"')).text(0)) < 0;
  }
}
