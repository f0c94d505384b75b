package dev.lifeboard.server.cli;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.console.Terminal;
import dev.lifeboard.server.console.TimeBudget;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.jvm.ThreadPool;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Advances pattern files as fast as it can, and says what each became. */
@Command(name = "run", description = "Advance patterns and print their population and bounds.")
final class RunCommand implements Callable<Integer> {
  private static final double PROGRESS_MILLIS = 250;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Mixin private PatternFiles files = new PatternFiles();

  @Option(
      names = "--gens",
      paramLabel = "N",
      converter = GenerationCount.class,
      description = "How many generations to advance, such as 1000, 1e12 or 2^40. Default: 0.")
  private BigInteger generations = BigInteger.ZERO;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the result there, in the format of its extension; - prints RLE.")
  private @Nullable String output;

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "On the infinite plane, use this one: ${COMPLETION-CANDIDATES}.")
  private Algorithm algorithm = Algorithm.AUTO;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The most to use on a large board. Default: one for each core.")
  private int threads =
      Math.min(Runtime.getRuntime().availableProcessors(), ParallelFor.MAX_THREADS);

  @Option(
      names = "--force",
      description =
          "Replace an existing file, and write a format in which the pattern would run otherwise.")
  private boolean force;

  @Override
  public Integer call() {
    CommandLine command = spec.commandLine();
    if (output != null && files.count() > 1) {
      throw new ParameterException(command, Main.messages().format("run.oneOutput"));
    }
    OptionRange.require(command, "--threads", threads, ParallelFor.MAX_THREADS);
    Export export = output == null ? null : new Export(command, output, null, force);

    try (ThreadPool pool = new ThreadPool(threads)) {
      UniverseFactory universes = JvmUniverseFactory.create().using(algorithm).sharing(pool);
      return files.forEach((file, reports) -> run(file, reports, universes, export));
    }
  }

  private void run(
      PatternFile file, FileProblems reports, UniverseFactory universes, @Nullable Export export) {
    CommandLine command = spec.commandLine();
    InteractiveUniverse universe = universes.open(file.board());
    advance(universe);
    List<Message> warnings = new ArrayList<>(file.warnings());
    if (export != null) {
      warnings.addAll(export.write(file.withBoard(universe.snapshot())));
    }
    // When the pattern itself is the result, the status must not be mixed into it.
    PrintWriter out =
        export != null && export.isStandardOutput() ? command.getErr() : command.getOut();
    if (files.wantJson()) {
      out.println(StatusJson.of(reports.file(), universe, warnings));
    } else {
      warnings.forEach(reports::warn);
      out.println(summary(reports.file(), universe));
    }
  }

  private void advance(InteractiveUniverse universe) {
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), Terminal::isOnError)) {
      BigInteger left = generations;
      while (left.signum() > 0) {
        left = left.subtract(universe.advance(left, new TimeBudget(PROGRESS_MILLIS)));
        if (left.signum() > 0) {
          bar.update(generations.subtract(left), generations);
        }
      }
    }
  }

  private static String summary(String name, Universe universe) {
    Box box = universe.bounds();
    return Main.messages()
        .format(
            "run.summary",
            name,
            new RuleSpec(universe.rule(), universe.topology()),
            universe.generation(),
            universe.population(),
            box == null
                ? ""
                : Message.of("run.bounds", box.width(), box.height(), box.x(), box.y()));
  }
}
