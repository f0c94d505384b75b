package dev.lifeboard.engine.format;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule and edges that somebody names in place of a file's own. Either may be left out. */
public final class RuleAndEdges {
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

  private final @Nullable Rule rule;
  private final @Nullable Kind kind;
  private final @Nullable Topology grid;

  /** Takes a rule with or without a grid, and edges by name or as a grid such as T100,80. */
  public RuleAndEdges(
      @Nullable String rule, @Nullable String edges, Function<String, @Nullable String> ruleFiles) {
    RuleSpec spec = rule == null ? null : RuleSpec.parse(rule, ruleFiles);
    Topology ruleGrid = spec != null && rule != null && rule.contains(":") ? spec.topology() : null;
    this.rule = spec == null ? null : spec.rule();
    this.kind = edges == null ? null : EDGES.get(Ascii.lowerCase(edges));
    this.grid = edges == null || kind != null ? ruleGrid : grid(edges);
  }

  /** These edges as the constructor takes them: by name, if the size goes without saying. */
  public static String spell(Topology field, boolean sizeIsKnown) {
    for (Map.Entry<String, Kind> edges : EDGES.entrySet()) {
      if (edges.getValue() == field.kind() && (sizeIsKnown || !field.hasEdges())) {
        return edges.getKey();
      }
    }
    return RuleSpec.suffix(field).substring(1);
  }

  /** The rule that was named, or else Life. */
  public Rule rule() {
    return rule == null ? LifeRule.LIFE : rule;
  }

  public boolean namesEdges() {
    return kind != null || grid != null;
  }

  /** The field on which these put a board. */
  public Topology fieldFor(Board board) {
    Board gridded = grid == null ? board : board.withTopology(grid);
    return kind == null ? gridded.topology() : field(kind, gridded);
  }

  /**
   * The file under these, with a warning for any cells whose state the rule lacks.
   *
   * @throws InputException if the cells do not fit the field
   */
  public PatternFile apply(PatternFile file) {
    PatternFile ruled = rule == null ? file : file.under(rule);
    return namesEdges()
        ? ruled.withBoard(broughtOnto(fieldFor(ruled.board()), ruled.board()))
        : ruled;
  }

  private static Topology grid(String suffix) {
    if (!suffix.matches(":?\\p{Alpha}\\d.*")) {
      throw new InputException("format.edges", Excerpt.of(suffix));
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
    Board there = board.carriedTo(field);
    Box box = there.cells().bounds();
    if (box == null || box.liesOn(field)) {
      return there;
    }
    BigInteger dx = box.x().add(box.width().shiftRight(1)).negate();
    BigInteger dy = box.y().add(box.height().shiftRight(1)).negate();
    // Triangles that the middle would turn over go one cell from it, wherever there is room.
    int[][] steps = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int[] step : steps) {
      BigInteger across = dx.add(BigInteger.valueOf(step[0]));
      BigInteger down = dy.add(BigInteger.valueOf(step[1]));
      if (!board.rule().geometry().isFlipped(across.intValue(), down.intValue())
          && box.translated(across, down).liesOn(field)) {
        return there.withCells(there.cells().translated(across, down));
      }
    }
    throw new InputException(
        "format.edges.small", box.width(), box.height(), RuleSpec.suffix(field).substring(1));
  }
}
