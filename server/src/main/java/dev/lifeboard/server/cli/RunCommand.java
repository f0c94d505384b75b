package dev.lifeboard.server.cli;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.cli.PatternFiles.Work;
import dev.lifeboard.server.cli.jobs.Jobs;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.console.TimeBudget;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.jvm.ThreadPool;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Advances pattern files as fast as it can, and says what each became. */
@Command(name = "run", description = "Advance patterns and print their population and bounds.")
final class RunCommand implements Callable<Integer> {
  private static final int FILES_PER_THREAD = 4;
  private static final double SMALL_FIELD = 512 * 512;

  /** Cells times generations: a second or so, which needs no progress bar. */
  private static final double SHORT_RUN = 4e9;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Mixin private PatternFiles files = new PatternFiles();

  @Option(
      names = "--gens",
      paramLabel = "N",
      converter = GenerationCount.class,
      description = "How many generations to advance, such as 1000, 1e12 or 2^40. Default: 0.")
  private BigInteger generations = BigInteger.ZERO;

  @Option(
      names = "--every",
      paramLabel = "K",
      converter = GenerationCount.class,
      description = "Report the start and every Kth generation after it, and not only the last.")
  private @Nullable BigInteger every;

  @Mixin private OutputOptions output = new OutputOptions();

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "On the infinite plane, use this one: ${COMPLETION-CANDIDATES}.")
  private Algorithm algorithm = Algorithm.AUTO;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "The most to use on a large board, or on many small ones. Default: one for each core.")
  private int threads =
      Math.min(Runtime.getRuntime().availableProcessors(), ParallelFor.MAX_THREADS);

  @Override
  public Integer call() {
    CommandLine command = spec.commandLine();
    if (every != null && every.signum() == 0) {
      throw Usage.mistake(command, "run.every");
    }
    Usage.requireCount(command, "--threads", threads, ParallelFor.MAX_THREADS);
    output.prepare(List.of(OutputName.NAME, OutputName.GENERATION));
    output.requireApart(files.names());
    if (every != null) {
      output.requirePart("run.oneGeneration", OutputName.GENERATION);
      if (!command.getParseResult().hasMatchedOption("--gens")) {
        command.getErr().println(Main.messages().format("run.noEnd"));
      }
    }

    ExecutorService workers = Executors.newFixedThreadPool(threads);
    try (ThreadPool pool = new ThreadPool(threads)) {
      UniverseFactory alone = JvmUniverseFactory.create().using(algorithm);
      UniverseFactory sharing = alone.sharing(pool);
      return files.forEach(
          FILES_PER_THREAD * threads,
          file ->
              isSmallJob(file.board())
                  ? begin(file, alone.open(file.board()), workers)
                  : new Work(false, reports -> run(file, reports, sharing.open(file.board()))));
    } finally {
      workers.shutdownNow();
    }
  }

  /** A small field has no work for a second thread, so several such files run side by side. */
  private boolean isSmallJob(Board board) {
    double cells = (double) board.topology().width() * board.topology().height();
    return every == null
        && threads > 1
        && files.names().size() > 1
        && cells > 0
        && cells <= SMALL_FIELD
        && cells * generations.doubleValue() <= SHORT_RUN;
  }

  private Work begin(PatternFile file, InteractiveUniverse universe, Executor workers) {
    CompletableFuture<?> advanced =
        CompletableFuture.runAsync(() -> universe.advance(generations), workers);
    return new Work(
        true,
        reports -> {
          Jobs.join(advanced);
          run(file, reports, universe);
        });
  }

  private void run(PatternFile file, FileProblems reports, InteractiveUniverse universe) {
    BigInteger start = file.board().generation();
    BigInteger next = every == null ? start.add(generations) : start;
    List<Message> unsaid = file.warnings();
    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
      do {
        Export export =
            output.isAsked()
                ? output.to(
                    Map.of(
                        OutputName.NAME,
                        OutputName.stemOf(reports.file()),
                        OutputName.GENERATION,
                        next))
                : null;
        while (universe.generation().compareTo(next) < 0) {
          universe.advance(
              next.subtract(universe.generation()), new TimeBudget(ProgressBar.EVERY_MILLIS));
          if (universe.generation().compareTo(next) < 0) {
            bar.update(universe.generation().subtract(start), generations);
          }
        }
        bar.clear();
        report(file, reports, universe, export, unsaid);
        unsaid = List.of();
        next = next.add(every == null ? BigInteger.ONE : every);
      } while (next.subtract(start).compareTo(generations) <= 0
          && !spec.commandLine().getOut().checkError());
    }
  }

  private void report(
      PatternFile file,
      FileProblems reports,
      Universe universe,
      @Nullable Export export,
      List<Message> warnings) {
    CommandLine command = spec.commandLine();
    List<Message> losses = new ArrayList<>();
    if (export != null) {
      losses.addAll(output.write(export, file.withBoard(universe.snapshot())));
    }
    if (every != null) {
      losses.removeIf(OutputOptions::isGenerationLost);
    }
    // When the pattern itself is the result, the status must not be mixed into it.
    PrintWriter out = output.isPrinted() ? command.getErr() : command.getOut();
    if (files.wantJson()) {
      losses.addAll(0, warnings);
      out.println(StatusJson.of(reports.file(), universe, losses));
    } else {
      warnings.forEach(reports::warn);
      output.notYetSaid(losses).forEach(reports::warn);
      if (output.isNamed() || export == null) {
        out.println(summary(reports.file(), universe));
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
