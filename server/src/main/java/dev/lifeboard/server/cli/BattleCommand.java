package dev.lifeboard.server.cli;

import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.server.cli.files.InputFile;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fights the battle in a file to its end, and says who won and why. */
@Command(
    name = "battle",
    description = "Referee red against blue on a text grid of '.', 'R' and 'B'.")
final class BattleCommand implements Callable<Integer> {
  private static final String JSON =
      "{\"outcome\":\"%s\",\"reason\":\"%s\",\"generation\":%s,\"red\":%s,\"blue\":%s}";

  @Spec private CommandSpec spec = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "The grid; - is standard input.")
  private String file = "";

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "Any B/S rule without B0. Default: the file's, or B3/S23.")
  private @Nullable String rule;

  @Option(
      names = "--edges",
      paramLabel = "EDGES",
      description = "torus or wall. Default: the file's, or torus.")
  private @Nullable String edges;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Settles tied births. Default: the file's, or 0.")
  private @Nullable String seed;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The generation at which the larger army wins. Default: the file's, or 1000.")
  private @Nullable String limit;

  @Option(names = "--json", description = "Print the result as a line of JSON.")
  private boolean json;

  @Override
  public Integer call() {
    // A mistake in a flag is refused before the file is read.
    withFlags(Terms.DEFAULT);
    return new FileProblems(spec.commandLine(), file)
        .attempt(
            () -> {
              Battle battle =
                  InputFile.read(
                      file,
                      text ->
                          new Battle(
                              GridReader.read(text),
                              withFlags(GridReader.terms(text, Terms.DEFAULT))));
              spec.commandLine().getOut().println(report(battle.fight()));
            });
  }

  private Terms withFlags(Terms terms) {
    return Terms.parse(
        Objects.toString(rule, terms.rule().rule().toString()),
        Objects.toString(edges, terms.edges()).toLowerCase(Locale.ROOT),
        Objects.toString(seed, Long.toString(terms.seed())),
        Objects.toString(limit, Integer.toString(terms.limit())));
  }

  private String report(Outcome end) {
    return json
        ? JSON.formatted(end.result(), end.reason().id(), end.generation(), end.red(), end.blue())
        : Main.messages().format("battle.report", end.headline(), end.explanation());
  }
}
