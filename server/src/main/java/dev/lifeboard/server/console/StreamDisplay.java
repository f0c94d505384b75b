package dev.lifeboard.server.console;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints generations one after another, for a file or a pipe. It puts a blank line between boards,
 * sends no control codes and crops nothing.
 */
public final class StreamDisplay implements Display {
  private final PrintWriter out;
  private final Style style;
  private final Viewport shrunken = new Viewport(Style.BLOCKS);
  private @Nullable Box seen;
  private boolean started;

  public StreamDisplay(PrintWriter out, Style style) {
    this.out = out;
    this.style = style;
  }

  @Override
  public boolean show(Board board) {
    List<String> lines =
        style == Style.BLOCKS
            ? shrunken.lines(board, Terminal.Size.USUAL)
            : style.lines(board, allSoFar(board), 0);
    out.print(started ? "\n" : "");
    lines.forEach(line -> out.append(line).append('\n'));
    started = true;
    return !out.checkError();
  }

  /** A finite field, or all of the plane that cells have reached. */
  private Box allSoFar(Board board) {
    Box box = board.extent();
    if (box != null) {
      seen = seen == null ? box : seen.union(box);
      if (seen.width().max(seen.height()).doubleValue() > Topology.MAX_SIDE) {
        throw new InputException("play.tooLarge", Topology.MAX_SIDE);
      }
    }
    return seen == null ? Box.of(0, 0, 1, 1) : seen;
  }
}
