package dev.lifeboard.server.cli;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.console.BoardSource;
import dev.lifeboard.server.console.Display;
import dev.lifeboard.server.console.FileSource;
import dev.lifeboard.server.console.Player;
import dev.lifeboard.server.console.StreamDisplay;
import dev.lifeboard.server.console.Style;
import dev.lifeboard.server.console.Terminal;
import dev.lifeboard.server.console.TerminalDisplay;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Chooses the source and the display for a {@link Player}, as the flags ask. */
@Command(name = "play", description = "Animate a pattern in the terminal, until Ctrl-C.")
final class PlayCommand implements Callable<Integer> {
  private static final String USUAL_FILE = "board.txt";
  private static final long USUAL_DELAY = 300;

  /** Nobody is there to press Ctrl-C when the output goes to a file. */
  private static final long PRINTED_GENERATIONS = 10;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Mixin private BoardOptions board = new BoardOptions();

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A pattern in any format; - is standard input. Default: board.txt.")
  private @Nullable String file;

  @Option(
      names = "--gens",
      paramLabel = "N",
      converter = GenerationCount.class,
      description = "Stop after N generations. Default: never, or 10 if not on a terminal.")
  private @Nullable BigInteger generations;

  @Option(
      names = "--delay",
      paramLabel = "MS",
      description = "Milliseconds between generations. Default: 300, or 0 if not on a terminal.")
  private @Nullable Long delay;

  @Option(
      names = "--style",
      paramLabel = "STYLE",
      description = "classic (|X| and ___), or blocks, which fits the board to the window.")
  private Style style = Style.CLASSIC;

  @Override
  public Integer call() throws InterruptedException {
    CommandLine command = spec.commandLine();
    if (delay != null && delay < 0) {
      throw Usage.mistake(command, "play.delay");
    }
    if (file == null && !Files.exists(Path.of(USUAL_FILE))) {
      throw new InputException("play.noBoard", USUAL_FILE);
    }
    String name = Objects.requireNonNullElse(file, USUAL_FILE);
    FileProblems reports = new FileProblems(command, name);
    BoardSource source = new FileSource(name, board.reader(List.of(name)), reports::warn);
    return reports.attempt(
        () -> {
          if (Terminal.isOnOutput()) {
            animate(source);
          } else {
            play(source, new StreamDisplay(command.getOut(), style), PRINTED_GENERATIONS, 0);
          }
        });
  }

  private void animate(BoardSource source) throws InterruptedException {
    try (TerminalDisplay display =
        new TerminalDisplay(spec.commandLine().getOut(), style, Terminal::size, Main.messages())) {
      Runtime.getRuntime().addShutdownHook(new Thread(display::close));
      play(source, display, Long.MAX_VALUE, USUAL_DELAY);
      display.finish();
    }
  }

  private void play(BoardSource source, Display display, long usualGenerations, long usualDelay)
      throws InterruptedException {
    // Converting through a double holds a count too large for a long at the largest one.
    new Player(source, JvmUniverseFactory.create()::open, display)
        .play(
            generations == null ? usualGenerations : (long) generations.doubleValue(),
            Duration.ofMillis(Objects.requireNonNullElse(delay, usualDelay)));
  }
}
