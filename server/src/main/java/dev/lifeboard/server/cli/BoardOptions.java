package dev.lifeboard.server.cli;

import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.server.cli.files.InputFile;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The flags that say how to read a file, and that put it under another rule or on another field.
 */
final class BoardOptions {
  /** The room on each side of a pattern that is given edges but no size. */
  private static final int MARGIN = 10;

  private static final Map<String, Kind> EDGES =
      Map.of(
          "torus", Kind.TORUS,
          "wall", Kind.WALL,
          "infinite", Kind.INFINITE,
          "klein", Kind.KLEIN_TOP,
          "cross", Kind.CROSS_SURFACE,
          "sphere", Kind.SPHERE);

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
    UnaryOperator<PatternFile> changes = changes(rules.forTypedRule(names));
    ReadOptions options = ReadOptions.DEFAULT.withLenient(partial).withSwapped(swap);
    return name -> {
      PatternFile file = InputFile.read(name, options.withRuleFiles(rules.forPattern(name)));
      return GollyReading.choose(changes.apply(file), asInGolly);
    };
  }

  private UnaryOperator<PatternFile> changes(Function<String, @Nullable String> ruleFiles) {
    RuleSpec spec = rule == null ? null : RuleSpec.parse(rule, ruleFiles);
    Kind kind = edges == null ? null : EDGES.get(edges.toLowerCase(Locale.ROOT));
    Topology ruleGrid = spec != null && rule != null && rule.contains(":") ? spec.topology() : null;
    Topology grid = edges == null || kind != null ? ruleGrid : grid(edges);
    return file -> {
      PatternFile ruled = spec == null ? file : file.under(spec.rule());
      Board board = ruled.board().withTopology(grid == null ? ruled.board().topology() : grid);
      if (kind == null && grid == null) {
        return ruled;
      }
      Topology field = kind == null ? board.topology() : field(kind, board);
      return ruled.withBoard(broughtOnto(field, board)).on(field);
    };
  }

  private static Topology grid(String suffix) {
    if (!suffix.matches(":?\\p{Alpha}\\d.*")) {
      throw new InputException("cli.edges", Excerpt.of(suffix));
    }
    return RuleSpec.parse("Life" + (suffix.startsWith(":") ? "" : ":") + suffix).topology();
  }

  private static Topology field(Kind kind, Board board) {
    Topology old = board.topology();
    if (kind == Kind.INFINITE || kind == old.kind()) {
      return kind == Kind.INFINITE ? Topology.INFINITE : old;
    }
    Box box = Objects.requireNonNullElse(board.cells().bounds(), Box.of(0, 0, 0, 0));
    int width = old.isBoundedX() ? old.width() : roomFor(box.width());
    int height = old.isBoundedY() ? old.height() : roomFor(box.height());
    int side = Math.max(width, height);
    return kind == Kind.SPHERE
        ? new Topology(kind, side, side, 0, 0)
        : new Topology(kind, width, height, 0, 0);
  }

  private static int roomFor(BigInteger side) {
    return (int) Math.min(Topology.MAX_SIDE, side.doubleValue() + 2 * MARGIN);
  }

  /** Cells stay where they are if they lie on the field, and otherwise go to its middle. */
  private static Board broughtOnto(Topology field, Board board) {
    Box box = board.cells().bounds();
    if (box == null || box.liesOn(field)) {
      return board;
    }
    return board.withCells(
        board
            .cells()
            .translated(
                box.x().add(box.width().shiftRight(1)).negate(),
                box.y().add(box.height().shiftRight(1)).negate()));
  }
}
