package dev.lifeboard.server.cli;

import dev.lifeboard.engine.battle.Arena;
import dev.lifeboard.engine.battle.Army;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.GridComments;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.battle.Tournament;
import dev.lifeboard.engine.text.Sides;
import dev.lifeboard.server.cli.files.InputFile;
import dev.lifeboard.server.cli.tournament.ArmyFiles;
import dev.lifeboard.server.cli.tournament.TournamentReport;
import dev.lifeboard.server.console.ProgressBar;
import dev.lifeboard.server.console.TimeBudget;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fights the battle in a file, or a tournament of the armies in a folder, and says who won. */
@Command(
    name = "battle",
    description = "Referee red against blue on a text grid, or a folder of armies as a tournament.")
final class BattleCommand implements Callable<Integer> {

  @Spec private CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "FILE",
      description = "A grid of '.', 'R' and 'B', or a folder of armies; - is standard input.")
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

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "A tournament's field. Default: 64x44.")
  private String size =
      Arena.DEFAULT.blank().armies().width() + "x" + Arena.DEFAULT.blank().armies().height();

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "The most cells in a tournament's army. Default: 40.")
  private int budget = Arena.DEFAULT.budget();

  @Option(
      names = "--links",
      paramLabel = "URL",
      description =
          "List a tournament's matches, with links to their replays on the Lifeboard at this address.")
  private @Nullable String site;

  @Override
  public Integer call() {
    // A mistake in a flag is refused before the file is read.
    Terms terms = withFlags(Terms.DEFAULT);
    if (new File(file).isDirectory()) {
      Sides sides = Sides.parse(size);
      return referee(new Arena(sides.width(), sides.height(), terms, budget));
    }
    for (String flag : List.of("--size", "--budget", "--links")) {
      if (spec.commandLine().getParseResult().hasMatchedOption(flag) && !isMissing()) {
        throw Usage.mistake(spec.commandLine(), "tournament.only", flag);
      }
    }
    return new FileProblems(spec.commandLine(), file)
        .attempt(() -> spec.commandLine().getOut().println(InputFile.read(file, this::fight)));
  }

  private boolean isMissing() {
    return !file.equals(InputFile.STANDARD) && !new File(file).exists();
  }

  private String fight(String grid) {
    Outcome end =
        new Battle(GridReader.read(grid), withFlags(GridComments.terms(grid, Terms.DEFAULT)))
            .fight();
    return json
        ? TournamentReport.json(end).toString()
        : Main.messages()
            .format("battle.report", GridComments.names(grid).headline(end), end.explanation());
  }

  /** A file that is refused is named and left out, so that one pupil's slip stops nobody else. */
  private int referee(Arena arena) {
    CommandLine command = spec.commandLine();
    List<Army> armies = new ArrayList<>();
    int code = 0;
    for (String entry : ArmyFiles.in(file)) {
      FileProblems problems = new FileProblems(command, entry);
      code |= problems.attempt(() -> armies.add(ArmyFiles.read(entry, arena, problems::warn)));
    }
    Tournament tournament = new Tournament(arena, armies);
    try (ProgressBar bar = new ProgressBar(command.getErr())) {
      while (!tournament.isOver()) {
        tournament.run(new TimeBudget(ProgressBar.EVERY_MILLIS));
        bar.update(tournament.matches().size(), tournament.length());
      }
    }
    TournamentReport report = new TournamentReport(tournament, site);
    if (json) {
      command.getOut().println(report.json());
    } else {
      report.print(Main.messages(), command.getOut());
    }
    return code;
  }

  private Terms withFlags(Terms terms) {
    return Terms.parse(
        Objects.toString(rule, terms.rule().rule().toString()),
        Objects.toString(edges, terms.edges()).toLowerCase(Locale.ROOT),
        Objects.toString(seed, Long.toString(terms.seed())),
        Objects.toString(limit, Integer.toString(terms.limit())));
  }
}
