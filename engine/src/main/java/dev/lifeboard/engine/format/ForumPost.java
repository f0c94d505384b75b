package dev.lifeboard.engine.format;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.script.ScriptFrame;
import dev.lifeboard.engine.script.ScriptRetimer;
import java.math.BigInteger;

/** Writes a pattern as the ConwayLife forums take it: RLE in a code block, for LifeViewer. */
public final class ForumPost {
  private ForumPost() {}

  /**
   * It starts at the origin, as LifeViewer's plane is small, and at generation 0, from which
   * LifeViewer counts. Its script moves with it in both.
   */
  public static String write(PatternFile file) {
    Board board = file.board();
    Box box = ScriptFrame.around(board);
    // An odd move would turn triangles over, as an odd generation does a blinking background.
    boolean flips = board.rule().geometry().isFlipped(box.x().intValue(), box.y().intValue());
    boolean blinks = board.background() == Background.BLINKING && board.generation().testBit(0);
    BigInteger dx = (flips ? BigInteger.ONE : BigInteger.ZERO).subtract(box.x());
    BigInteger dy = box.y().negate();
    BigInteger start = blinks ? BigInteger.ONE : BigInteger.ZERO;
    double elapsed = board.generation().subtract(start).doubleValue();
    Box frame = file.scriptFrame();
    PatternFile moved =
        new PatternFile(
            board.withGeneration(start).withCells(board.cells().translated(dx, dy)),
            file.name(),
            file.author(),
            frame == null ? file.comments() : ScriptRetimer.from(file.comments(), elapsed, frame),
            file.warnings(),
            frame == null ? null : frame.translated(dx, dy));
    return "[code]\n" + Format.RLE.write(moved) + "[/code]\n";
  }
}
