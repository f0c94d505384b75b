package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.PatternFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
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

  /** Hands over each file in order, and gives the exit code. A bad one does not stop the rest. */
  int forEach(BiConsumer<PatternFile, FileProblems> work) {
    Function<String, PatternFile> reader = board.reader(names);
    int exitCode = 0;
    for (String name : names) {
      FileProblems reports = new FileProblems(spec.commandLine(), name, json);
      exitCode |= reports.attempt(() -> work.accept(reader.apply(name), reports));
      if (spec.commandLine().getOut().checkError()) {
        break;
      }
    }
    return exitCode;
  }
}
