package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;

/**
 * Chooses between the two meanings of a finite field under a rule with B0 and S8. Here its cells
 * are the live ones. To Golly they are holes in a live field, and so follow the inverse rule.
 */
public final class GollyReading {
  /** The key of the warning that names both meanings, after the literal one was taken. */
  public static final String OFFERED = "format.b0.literal";

  private GollyReading() {}

  /** The file in the chosen meaning, with a warning that says which. Most files have only one. */
  public static PatternFile choose(PatternFile file, boolean asInGolly) {
    Board board = file.board();
    if (!board.topology().isFinite() || board.rule().background() != Background.ALIVE) {
      return file;
    }
    Rule inverse = board.rule().inverse();
    if (inverse == null) {
      return file;
    }
    return asInGolly
        ? file.withBoard(board.withRule(inverse)).warning(Message.of("format.b0.golly", inverse))
        : file.warning(Message.of(OFFERED, inverse));
  }
}
