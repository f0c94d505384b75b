package dev.lifeboard.server.console;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Shows how far a long run has got, on one line of a terminal that it leaves blank afterwards. */
public final class ProgressBar implements AutoCloseable {
  /** How often a long run should update it. */
  public static final int EVERY_MILLIS = 250;

  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[2K";

  private final PrintWriter err;
  private final BooleanSupplier onTerminal;

  /** Not known until the first update, which a short run never makes. */
  private @Nullable Boolean visible;

  private boolean drawn;

  /** It shows only if standard error is a terminal. */
  public ProgressBar(PrintWriter err) {
    this(err, Terminal::isOnError);
  }

  ProgressBar(PrintWriter err, BooleanSupplier onTerminal) {
    this.err = err;
    this.onTerminal = onTerminal;
  }

  public void update(long done, long total) {
    update(BigInteger.valueOf(done), BigInteger.valueOf(total));
  }

  public void update(BigInteger done, BigInteger total) {
    if (visible == null) {
      visible = onTerminal.getAsBoolean();
    }
    if (visible) {
      drawn = true;
      int percent = done.multiply(BigInteger.valueOf(100)).divide(total).intValue();
      int filled = percent * WIDTH / 100;
      String count = total.bitLength() < 64 ? "  " + done + " / " + total : "";
      err.print(CLEAR_LINE + "█".repeat(filled) + "░".repeat(WIDTH - filled));
      err.print(" " + percent + "%" + count);
      err.flush();
    }
  }

  /** Makes way for other output, until the next update. */
  public void clear() {
    if (drawn) {
      err.print(CLEAR_LINE);
      err.flush();
    }
    drawn = false;
  }

  @Override
  public void close() {
    clear();
  }
}
