package dev.lifeboard.server.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;

/**
 * Answers questions about the terminal that Java cannot: whether one stream is attached to it, and
 * how large it is. It asks the system's own tools, so it is the one place that knows of them.
 */
public final class Terminal {
  /** A window's size in characters. */
  public record Size(int columns, int rows) {
    public static final Size USUAL = new Size(80, 24);
  }

  private static final boolean POSIX = File.separatorChar == '/';

  private Terminal() {}

  public static boolean isOnOutput() {
    return isOn(1);
  }

  static boolean isOnError() {
    return isOn(2);
  }

  /** The window's size now, or the usual size if there is no telling. */
  public static Size size() {
    try {
      Process stty =
          new ProcessBuilder("stty", "size")
              .redirectInput(new File("/dev/tty"))
              .redirectError(Redirect.DISCARD)
              .start();
      String answer = new String(stty.getInputStream().readAllBytes(), UTF_8).strip();
      if (!answer.matches("[1-9]\\d{0,3} [1-9]\\d{0,3}")) {
        return Size.USUAL;
      }
      String[] numbers = answer.split(" ", 2);
      return new Size(Integer.parseInt(numbers[1]), Integer.parseInt(numbers[0]));
    } catch (IOException noTerminal) {
      return Size.USUAL;
    }
  }

  /** Windows consoles have a code page of their own. Files, pipes and other systems get UTF-8. */
  public static Charset charsetOf(int descriptor) {
    return !POSIX && isOn(descriptor) ? requireNonNull(System.console()).charset() : UTF_8;
  }

  /** From Java 22 to 24 there is a console even when output is redirected, and it must be asked. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isConsoleATerminal() {
    Console console = System.console();
    try {
      return console != null
          && (Runtime.version().feature() < 22
              || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Console.isTerminal is missing", e);
    }
  }

  private static boolean isOn(int descriptor) {
    if (!POSIX) {
      return isConsoleATerminal();
    }
    try {
      ProcessBuilder test = new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor);
      return !"dumb".equals(System.getenv("TERM"))
          && test.inheritIO().start().onExit().join().exitValue() == 0;
    } catch (IOException noShell) {
      return false;
    }
  }
}
