package dev.lifeboard.server.cli;

import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.server.files.InputFile;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fights the battle in a file to its end, and says who won and why. */
@Command(
    name = "battle",
    description = "Referee red against blue on a text grid of '.', 'R' and 'B'.",
    showDefaultValues = true)
final class BattleCommand implements Callable<Integer> {
  private static final String JSON =
      "{\"outcome\":\"%s\",\"reason\":\"%s\",\"generation\":%s,\"red\":%s,\"blue\":%s}";

  @Spec private CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "FILE",
      description = "The grid; - is standard input.",
      showDefaultValue = Visibility.NEVER)
  private String file = "";

  @Option(names = "--rule", paramLabel = "RULE", description = "Any B/S rule without B0.")
  private String rule = Terms.DEFAULT.rule().rule().toString();

  @Option(names = "--edges", paramLabel = "EDGES", description = "torus or wall.")
  private String edges = Terms.DEFAULT.edges();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Settles the colour of a newborn whose neighbours are evenly split.")
  private String seed = Long.toString(Terms.DEFAULT.seed());

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The generation at which the larger army wins.")
  private String limit = Integer.toString(Terms.DEFAULT.limit());

  @Option(names = "--json", description = "Print the result as a line of JSON.")
  private boolean json;

  @Override
  public Integer call() {
    Terms terms = Terms.parse(rule, edges.toLowerCase(Locale.ROOT), seed, limit);
    return new Reports(spec.commandLine(), file)
        .attempt(
            () -> {
              Armies armies = InputFile.read(file, GridReader::read);
              spec.commandLine().getOut().println(report(new Battle(armies, terms).fight()));
            });
  }

  private String report(Outcome end) {
    return json
        ? JSON.formatted(end.result(), end.reason().id(), end.generation(), end.red(), end.blue())
        : Main.messages().format("battle.report", end.headline(), end.explanation());
  }
}
