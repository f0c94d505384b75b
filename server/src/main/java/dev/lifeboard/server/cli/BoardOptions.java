package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.server.cli.files.InputFile;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The flags that say how to read a file, and that put it under another rule or on another field.
 */
final class BoardOptions {
  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "Use this rule, such as B36/S23, HighLife or B3/S23:T100,80.")
  private @Nullable String rule;

  @Mixin private RulesOption rules = new RulesOption();

  @Option(
      names = "--edges",
      paramLabel = "EDGES",
      description = "torus, wall, infinite, klein, cross, sphere, or a grid such as T100,80.")
  private @Nullable String edges;

  @Option(names = "--partial", description = "Open what there is of a file that is cut off.")
  private boolean partial;

  @Option(names = "--swap", description = "Take the other of a picture's two symbols as alive.")
  private boolean swap;

  @Option(
      names = "--golly-b0",
      description = "Under B0 with S8, take a finite field's cells as holes, as Golly does.")
  private boolean asInGolly;

  /** Reads these files as the flags ask. A mistake in them is refused before any file is read. */
  Function<String, PatternFile> reader(List<String> names) {
    RuleAndEdges named = ruleAndEdges(names);
    return name ->
        GollyReading.choose(named.apply(InputFile.read(name, readOptions(name, named))), asInGolly);
  }

  RuleAndEdges ruleAndEdges(List<String> names) {
    return new RuleAndEdges(rule, edges, rules.forTypedRule(names));
  }

  ReadOptions readOptions(String name, RuleAndEdges named) {
    return ReadOptions.DEFAULT
        .withLenient(partial)
        .withSwapped(swap)
        .withRuleFiles(rules.forPattern(name))
        .withTableRule(named.rule());
  }
}
