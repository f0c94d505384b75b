package dev.lifeboard.engine.algorithm.finite;

import static dev.lifeboard.engine.algorithm.finite.GridLayout.HEIGHT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.OTHER;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.PRESENT;
import static dev.lifeboard.engine.algorithm.finite.GridLayout.ROW_WORDS;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_ROWS;
import static dev.lifeboard.engine.kernel.Stepper.PATCH_WORDS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.universe.Budget;

/**
 * Steps a finite field one generation at a time. A busy field is stepped whole, in bands. A quiet
 * one is stepped in patches, and a patch whose surroundings are as they were two generations ago
 * sleeps: the copy to be written holds its result already.
 */
final class GridRounds {
  /** The fewest words of cells that are worth a thread. */
  private static final int GRAIN = 1 << 14;

  private static final int WORDS_BETWEEN_POLLS = 1 << 18;

  /** What any step costs apart from its cells, counted in words. */
  private static final int WORDS_PER_STEP = 32;

  /** A smaller field has too little to save. */
  private static final int FEWEST_PATCHES = 32;

  private static final Routine STEP_BANDS = new StepBands();
  private static final Routine STEP_PATCHES = new StepPatches();
  private static final Routine FILL_PATCH_SIDES = new FillPatchSides();

  private final Kernel kernel;
  private final ParallelFor parallel;
  private final GhostRing ghosts;
  private final AwakeSet awake;
  private final ActivitySampler activity;
  private final int columns;
  private final int patches;
  private final int bands;
  private final int bandWords;
  private final int patchWords;

  private boolean inPatches;
  private boolean justWoken;
  private boolean edited = true;
  private boolean ringStale;
  private boolean begun;

  /** The bands or listed patches of this step, and how many of them are done. */
  private int parts;

  private int stepped;
  private int wordsSincePoll;

  /**
   * Takes the memory from {@code free} on for itself. Each word counts as {@code cost} of Life's.
   */
  GridRounds(Kernel kernel, double cost, ParallelFor parallel, GhostRing ghosts, int free) {
    this.kernel = kernel;
    this.parallel = parallel;
    this.ghosts = ghosts;
    int[] memory = kernel.memory();

    columns = GridLayout.patchColumns(memory);
    patches = columns * GridLayout.patchRows(memory);
    bands = (memory[HEIGHT] - 1) / StepBands.BAND_ROWS + 1;
    bandWords = (int) (cost * memory[ROW_WORDS] * Math.min(memory[HEIGHT], StepBands.BAND_ROWS));
    patchWords = (int) (cost * PATCH_WORDS * PATCH_ROWS * kernel.patchCost());
    activity = new ActivitySampler(patches);
    awake = new AwakeSet(kernel, parallel.threads());
    awake.moveTo(free, patches);
    if (bands * bandWords >= 2 * GRAIN) {
      parallel.prepare();
    }
  }

  /** Says that cells of the present generation have been changed. */
  void edited() {
    edited = true;
    begun = false;
    inPatches = false;
    activity.restart();
  }

  /** Returns false if the budget ran out first; the next call goes on from the same place. */
  boolean step(Budget budget) {
    while (!begun || stepped < parts) {
      if (wordsSincePoll >= WORDS_BETWEEN_POLLS) {
        wordsSincePoll = 0;
        if (budget.spent()) {
          return false;
        }
      }
      if (!begun) {
        begin();
      }
      stepSome();
    }
    finish();
    return true;
  }

  private void begin() {
    int[] memory = kernel.memory();
    if (edited) {
      GridLayout.fillSides(memory, memory[PRESENT], 0, memory[HEIGHT]);
    }
    if (edited || ringStale) {
      ghosts.fill(memory, memory[PRESENT]);
    }
    memory[StepPatches.EDGE_REACHED] = 0;
    parts = inPatches ? awake.list() : bands;
    stepped = 0;
    edited = false;
    begun = true;
  }

  private void stepSome() {
    int words = inPatches ? patchWords : bandWords;
    int batch = Math.min(parts - stepped, (WORDS_BETWEEN_POLLS / words + 1) * parallel.threads());
    Routine routine = inPatches ? STEP_PATCHES : STEP_BANDS;
    if (parallel.run(kernel, routine, stepped, stepped + batch, (GRAIN - 1) / words + 1)) {
      stepped += batch;
    } else {
      // A patch that is stepped twice would not find its changes again.
      edited();
    }
    wordsSincePoll += batch * words + (inPatches ? patches / 32 : 0) + WORDS_PER_STEP;
  }

  private void finish() {
    ringStale = !inPatches || kernel.run(FILL_PATCH_SIDES, parts, 0) != 0;
    int[] memory = kernel.memory();
    int present = memory[OTHER];
    memory[OTHER] = memory[PRESENT];
    memory[PRESENT] = present;
    begun = false;
    if (inPatches) {
      if (memory[StepPatches.EDGE_REACHED] != 0 && !ghosts.joinsStraight()) {
        wakeEdges();
      }
      // The first step in patches has them all awake, and says nothing of the next.
      inPatches = parts * kernel.patchCost() < patches || justWoken;
      justWoken = false;
    } else if (patches >= FEWEST_PATCHES && activity.stepped(memory) * kernel.patchCost() < 0.5) {
      for (int patch = 0; patch < patches; patch++) {
        awake.mark(patch);
      }
      inPatches = true;
      justWoken = true;
    }
  }

  private void wakeEdges() {
    for (int column = 0; column < columns; column++) {
      awake.mark(column);
      awake.mark(patches - 1 - column);
    }
    for (int first = 0; first < patches; first += columns) {
      awake.mark(first);
      awake.mark(first + columns - 1);
    }
  }
}
