package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.RIM;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;
import static dev.lifeboard.engine.kernel.TileLayout.SIDE;

import dev.lifeboard.engine.algorithm.common.BitPlanes;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.universe.Budget;

/**
 * Steps the tiles that are awake, two generations to a round. A tile that then looks as it did
 * before is empty, still or of period 2, and sleeps until a change reaches its rim. Its two copies
 * are then the same, so it does not matter which one its neighbours read.
 */
final class TileRounds {
  /** The fewest tiles that are worth a thread. */
  static final int GRAIN = 448;

  private static final Routine STEP = new StepTiles();
  private static final int WORK_BETWEEN_POLLS = 8192;

  /** What a round costs apart from its tiles, counted in tiles. */
  private static final int WORK_PER_ROUND = 2;

  private final TileStore tiles;
  private final Kernel kernel;
  private final ParallelFor parallel;
  private final int[] block;

  /** As their constants, for a rule whose tiles cost more. */
  private final int grain;

  private final int workBetweenPolls;

  /** The length of the list of this round, or of the last. */
  private int listed;

  /** Sleep holds only for rounds of two generations in the same rhythm as the last. */
  private boolean sleepersValid;

  /** Of the round that is under way, or 0 if there is none. */
  private int generationsBegun;

  private int stepped;
  private int workSincePoll;
  private double work;

  TileRounds(TileStore tiles, int planes, double cost, ParallelFor parallel) {
    grain = (int) (GRAIN / cost);
    workBetweenPolls = (int) (WORK_BETWEEN_POLLS / cost);
    this.tiles = tiles;
    this.kernel = tiles.kernel;
    this.block = new int[planes * ROWS];
    this.parallel = parallel;
  }

  /** Whether the last round had nothing to do, as will every further one. */
  boolean allAsleep() {
    return listed == 0;
  }

  /** The tiles stepped so far, each divided by the threads that shared its round. */
  double work() {
    return work;
  }

  /** Gives up the round that is under way, if any, so that tiles can be made or freed. */
  void abandon() {
    if (generationsBegun != 0) {
      tiles.awake.unlist(listed);
      generationsBegun = 0;
    }
  }

  /**
   * Runs a round of one or two generations. Returns false if the budget ran out first, with no cell
   * changed; the same call again goes on from there.
   */
  boolean step(int generations, int phase, Budget budget) {
    if (generations != generationsBegun) {
      begin(generations, phase);
    }
    while (stepped < listed) {
      if (workSincePoll >= workBetweenPolls) {
        workSincePoll = 0;
        if (budget.spent()) {
          return false;
        }
      }
      int batch = Math.min(workBetweenPolls * parallel.threads(), listed - stepped);
      if (parallel.run(kernel, STEP, stepped, stepped + batch, grain)) {
        stepped += batch;
      }
      int sharers = batch < 2 * grain ? 1 : Math.min(parallel.threadsInUse(), batch / grain);
      int share = batch / sharers + WORK_PER_ROUND;
      workSincePoll += share;
      work += share;
    }
    tiles.swapCopies();
    if (kernel.memory()[StepTiles.TILES_WANTED] != 0) {
      tiles.makeWanted(listed);
    }
    sleepersValid = generations == 2;
    generationsBegun = 0;
    return true;
  }

  private void begin(int generations, int phase) {
    abandon();
    if (generations == 1 || !sleepersValid) {
      wakeAll();
    }
    int[] memory = kernel.memory();
    memory[StepTiles.PHASE] = phase;
    memory[StepTiles.GENERATIONS] = generations;
    memory[StepTiles.TILES_WANTED] = 0;
    listed = tiles.awake.list();
    stepped = 0;
    generationsBegun = generations;
  }

  private void wakeAll() {
    for (int tile = 1; tile < tiles.end(); tile++) {
      if (!tiles.isEmpty(tile)) {
        tiles.read(tile, block);
        tiles.wake(
            tile, TileLayout.reach(columns(RIM, RIM), columns(RIM, SIDE), columns(SIDE, RIM)));
      }
    }
    work += tiles.end();
  }

  /** The columns of the block that are occupied in some rows. */
  private int columns(int firstRow, int rows) {
    int bits = 0;
    for (int y = firstRow; y < firstRow + rows; y++) {
      bits |= BitPlanes.occupied(block, y, block.length, ROWS);
    }
    return bits;
  }
}
