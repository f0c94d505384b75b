package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Ascii;
import java.util.List;

/** Reads MCell files of the Life, Generations and Larger than Life families. */
final class McellReader {
  private static final List<String> GAMES = List.of("life", "generations", "larger than life");

  private final LineScanner lines;
  private final PatternFileBuilder draft;
  private final StringBuilder rule = new StringBuilder();
  private int ruleLine;
  private boolean ruleSettled;
  private String game = "Life";
  private int gameLine;
  private Topology board = Topology.INFINITE;
  private boolean wraps;
  private int x;
  private int y;

  private McellReader(LineScanner lines) {
    this.lines = lines;
    this.draft = new PatternFileBuilder(lines);
  }

  static PatternFile read(LineScanner lines) {
    return new McellReader(lines).file();
  }

  private PatternFile file() {
    while (lines.nextFilled()) {
      String line = lines.line();
      if (line.startsWith("#")) {
        directive(line);
      } else if (lines.startsClosingWords(later -> later.startsWith("#L"))) {
        break;
      } else if (Characters.isMostly(line, "0123456789.$ABCDEFGHIJKLMNOPQRSTUVWX", "")) {
        throw lines.error("format.mcell.line", Excerpt.of(line));
      } else {
        draft.passOverWords();
      }
    }
    settleRule();
    Pattern cells = draft.cells();
    if (board.isFinite()) {
      Topology field = wraps ? Topology.torus(board.width(), board.height()) : board;
      draft.setTopology(field.widenedFor(draft.rule()));
      Box box = cells.bounds();
      if (box != null) {
        cells =
            cells.translated(
                board.left() + (board.width() + 1 - box.width().intValue()) / 2,
                board.top() + (board.height() + 1 - box.height().intValue()) / 2);
      }
    }
    return draft.finish(cells);
  }

  private void directive(String line) {
    int valueAt = Characters.skipWord(line, 0);
    String value = Characters.after(line, valueAt);
    switch (line.substring(0, valueAt)) {
      case "#L" -> cells(line);
      case "#D" -> draft.words().take(line.substring(valueAt));
      case "#WRAP" -> wraps = new NumberScanner(lines, valueAt).next() != 0;
      case "#BOARD" -> board(line, valueAt);
      case "#GAME" -> {
        game = value;
        gameLine = lines.number();
      }
      case "#RULE" -> {
        if (x > 0 || y > 0) {
          throw lines.error("format.lateRule");
        }
        ruleLine = rule.length() == 0 ? lines.number() : ruleLine;
        rule.append(value);
      }
      case "#GOLLY" -> {
        if (rule.length() == 0) {
          draft.setRule(value);
          ruleSettled = true;
        }
      }
      default -> {
        // Colours, speed and the like only set up MCell's own window.
      }
    }
  }

  private void board(String line, int valueAt) {
    int cross = Math.max(line.indexOf('x'), line.indexOf('X'));
    int width = new NumberScanner(lines, valueAt).next();
    int height = new NumberScanner(lines, cross < 0 ? line.length() : cross + 1).next();
    if (Math.min(width, height) < 1 || Math.max(width, height) > Topology.MAX_SIDE) {
      throw lines.error("topology.size", width, height, Topology.MAX_SIDE);
    }
    board = Topology.wall(width, height);
  }

  /** A rule may go on over several lines, so it is read when the cells begin. */
  private void settleRule() {
    if (ruleSettled) {
      return;
    }
    boolean known = false;
    for (String name : GAMES) {
      known |= Characters.has(game, 0, name);
    }
    if (!known) {
      throw new InputException(
          "format.atLine", gameLine, Message.of("format.mcell.game", Excerpt.of(game)));
    }
    if (rule.length() > 0) {
      draft.setRule(rule.toString(), ruleLine);
      ruleSettled = true;
    }
  }

  private void cells(String line) {
    settleRule();
    int count = 0;
    int prefix = 0;
    for (int at = 2; at < line.length(); at++) {
      char c = line.charAt(at);
      if (Ascii.isDigit(c)) {
        count = NumberScanner.withDigit(count, lines, at);
      } else if (c >= 'a' && c <= 'j') {
        prefix = c - 'a' + 1;
      } else if (!Characters.isBlank(c)) {
        item(at, Math.max(1, count), prefix);
        count = 0;
        prefix = 0;
      }
    }
  }

  private void item(int at, int count, int prefix) {
    char tag = lines.line().charAt(at);
    if (tag == '$') {
      y = draft.step(y, count);
      x = 0;
    } else if (tag == '.') {
      x = draft.step(x, count);
    } else if (tag >= 'A' && tag <= 'X') {
      // Under Life, MCell stores a cell's colour as its state.
      int state = 24 * prefix + tag - 'A' + 1;
      x = draft.run(x, y, count, state < draft.rule().states() ? state : 1);
    } else {
      throw lines.unexpected(at, "format.mcell.stray");
    }
  }
}
