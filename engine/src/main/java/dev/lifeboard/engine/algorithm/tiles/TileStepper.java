package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.Kernel.BLOCK_ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;

/**
 * Steps the tiles that are awake, two generations to a round. A tile that then looks as it did
 * before is empty, still or of period 2, and sleeps until a change reaches its rim.
 */
final class TileStepper {
  /** Tiles are stepped in batches, while the cache still holds what was gathered. */
  private static final int BATCH = 64;

  private static final int WORK_BETWEEN_POLLS = 4096;

  /** What a round costs apart from its tiles, counted in tiles. */
  private static final int WORK_PER_ROUND = 4;

  private final CompiledRule rule;
  private final Kernel kernel;
  private final TileStore tiles;
  private final AwakeTiles awake;
  private final int blockWords;
  private int[] list = {};
  private int count;

  /** Sleep holds only for rounds of two generations in the same rhythm as the last. */
  private boolean sleepersValid;

  private int staged;
  private int stagedGenerations;
  private int workSincePoll;
  private double work;
  private BirthsAndDeaths turnover = BirthsAndDeaths.of(0, 0);

  TileStepper(CompiledRule rule, Kernel kernel, TileStore tiles) {
    this.rule = rule;
    this.kernel = kernel;
    this.tiles = tiles;
    this.awake = new AwakeTiles(tiles);
    this.blockWords = rule.planes() * BLOCK_ROWS;
  }

  /** Whether the last round had nothing to do, as will every further one. */
  boolean allAsleep() {
    return count == 0;
  }

  /** Of the last round of one generation. */
  BirthsAndDeaths turnover() {
    return turnover;
  }

  /** The tiles stepped so far. */
  double work() {
    return work;
  }

  void sweep() {
    tiles.sweep(awake::contains);
  }

  /**
   * Runs a round of one or two generations. Returns false if the budget ran out first, with no cell
   * changed; the same call again goes on from there.
   */
  boolean step(int generations, int phase, Budget budget) {
    if (generations != stagedGenerations) {
      begin(generations);
    }
    int blocks = tiles.scratch();
    int listAt = blocks + count * blockWords;
    while (staged < count) {
      if (workSincePoll >= WORK_BETWEEN_POLLS) {
        workSincePoll = 0;
        if (budget.spent()) {
          return false;
        }
      }
      int batch = Math.min(BATCH, count - staged);
      kernel.gatherTiles(listAt + staged, batch, blocks + staged * blockWords);
      rule.stepBlocks(kernel, phase, blocks + staged * blockWords, batch, generations);
      staged += batch;
      workSincePoll += batch + WORK_PER_ROUND;
      work += batch + WORK_PER_ROUND;
    }
    if (generations == 1) {
      countTurnover(blocks);
    }
    commit(listAt, blocks);
    sleepersValid = generations == 2;
    stagedGenerations = 0;
    return true;
  }

  private void begin(int generations) {
    if (generations == 1 || !sleepersValid) {
      wakeAll();
    }
    list = awake.list();
    count = awake.count();
    int listAt = tiles.scratch() + count * blockWords;
    System.arraycopy(list, 0, tiles.memory, listAt, count);
    staged = 0;
    stagedGenerations = generations;
  }

  /**
   * Goes backwards, to begin with what is still in the cache and end where the next round starts.
   */
  private void commit(int listAt, int blocks) {
    int stamp = awake.nextRound();
    for (int end = count; end > 0; end -= BATCH) {
      int first = Math.max(0, end - BATCH);
      kernel.commitTiles(listAt + first, end - first, blocks + first * blockWords, stamp);
      awake.wakeReached(list, listAt, first, end);
    }
    awake.settle();
  }

  private void wakeAll() {
    awake.settle();
    for (int tile = 1; tile < tiles.end(); tile++) {
      int at = tiles.cellsOf(tile);
      int all = columns(at + RIM, SIDE);
      if (all != 0) {
        awake.wake(tile, TileLayout.reach(columns(at + RIM, RIM), all, columns(at + SIDE, RIM)));
      }
    }
    awake.settle();
    work += tiles.end();
  }

  /** The tile's own columns that are occupied, in any plane, in some rows. */
  private int columns(int at, int rows) {
    int[] memory = tiles.memory;
    int bits = 0;
    for (int plane = at; plane < at + blockWords; plane += BLOCK_ROWS) {
      for (int y = 0; y < rows; y++) {
        bits |= memory[plane + y];
      }
    }
    return bits & TileLayout.INSIDE;
  }

  private void countTurnover(int blocks) {
    int births = 0;
    int deaths = 0;
    for (int index = 0; index < count; index++) {
      for (int y = RIM; y < RIM + SIDE; y++) {
        int before = columns(tiles.cellsOf(list[index]) + y, 1);
        int after = columns(blocks + index * blockWords + y, 1);
        if (before != after) {
          births += Integer.bitCount(after & ~before);
          deaths += Integer.bitCount(before & ~after);
        }
      }
    }
    turnover = BirthsAndDeaths.of(births, deaths);
  }
}
