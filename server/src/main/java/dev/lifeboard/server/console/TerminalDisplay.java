package dev.lifeboard.server.console;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.server.text.Messages;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Animates boards in place on a terminal's second screen. It restores the terminal when it is
 * closed.
 */
public final class TerminalDisplay implements Display, AutoCloseable {
  private static final String ENTER = "\033[?1049h\033[?25l\033[2J";
  private static final String LEAVE = "\033[?25h\033[?1049l";
  private static final String HOME = "\033[H";
  private static final String CLEAR_LINE = "\033[2K";
  private static final String CLEAR_BELOW = "\033[J";

  /** Asking the size starts a process, which is too slow for every frame. */
  private static final double RESIZE_MILLIS = 500;

  private final PrintWriter out;
  private final Viewport viewport;
  private final Supplier<Terminal.Size> windowSize;
  private final Messages messages;
  private Terminal.Size window = Terminal.Size.USUAL;
  private TimeBudget untilResize = new TimeBudget(0);
  private List<String> picture = List.of();
  private boolean closed;

  public TerminalDisplay(
      PrintWriter out, Style style, Supplier<Terminal.Size> windowSize, Messages messages) {
    this.out = out;
    this.viewport = new Viewport(style);
    this.windowSize = windowSize;
    this.messages = messages;
  }

  @Override
  public synchronized boolean show(Board board) {
    if (closed) {
      return false;
    }
    if (untilResize.spent()) {
      window = windowSize.get();
      untilResize = new TimeBudget(RESIZE_MILLIS);
    }
    StringBuilder frame = new StringBuilder(picture.isEmpty() ? ENTER : "").append(HOME);
    picture = viewport.lines(board, new Terminal.Size(window.columns(), window.rows() - 2));
    List<String> lines = new ArrayList<>(picture);
    lines.add(fitted(status(board)));
    lines.add(fitted(messages.format(viewport.showedAll() ? "play.stop" : "play.cropped")));
    // Clearing line by line, in the same write as the new text, is what keeps it from flickering.
    frame.append(CLEAR_LINE).append(String.join("\n" + CLEAR_LINE, lines)).append(CLEAR_BELOW);
    out.print(frame);
    return !out.checkError();
  }

  /** Gives the terminal back, with the last picture on it. */
  public synchronized void finish() {
    if (!closed) {
      close();
      picture.forEach(out::println);
    }
  }

  /** Gives the terminal back as it was. Any thread may call this, at any time. */
  @Override
  public synchronized void close() {
    if (!closed && !picture.isEmpty()) {
      out.print(LEAVE);
      out.flush();
    }
    closed = true;
  }

  private String status(Board board) {
    return messages.format(
        viewport.scale().equals(BigInteger.ONE) ? "play.status" : "play.statusShrunk",
        board.generation(),
        board.cells().countedUnder(board.rule()).population(),
        new RuleSpec(board.rule(), board.topology()),
        viewport.scale());
  }

  private String fitted(String line) {
    return line.substring(0, Math.min(line.length(), window.columns() - 1));
  }
}
