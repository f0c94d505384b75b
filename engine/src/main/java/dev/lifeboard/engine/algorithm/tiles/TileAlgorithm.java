package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.INSIDE;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;
import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.BoundsBuilder;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Deadline;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The infinite plane as tiles, the fast way through chaos. It places the tiles, at {@code int}
 * distances from an exact origin, and leaves stepping them to a {@link TileRounds}.
 */
public final class TileAlgorithm implements InfiniteAlgorithm {
  /**
   * It loads frames up to 2 to this power wide; with {@link #MAX_ROUNDS} this keeps positions in
   * range.
   */
  static final int WIDEST_LEVEL = 30;

  private static final int MAX_ROUNDS = 1 << 27;
  private static final int TILES_BETWEEN_POLLS = 1024;
  private static final double MILLIS_PER_TILE = 0.000_12;

  private static final Routine COUNT = new CountTiles();

  private final CompiledRule rule;
  private final ParallelFor parallel;

  private final int[] block;
  private final int maxTiles;
  private TileStore tiles;
  private TileRounds rounds;
  private Box frame = Pattern.EMPTY.frame();
  private int roundsSinceLoad;
  private int sweepAt;

  /** Holds the tiles below {@link #gathered}; null once they have changed. */
  private @Nullable PatternBuilder builder;

  private int gathered;

  /** The pattern that is partly loaded, and how many of its blocks are. */
  private @Nullable Pattern arriving;

  private int arrived;

  public TileAlgorithm(CompiledRule rule, int megabytes, ParallelFor parallel) {
    this.rule = rule;
    this.parallel = parallel;

    this.block = new int[rule.planes() * ROWS];
    this.maxTiles = maxTiles(rule, megabytes);
    clear();
  }

  /** Whether these cells fill enough tiles for more than one thread. */
  public static boolean isWorthSharing(Pattern cells) {
    return Blocks.count(cells) >= TileRounds.GRAIN;
  }

  /** A kernel's memory never shrinks, so a fresh start takes a fresh kernel. */
  private void clear() {
    tiles = new TileStore(rule, parallel.threads());
    rounds = new TileRounds(tiles, rule.planes(), rule.tileCost(), parallel);
  }

  /** Each tile is stored, listed and indexed, in arrays that are up to a third spare. */
  private static int maxTiles(CompiledRule rule, int megabytes) {
    int bytesEach = 6 * (TileLayout.words(rule.planes()) + 6);
    return (int) (megabytes * 0x1p20 / bytesEach);
  }

  @Override
  public Load load(Pattern cells, Budget budget) {
    double blocks = Blocks.count(cells);
    if (cells.frame().width().bitLength() - 1 > WIDEST_LEVEL || blocks > maxTiles) {
      return Load.NO_ROOM;
    }
    if (!isArriving(cells)) {
      arriving = cells;
      arrived = 0;
      builder = null;
      clear();
    }
    do {
      Blocks.forRange(cells, arrived, arrived + TILES_BETWEEN_POLLS, this::spread);
      arrived += TILES_BETWEEN_POLLS;
    } while (arrived < blocks && tiles.count() <= maxTiles && !budget.spent());
    // A block can touch four tiles.
    if (tiles.count() > maxTiles) {
      arriving = null;
      clear();
      return Load.NO_ROOM;
    }
    if (arrived < blocks) {
      return Load.UNFINISHED;
    }
    arriving = null;
    frame = cells.frame();
    roundsSinceLoad = 0;
    planSweep();
    return Load.DONE;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the cells would cost as much as loading them.
  private boolean isArriving(Pattern cells) {
    return cells == arriving;
  }

  private void spread(int[] cells, int left, int top) {
    int[] words = rule.toKernel(cells);
    for (int column = left / SIDE; column * SIDE < left + Blocks.SIDE; column++) {
      int shift = left - column * SIDE + RIM;
      for (int row = top / SIDE; row * SIDE < top + Blocks.SIDE; row++) {
        int any = 0;
        for (int at = 0; at < block.length; at++) {
          int y = at % ROWS;
          int from = row * SIDE + y - RIM - top;
          boolean held =
              y >= RIM && y < RIM + SIDE && from >= 0 && from < ROWS && at < words.length;
          int word = held ? words[at - y + from] : 0;
          block[at] = (shift < 0 ? word >>> -shift : word << shift) & INSIDE;
          any |= block[at];
        }
        if (any != 0) {
          tiles.add(column, row, block);
        }
      }
    }
  }

  private void planSweep() {
    sweepAt = Math.min(maxTiles, tiles.count() * 3 / 2 + 256);
  }

  @Override
  public @Nullable BigInteger advance(BigInteger generations, boolean fromOdd, Budget budget) {
    builder = null;
    if (!hasRoom()) {
      return null;
    }
    int phase = rule.phase(fromOdd);
    if (generations.equals(BigInteger.ONE)) {
      roundsSinceLoad++;
      return rounds.step(1, phase, budget) ? BigInteger.ONE : BigInteger.ZERO;
    }
    int wanted = generations.shiftRight(1).min(BigInteger.valueOf(MAX_ROUNDS)).intValue();
    int done = 0;
    while (done < wanted && tiles.count() <= sweepAt && rounds.step(2, phase, budget)) {
      done++;
      if (rounds.allAsleep()) {
        return generations.clearBit(0);
      }
    }
    roundsSinceLoad += done;
    return BigInteger.valueOf(2L * done);
  }

  private boolean hasRoom() {
    if (roundsSinceLoad > MAX_ROUNDS && load(cells(), Deadline.NEVER) != Load.DONE) {
      return false;
    }
    if (tiles.count() > sweepAt) {
      rounds.abandon();
      tiles.sweep();
      planSweep();
      // Without a margin it would sweep after every round.
      return tiles.count() <= maxTiles - maxTiles / 16;
    }
    return true;
  }

  @Override
  public double effort() {
    return rounds.work() * rule.tileCost() * MILLIS_PER_TILE;
  }

  @Override
  public double leaves() {
    return tiles.count();
  }

  @Override
  public BirthsAndDeaths turnover() {
    return BirthsAndDeaths.of(count(CountTiles.BIRTHS), count(CountTiles.DEATHS));
  }

  private int count(int what) {
    return tiles.kernel.run(COUNT, rule.countedPlanes(), what);
  }

  @Override
  public boolean gather(Budget budget) {
    if (builder == null) {
      builder = new PatternBuilder();
      gathered = 1;
    }
    do {
      for (int end = Math.min(tiles.end(), gathered + TILES_BETWEEN_POLLS);
          gathered < end;
          gathered++) {
        if (!tiles.isEmpty(gathered)) {
          addTo(builder, gathered);
        }
      }
    } while (gathered < tiles.end() && !budget.spent());
    // Building is half the work, so it is not all left to the last slice.
    builder.build();
    return gathered == tiles.end();
  }

  @Override
  public Pattern cells() {
    gather(Deadline.NEVER);
    return requireNonNull(builder).build().translated(frame.x(), frame.y());
  }

  private void addTo(PatternBuilder builder, int tile) {
    int[] words = rule.toPattern(tiles.read(tile, block));
    // One block's share at a time, which is the order that the builder is quick in.
    int westShare = -1 >>> (left(tile) & 31);
    addTo(builder, tile, words, westShare);
    addTo(builder, tile, words, ~westShare);
  }

  private void addTo(PatternBuilder builder, int tile, int[] words, int columns) {
    int left = left(tile);
    int top = top(tile);
    for (int at = 0; at < block.length; at++) {
      int bits = words[at] & columns;
      if (bits != 0) {
        builder.word(left, top + at % ROWS, at / ROWS, bits);
      }
    }
  }

  @Override
  public BigInteger population() {
    return BigInteger.valueOf(count(CountTiles.POPULATION));
  }

  @Override
  public @Nullable Box bounds() {
    BoundsBuilder extent = new BoundsBuilder();
    int[] counted = new int[rule.countedPlanes() * ROWS];
    for (int tile = 1; tile < tiles.end(); tile++) {
      if (!extent.surrounds(left(tile), top(tile))) {
        extent.include(left(tile), top(tile), tiles.read(tile, counted));
      }
    }
    return extent.box(frame.x(), frame.y());
  }

  @Override
  public void draw(Raster raster) {
    Box area = raster.area();
    double dx = frame.x().subtract(area.x()).doubleValue();
    double dy = frame.y().subtract(area.y()).doubleValue();
    double width = area.width().doubleValue();
    double height = area.height().doubleValue();
    for (int tile = 1; tile < tiles.end(); tile++) {
      double x = dx + left(tile);
      double y = dy + top(tile);
      if (x > -ROWS && y > -ROWS && x < width && y < height) {
        rule.draw(raster, x, y, tiles.read(tile, block));
      }
    }
  }

  /** Where a tile's block starts, rim included. */
  private int left(int tile) {
    return tiles.columnOf(tile) * SIDE - RIM;
  }

  private int top(int tile) {
    return tiles.rowOf(tile) * SIDE - RIM;
  }
}
