package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.message.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The files and flags of a command that gives a line of results for each of many patterns. */
final class PatternFiles {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  @Mixin private BoardOptions board = new BoardOptions();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Patterns in any format; - is standard input.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each file.")
  private boolean json;

  List<String> names() {
    return names;
  }

  boolean wantJson() {
    return json;
  }

  /**
   * What is left to do for a file that has been read.
   *
   * @param begun whether another thread is at work on it, so that later files may be read meanwhile
   */
  record Work(boolean begun, Consumer<FileProblems> rest) {}

  /** Hands over each file in order, and gives the exit code. A bad one does not stop the rest. */
  int forEach(BiConsumer<PatternFile, FileProblems> work) {
    return forEach(0, file -> new Work(false, reports -> work.accept(file, reports)));
  }

  /** The same, with up to so many files begun before their turn. */
  int forEach(int ahead, Function<PatternFile, Work> begin) {
    Function<String, Work> reader = board.reader(names).andThen(begin);
    Deque<Work> waiting = new ArrayDeque<>();
    int exitCode = 0;
    for (int turn = 0; turn < names.size() && !spec.commandLine().getOut().checkError(); turn++) {
      while (waiting.isEmpty()
          || (waiting.getLast().begun
              && waiting.size() <= ahead
              && turn + waiting.size() < names.size())) {
        waiting.add(read(names.get(turn + waiting.size()), reader));
      }
      FileProblems reports = new FileProblems(spec.commandLine(), names.get(turn), json);
      exitCode |= reports.attempt(() -> waiting.remove().rest.accept(reports));
    }
    return exitCode;
  }

  /** A refusal waits for its file's turn. */
  private static Work read(String name, Function<String, Work> reader) {
    try {
      return reader.apply(name);
    } catch (InputException | OutOfMemoryError refusal) {
      return new Work(
          false,
          reports -> {
            throw refusal;
          });
    }
  }
}
