package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.text.Sides;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes the soups that the page makes from the same size, density and seed. */
@Command(name = "soup", description = "Print or write the random soups that the page makes.")
final class SoupCommand implements Callable<Integer> {
  private static final String DENSITY = "--density";

  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = SoupValues.SizeReader.class,
      description = "The width and the height. Default: 160x110.")
  private Sides size = Sides.parse("160x110");

  @Option(
      names = DENSITY,
      paramLabel = "PERCENT",
      converter = SoupValues.DensityReader.class,
      description = "The chance that a cell is alive, from 0 to 100. Default: 30.")
  private double percent = 30;

  @Option(
      names = {"--seed", "--seeds"},
      paramLabel = "S",
      converter = SoupValues.SeedsReader.class,
      description = "An integer, or a range such as 1..2400. Default: 1.")
  private SoupValues.Seeds seeds = new SoupValues.Seeds(1, 1);

  @Option(
      names = "--symmetry",
      paramLabel = "NAME",
      description = "As Catagolue names it, such as C2_4, D4_+1 or D8_1. Default: none.")
  private @Nullable String symmetry;

  @Option(names = "--rule", paramLabel = "RULE", description = "Such as B36/S23. Default: B3/S23.")
  private @Nullable String rule;

  @Mixin private RulesOption rules = new RulesOption();

  @Option(
      names = "--edges",
      paramLabel = "EDGES",
      description = "wall, infinite, klein, cross, sphere, or a grid. Default: torus.")
  private @Nullable String edges;

  @Mixin private OutputOptions output = new OutputOptions();

  @Override
  public Integer call() {
    CommandLine command = spec.commandLine();
    output.prepare(List.of(OutputName.NAME, OutputName.SEED));
    if (seeds.first() < seeds.last()) {
      output.requirePart("run.oneOutput", OutputName.SEED, OutputName.NAME);
    }
    warnOfFraction();
    RuleAndEdges named = new RuleAndEdges(rule, edges, rules.forTypedRule(List.of()));
    Topology field = Topology.torus(size.width(), size.height());
    for (long seed = seeds.first();
        seed <= seeds.last() && !command.getOut().checkError();
        seed++) {
      String name = "soup-" + seed;
      Export export = output.to(Map.of(OutputName.NAME, name, OutputName.SEED, seed));
      PatternFile soup = named.apply(PatternFile.of(Board.of(named.rule(), field, cells(seed))));
      FileProblems reports = new FileProblems(command, name);
      soup.warnings().forEach(reports::warn);
      output.notYetSaid(output.write(export, soup)).forEach(reports::warn);
    }
    return 0;
  }

  /** Whoever types 0.35 most likely means 35%. */
  private void warnOfFraction() {
    List<String> typed = spec.findOption(DENSITY).originalStringValues();
    if (percent > 0 && percent < 1 && !typed.get(0).contains("%")) {
      spec.commandLine().getErr().println(Main.messages().format("soup.sparse", typed.get(0)));
    }
  }

  private Pattern cells(long seed) {
    return symmetry == null
        ? Soup.of(size.width(), size.height(), seed, percent)
        : Symmetry.named(symmetry).soup(size.width(), size.height(), seed, percent);
  }
}
