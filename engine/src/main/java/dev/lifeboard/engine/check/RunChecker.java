package dev.lifeboard.engine.check;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.check.Verdict.Cause;
import dev.lifeboard.engine.check.Verdict.Update;
import dev.lifeboard.engine.check.Verdict.WrongCell;
import dev.lifeboard.engine.format.PrintedBoard;
import dev.lifeboard.engine.format.RuleAndEdges;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the first of some printed boards, and compares the others with what it becomes. */
public final class RunChecker {
  /** The likeliest first, as the first that accounts for a run is named. */
  private static final List<Kind> EDGES =
      List.of(
          Kind.WALL,
          Kind.TORUS,
          Kind.INFINITE,
          Kind.KLEIN_TOP,
          Kind.KLEIN_SIDE,
          Kind.CROSS_SURFACE,
          Kind.SPHERE);

  /** How far right and down the true cells lie from where they are printed. */
  private record Shift(BigInteger x, BigInteger y) {
    Pattern undo(Pattern cells) {
      return cells.translated(x.negate(), y.negate());
    }
  }

  private final UniverseFactory universes;
  private final PrintedRun run;
  private final Rule rule;

  private RunChecker(UniverseFactory universes, PrintedRun run, Rule rule) {
    this.universes = universes;
    this.run = run;
    this.rule = rule;
  }

  /**
   * Checks at least two boards.
   *
   * @param every the generations from one board to the next, or null to go by their labels
   */
  public static Verdict check(
      List<PrintedBoard> boards,
      RuleAndEdges named,
      @Nullable BigInteger every,
      UniverseFactory universes) {
    if (boards.size() < 2) {
      throw new InputException("check.oneBoard");
    }
    Board first = named.apply(boards.get(0).file()).board();
    PrintedRun run = new PrintedRun(boards, first.rule(), every);
    return new RunChecker(universes, run, first.rule())
        .verdict(first.topology(), !named.namesEdges() && run.picture);
  }

  private Verdict verdict(Topology stated, boolean mayBePlane) {
    Cause own = attempt(stated, Update.TOGETHER);
    own = mayBePlane ? better(own, Topology.INFINITE, Update.TOGETHER) : own;
    Cause best = own;
    for (Update update : Update.values()) {
      for (Topology field : fieldsFrom(own.field())) {
        best = better(best, field, update);
      }
    }
    boolean hasCell = own.right() < run.boards.size() && hasRightSize(own.right(), own.field());
    return new Verdict(
        new RuleSpec(rule, own.field()),
        run.generations,
        own.right(),
        hasCell ? wrongCell(own.right(), own.field()) : null,
        best.equals(own) ? null : best);
  }

  private List<Topology> fieldsFrom(Topology own) {
    List<Topology> fields = new ArrayList<>(List.of(own));
    Topology size = own.isFinite() ? own : run.likelyField();
    for (Kind kind : EDGES) {
      if (size != null && (kind != Kind.SPHERE || size.width() == size.height())) {
        fields.add(new Topology(kind, size.width(), size.height(), 0, 0));
      }
    }
    return fields;
  }

  /** The other way to run the boards, if it gives more of them than the best so far. */
  private Cause better(Cause best, Topology field, Update update) {
    if (best.right() == run.boards.size()
        || (!field.isFinite() && (update != Update.TOGETHER || rule.bornFromNothing()))) {
      return best;
    }
    try {
      Cause other = attempt(field, update);
      return other.right() > best.right() ? other : best;
    } catch (InputException cannotRunThere) {
      return best;
    }
  }

  private Cause attempt(Topology field, Update update) {
    Function<BigInteger, @Nullable Pattern> advance;
    if (update == Update.TOGETHER) {
      Universe universe = universes.open(start(field));
      advance = generations -> after(universe, generations).cells();
    } else {
      advance = new InPlaceUpdate(start(field), update == Update.BY_COLUMNS)::advance;
    }
    int right = 1;
    for (; right < run.boards.size() && hasRightSize(right, field); right++) {
      Pattern cells =
          advance.apply(run.generations.get(right).subtract(run.generations.get(right - 1)));
      if (cells == null || !asPrinted(cells, right, field).equals(printed(right))) {
        break;
      }
    }
    return new Cause(field, update, right);
  }

  private Board start(Topology field) {
    Shift origin = origin(field);
    return new Board(
        rule, field, run.generations.get(0), printed(0).translated(origin.x, origin.y));
  }

  private Shift origin(Topology field) {
    Box corner = Box.of(run.countsFromCorner(field) ? field : Topology.INFINITE);
    return new Shift(corner.x(), corner.y());
  }

  private static Board after(Universe universe, BigInteger generations) {
    universe.advance(generations);
    return universe.snapshot();
  }

  private Pattern printed(int index) {
    return run.boards.get(index).cells();
  }

  private boolean floats(Topology field) {
    return run.followsCells && !field.hasEdges();
  }

  private boolean hasRightSize(int index, Topology field) {
    return floats(field) || Box.of(run.boards.get(index).topology()).equals(Box.of(run.ownField()));
  }

  /** The true cells as a right program would have printed them for this board. */
  private Pattern asPrinted(Pattern cells, int index, Topology field) {
    Pattern moved = shift(cells, index, field).undo(cells);
    return floats(field) ? moved : moved.croppedTo(run.ownField());
  }

  /** Where boards follow their cells, it lines up the corners that leave the fewest cells wrong. */
  private Shift shift(Pattern cells, int index, Topology field) {
    Shift best = origin(field);
    Box ours = floats(field) ? cells.bounds() : null;
    Box theirs = printed(index).bounds();
    for (int corner = 0; ours != null && theirs != null && corner < 4; corner++) {
      Shift other =
          new Shift(
              corner % 2 == 0
                  ? ours.x().subtract(theirs.x())
                  : ours.right().subtract(theirs.right()),
              corner < 2 ? ours.y().subtract(theirs.y()) : ours.bottom().subtract(theirs.bottom()));
      if (other.undo(cells).equals(printed(index))) {
        return other;
      }
      if (differences(other.undo(cells), printed(index)).roughPopulation()
          < differences(best.undo(cells), printed(index)).roughPopulation()) {
        best = other;
      }
    }
    return best;
  }

  /** Every cell that the two have in different states. */
  private Pattern differences(Pattern one, Pattern other) {
    Pattern all = Pattern.EMPTY;
    for (int plane = 1; plane < rule.states(); plane *= 2) {
      int bit = plane;
      Pattern first = one.mapped(state -> (state & bit) == 0 ? 0 : 1);
      Pattern second = other.mapped(state -> (state & bit) == 0 ? 0 : 1);
      all = all.overlaid(first.minus(second)).overlaid(second.minus(first));
    }
    return all;
  }

  private WrongCell wrongCell(int index, Topology field) {
    Universe universe = universes.open(start(field));
    BigInteger one = BigInteger.ONE;
    Board before =
        after(universe, run.generations.get(index).subtract(universe.generation()).subtract(one));
    Pattern cells = after(universe, one).cells();
    Pattern expected = asPrinted(cells, index, field);
    Pattern wrong = differences(expected, printed(index));
    Box all = requireNonNull(wrong.bounds());
    Box cell = requireNonNull(wrong.cropped(new Box(all.x(), all.y(), all.width(), one)).bounds());
    Shift shift = shift(cells, index, field);
    Box place = new Box(cell.x().add(shift.x), cell.y().add(shift.y), one, one);
    Box table = Box.of(run.boards.get(index).topology());
    return new WrongCell(
        cell.x().subtract(table.x()),
        cell.y().subtract(table.y()),
        printed(index).stateAt(cell.x(), cell.y()),
        expected.stateAt(cell.x(), cell.y()),
        new NextGeneration(rule, field, before.generation(), before.cells()::draw, place)
            .fate(0, 0),
        wrong.population(),
        isAlongEdges(wrong, field));
  }

  /** False in a table so small that nearly every cell is at an edge. */
  private boolean isAlongEdges(Pattern cells, Topology field) {
    Topology table = run.ownField();
    if (!run.isTable() || floats(field) || Math.min(table.width(), table.height()) < 5) {
      return false;
    }
    Box inside = Box.of(table.left() + 1, table.top() + 1, table.width() - 2, table.height() - 2);
    return cells.cropped(inside).bounds() == null;
  }
}
