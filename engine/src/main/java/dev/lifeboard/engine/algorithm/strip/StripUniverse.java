package dev.lifeboard.engine.algorithm.strip;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.algorithm.common.CountedCells;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a strip as {@link Stretch stretches} that cover its occupied parts, and lays them out again
 * before any cell can leave them.
 */
public final class StripUniverse implements InteractiveUniverse {
  private static final BigInteger MARGIN = BigInteger.valueOf(Stretch.MARGIN);

  /** Each has a kernel, and a browser has room for only so many. */
  private static final int MOST_STRETCHES = 64;

  /** A field keeps up to four copies of each plane. */
  private static final double CELLS_PER_MEGABYTE = 1 << 21;

  private final Rule rule;
  private final Topology topology;
  private final Axis axis;
  private final CountedCells counted;
  private final Function<Board, InteractiveUniverse> opener;
  private final int megabytes;
  private final List<Stretch> stretches = new ArrayList<>();

  /** For how many more generations the stretches are sure to be right. */
  private int safeFor;

  /** Null until the present cells have been taken from the stretches. */
  private @Nullable Pattern cells;

  private BigInteger generation;
  private boolean steppedOnce;

  /** The cells before a single step, where no one field can count its births and deaths. */
  private Pattern beforeStep = Pattern.EMPTY;

  /** The opener is given boards on finite fields. */
  public StripUniverse(Board board, Function<Board, InteractiveUniverse> opener, int megabytes) {
    rule = board.rule();
    topology = board.topology();
    axis = new Axis(topology);
    counted = new CountedCells(rule);
    this.opener = opener;
    this.megabytes = megabytes;
    cells = board.cells().croppedTo(topology);
    generation = board.generation();
  }

  @Override
  public Rule rule() {
    return rule;
  }

  @Override
  public Topology topology() {
    return topology;
  }

  @Override
  public BigInteger generation() {
    return generation;
  }

  /** The one stretch whose field has exactly the board's cells, if there is such. */
  private @Nullable Stretch sole() {
    return stretches.size() == 1 && !rule.bornFromNothing() ? stretches.get(0) : null;
  }

  @Override
  public BigInteger population() {
    Stretch sole = sole();
    return sole == null ? counted.of(cells()).population() : sole.field().population();
  }

  @Override
  public @Nullable Box bounds() {
    Stretch sole = sole();
    return sole == null ? counted.of(cells()).bounds() : sole.bounds();
  }

  @Override
  public @Nullable BirthsAndDeaths turnover() {
    Stretch sole = sole();
    if (!steppedOnce) {
      return null;
    }
    if (sole != null) {
      return sole.field().turnover();
    }
    Pattern before = beforeStep.countedUnder(rule);
    Pattern after = counted.of(cells());
    return new BirthsAndDeaths(after.minus(before).population(), before.minus(after).population());
  }

  @Override
  public BigInteger advance(BigInteger generations, Budget budget) {
    BigInteger left = generations;
    for (boolean first = true; left.signum() > 0 && (first || !budget.spent()); first = false) {
      if (safeFor > 0 || prepareSnapshot(budget)) {
        if (safeFor == 0) {
          cover();
        }
        beforeStep = generations.equals(BigInteger.ONE) && sole() == null ? cells() : Pattern.EMPTY;
        BigInteger done = run(left, budget);
        generation = generation.add(done);
        left = left.subtract(done);
        steppedOnce = left.signum() == 0 && generations.equals(BigInteger.ONE);
      }
    }
    return generations.subtract(left);
  }

  private BigInteger run(BigInteger wanted, Budget budget) {
    if (stretches.isEmpty()) {
      return wanted;
    }
    Stretch first = stretches.get(0);
    BigInteger done = BigInteger.ONE;
    if (stretches.size() > 1 || first.hasPaintedWalls()) {
      for (Stretch stretch : stretches) {
        stretch.field().advance(BigInteger.ONE);
        stretch.paintWalls();
      }
      safeFor--;
    } else if (first.field().cycle() != null) {
      // Cells that have come round again inside the stretch never leave it.
      done = first.field().advance(wanted, budget);
    } else {
      done = first.field().advance(wanted.min(BigInteger.valueOf(safeFor)), budget);
      safeFor -= done.intValue();
    }
    cells = done.signum() > 0 ? null : cells;
    return done;
  }

  /** Keeps a lone stretch while its cells are well inside it, and otherwise starts again. */
  private void cover() {
    Board board = snapshot();
    Box box = board.cells().bounds();
    if (box != null && stretches.size() == 1) {
      Box owned = stretches.get(0).owned();
      int room =
          axis.start(box)
              .subtract(axis.start(owned))
              .min(axis.end(owned).subtract(axis.end(box)))
              .intValue();
      if (room >= Stretch.MARGIN / 8) {
        safeFor = room;
        return;
      }
    }
    stretches.clear();
    if (box != null) {
      lengths(board.cells(), box)
          .forEach(owned -> stretches.add(new Stretch(board, owned, opener)));
    }
    safeFor = Stretch.MARGIN;
  }

  /** Boxes that do not overlap, and hold all that lies within a margin of any cell. */
  private List<Box> lengths(Pattern all, Box box) {
    List<Box> lengths = new ArrayList<>();
    BigInteger covered = axis.start(box).subtract(MARGIN);
    double area = 0;
    for (Box rest = box; rest != null; ) {
      BigInteger start = covered.max(axis.start(rest).subtract(MARGIN));
      BigInteger limit = start.add(BigInteger.valueOf(Stretch.LONGEST));
      Box near = all.cropped(axis.between(axis.start(rest), limit.add(MARGIN))).bounds();
      covered = limit.min(axis.end(requireNonNull(near)).add(MARGIN));
      lengths.add(axis.between(start, covered));
      area += (covered.subtract(start).doubleValue() + 2 * Stretch.MARGIN) * axis.breadth();
      if (area * StatePlanes.needed(rule.states()) > megabytes * CELLS_PER_MEGABYTE) {
        throw new InputException("universe.outOfMemory", generation, megabytes);
      }
      if (lengths.size() > MOST_STRETCHES) {
        throw new InputException("strip.tooLong", generation, MOST_STRETCHES, Stretch.LONGEST);
      }
      BigInteger from = covered.subtract(MARGIN);
      rest = all.cropped(axis.between(from, from.max(axis.end(box)).add(MARGIN))).bounds();
    }
    return lengths;
  }

  @Override
  public void paint(Pattern shape, int state) {
    cells = cells().painted(shape.croppedTo(topology), state);
    stretches.clear();
    safeFor = 0;
    steppedOnce = false;
  }

  @Override
  public void draw(Raster raster) {
    counted.draw(cells(), raster);
  }

  @Override
  public boolean prepareSnapshot(Budget budget) {
    for (Stretch stretch : stretches) {
      if (cells == null && !stretch.field().prepareSnapshot(budget)) {
        return false;
      }
    }
    return true;
  }

  private Pattern cells() {
    if (cells == null) {
      Pattern all = Pattern.EMPTY;
      for (Stretch stretch : stretches) {
        all = all.overlaid(stretch.cells());
      }
      cells = all;
    }
    return cells;
  }

  @Override
  public Board snapshot() {
    return new Board(rule, topology, generation, cells());
  }
}
