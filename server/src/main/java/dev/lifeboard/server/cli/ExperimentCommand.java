package dev.lifeboard.server.cli;

import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Factor;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Reading;
import dev.lifeboard.engine.experiment.Results;
import dev.lifeboard.engine.experiment.Spread;
import dev.lifeboard.engine.experiment.TrialRunner;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.server.cli.jobs.Jobs;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.text.Messages;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs an experiment's trials on every core, and prints their summary or their CSV. */
@Command(
    name = "experiment",
    description = "Vary density, size or rule over seeded soups, and measure what becomes of them.")
final class ExperimentCommand implements Callable<Integer> {
  private static final String ROW = "%8s %12s %12s %9s %9s %12s  %s%n";

  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--vary",
      paramLabel = "WHAT",
      description = "density, size or rule. Default: density.")
  private String vary = Experiment.usual("vary");

  @Option(
      names = "--values",
      paramLabel = "LIST",
      description = "Such as 10,20,...,90 or 32,64x48 or Life,HighLife. Default: as in the page.")
  private @Nullable String values;

  @Option(names = "--trials", paramLabel = "N", description = "For each value. Default: 20.")
  private String trials = Experiment.usual("trials");

  @Option(
      names = "--measure",
      paramLabel = "WHAT",
      description = "population, lifespan or peak. Default: population.")
  private Measure measure = Measure.POPULATION;

  @Option(names = "--density", paramLabel = "PERCENT", description = "Default: 30.")
  private String density = Experiment.usual("density");

  @Option(names = "--size", paramLabel = "WxH", description = "Default: 64x64.")
  private String size = Experiment.usual("size");

  @Option(names = "--rule", paramLabel = "R", description = "Default: B3/S23.")
  private String rule = Experiment.usual("rule");

  @Mixin private RulesOption rules = new RulesOption();

  @Option(names = "--edges", paramLabel = "EDGES", description = "torus or wall. Default: torus.")
  private String edges = Experiment.usual("edges");

  @Option(names = "--gens", paramLabel = "N", description = "Of each trial. Default: 5000.")
  private String generations = Experiment.usual("generations");

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "That of each value's first trial; the others count up. Default: 1.")
  private String seed = Experiment.usual("seed");

  @Mixin private ThreadsOption threadsFlag = new ThreadsOption();

  @Option(names = "--csv", description = "Print a row for every trial, as the page downloads it.")
  private boolean csv;

  @Override
  public Integer call() throws InterruptedException {
    String varied = "--" + Factor.withId(vary).id();
    if (spec.commandLine().getParseResult().hasMatchedOption(varied)) {
      throw Usage.mistake(spec.commandLine(), "experiment.varied", varied);
    }
    int threads = threadsFlag.count();
    Results results = run(Experiment.parse(this::typed), threads);
    if (csv) {
      spec.commandLine().getOut().print(results.csv());
    } else {
      print(results, Main.messages(), spec.commandLine().getOut());
    }
    return 0;
  }

  private String typed(String setting) {
    return switch (setting) {
      case "vary" -> vary;
      case "values" -> Objects.toString(values, Factor.withId(vary).usualValues());
      case "trials" -> trials;
      case "density" -> density;
      case "size" -> size;
      case "rule" -> rule;
      case "edges" -> edges;
      case "generations" -> generations;
      default -> seed;
    };
  }

  private Results run(Experiment experiment, int threads) throws InterruptedException {
    Results results = new Results(experiment);
    AtomicInteger next = new AtomicInteger();

    try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr())) {
      Jobs.run(
          threads,
          stopped -> {
            TrialRunner runner = runnerOf(experiment);
            while (!stopped.getAsBoolean()) {
              int run = next.getAndIncrement();
              if (run >= experiment.runs()) {
                return;
              }
              Reading reading = runner.run(run);
              synchronized (results) {
                results.add(run, reading);
              }
            }
          },
          () -> bar.update(Math.max(0, next.get() - threads), experiment.runs()));
    }
    return results;
  }

  /** The folders of rules are searched by one thread at a time. */
  private synchronized TrialRunner runnerOf(Experiment experiment) {
    return new TrialRunner(
        experiment,
        JvmUniverseFactory.create(),
        text -> RuleParser.parse(text, rules.forTypedRule(List.of())));
  }

  private void print(Results results, Messages messages, PrintWriter out) {
    Experiment experiment = results.experiment();
    out.println(
        messages.format("experiment.measure." + measure.id() + ".about", experiment.generations()));
    out.printf(
        ROW,
        Stream.of(
                "trials",
                "mean",
                "deviation",
                "least",
                "most",
                "unsettled",
                experiment.factor().id())
            .map(column -> messages.format("experiment.column." + column))
            .toArray());
    for (int value = 0; value < experiment.values().size(); value++) {
      Spread spread = results.spread(value, measure);
      out.printf(
          ROW,
          spread.count(),
          tenths(spread.mean()),
          tenths(spread.deviation()),
          spread.least(),
          spread.most(),
          results.unsettled(value),
          Excerpt.printable(experiment.values().get(value).valueOf(experiment.factor())));
    }
  }

  private static String tenths(double figure) {
    return String.format(Locale.ROOT, "%.1f", Spread.rounded(figure));
  }
}
