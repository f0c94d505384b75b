package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.ScriptFrame;
import java.math.BigInteger;

/** Writes a pattern as the ConwayLife forums take it: RLE in a code block, for LifeViewer. */
public final class ForumPost {
  private ForumPost() {}

  /** It starts at the origin, as LifeViewer's plane is small, and its script moves with it. */
  public static String write(PatternFile file) {
    Board board = file.board();
    Box box = ScriptFrame.around(board);
    BigInteger dx = box.x().negate();
    BigInteger dy = box.y().negate();
    Box frame = file.scriptFrame();
    PatternFile moved =
        new PatternFile(
            Board.of(board.rule(), board.topology(), board.cells().translated(dx, dy)),
            file.name(),
            file.author(),
            file.comments(),
            file.warnings(),
            frame == null ? null : frame.translated(dx, dy));
    return "[code]\n" + Format.RLE.write(moved) + "[/code]\n";
  }
}
