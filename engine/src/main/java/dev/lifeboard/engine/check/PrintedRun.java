package dev.lifeboard.engine.check;

import static java.math.BigInteger.ZERO;

import dev.lifeboard.engine.format.PrintedBoard;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The boards that a program printed, taken together: which generation each is, and where it lies.
 */
final class PrintedRun {
  final List<Board> boards = new ArrayList<>();
  final List<BigInteger> generations;
  final boolean picture;

  /**
   * Whether each board shows only the surroundings of its cells, wherever on the plane they are.
   */
  final boolean followsCells;

  /** Around the cells of all the boards; null if there are none. */
  private @Nullable Box reach;

  /**
   * Puts the boards under a rule.
   *
   * @param every the generations from one board to the next, or null to go by their labels
   */
  PrintedRun(List<PrintedBoard> printed, Rule rule, @Nullable BigInteger every) {
    Set<Box> frames = new HashSet<>();
    Set<Box> margins = new HashSet<>();
    boolean placed = false;
    for (PrintedBoard each : printed) {
      Board board = each.file().under(rule).board();
      boards.add(board);
      frames.add(Box.of(board.topology()));
      placed |= each.placed();
      Box cells = board.cells().bounds();
      if (cells != null) {
        reach = reach == null ? cells : reach.union(cells);
        margins.add(
            board.topology().isFinite() ? cells : new Box(cells.x(), cells.y(), ZERO, ZERO));
      }
    }
    picture = printed.get(0).picture();
    followsCells = frames.size() > 1 || margins.size() == 1 || (!isTable() && !placed);
    generations = generationsOf(printed, every);
  }

  private static List<BigInteger> generationsOf(
      List<PrintedBoard> printed, @Nullable BigInteger every) {
    List<BigInteger> found = every != null ? List.of() : rising(printed, PrintedBoard::label);
    if (every == null && found.isEmpty()) {
      found = rising(printed, each -> each.file().board().generation());
    }
    if (!found.isEmpty()) {
      return found;
    }
    List<BigInteger> counted = new ArrayList<>(List.of(printed.get(0).file().board().generation()));
    while (counted.size() < printed.size()) {
      counted.add(counted.get(counted.size() - 1).add(every == null ? BigInteger.ONE : every));
    }
    return counted;
  }

  /** Each board's number, or nothing unless they rise. A start that has none is generation 0. */
  private static List<BigInteger> rising(
      List<PrintedBoard> printed, Function<PrintedBoard, @Nullable BigInteger> numberOf) {
    List<BigInteger> numbers = new ArrayList<>();
    for (PrintedBoard each : printed) {
      BigInteger number = numberOf.apply(each);
      if (!numbers.isEmpty()
          && (number == null || number.compareTo(numbers.get(numbers.size() - 1)) <= 0)) {
        return List.of();
      }
      numbers.add(number == null ? ZERO : number);
    }
    return numbers;
  }

  Topology ownField() {
    return boards.get(0).topology();
  }

  /** Whether the boards have rows and columns, and not just coordinates. */
  boolean isTable() {
    return ownField().isFinite();
  }

  /** The program's likely field: the table, or else what coordinates from 0 reach. Null if none. */
  @Nullable Topology likelyField() {
    if (ownField().hasEdges()) {
      return isTable() ? ownField() : null;
    }
    return reach != null && Box.of(0, 0, Topology.MAX_SIDE, Topology.MAX_SIDE).contains(reach)
        ? Topology.wall(reach.right().intValue(), reach.bottom().intValue())
        : null;
  }

  /** Whether these are coordinates from 0, whose origin is then the corner of this field. */
  boolean countsFromCorner(Topology field) {
    return !ownField().hasEdges()
        && reach != null
        && Box.of(0, 0, field.width(), field.height()).contains(reach);
  }
}
