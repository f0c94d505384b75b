package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.pattern.SeededRandom;

/**
 * Thinks up armies for one side of a challenge. They come in dense clumps, because scattered cells
 * die at once under most rules.
 */
final class ArmyGenerator {
  private static final int SMALLEST_CLUMP = 5;
  private static final int MAX_CLUMPS = 4;

  /** The share of a clump's square that is filled. */
  private static final double DENSITY = 0.45;

  private final Armies opposition;
  private final Colour side;
  private final int left;
  private final int columns;
  private final int rows;
  private final int budget;
  private final SeededRandom random;

  /** Every board that it makes has the opposition on it too. */
  ArmyGenerator(Armies opposition, Challenge challenge, long seed) {
    this.opposition = opposition;
    side = challenge.turn();
    left = Challenge.firstColumn(side, opposition.width());
    columns = opposition.width() / 2;
    rows = opposition.height();
    budget = Math.min(challenge.budget(), columns * rows);
    random = new SeededRandom(seed);
  }

  /** An army that owes nothing to any before it. */
  Armies fresh() {
    Armies.Editor editor = opposition.edit();
    int clumps = 1 + random.nextInt(Math.max(1, Math.min(MAX_CLUMPS, budget / SMALLEST_CLUMP)));
    for (int clump = 0; clump < clumps; clump++) {
      addClump(editor, (budget + clump) / clumps);
    }
    return editor.done();
  }

  /** The same army, but with the cells around one of them raised again somewhere else. */
  Armies varied(Armies armies) {
    int size = armies.count(side);
    int[] xs = new int[size];
    int[] ys = new int[size];
    int[] found = {0};
    armies.forEachCell(
        (x, y, colour) -> {
          if (colour == side) {
            xs[found[0]] = x;
            ys[found[0]++] = y;
          }
        });
    Armies.Editor editor = armies.edit();
    int centre = random.nextInt(size);
    int reach = 1 + random.nextInt(sideOfClump(budget));
    int free = budget - size;
    for (int cell = 0; cell < size; cell++) {
      if (Math.abs(xs[cell] - xs[centre]) <= reach && Math.abs(ys[cell] - ys[centre]) <= reach) {
        editor.set(xs[cell], ys[cell], Colour.EMPTY);
        free++;
      }
    }
    addClump(editor, free);
    return editor.done();
  }

  /** Whether to try a fresh army next, which keeps a search from staying near one that is stuck. */
  boolean wantsFresh() {
    return random.nextInt(2) == 0;
  }

  /** Picks that many cells of a random patch, each as likely as any other. */
  private void addClump(Armies.Editor editor, int cells) {
    int width = Math.min(columns, sideOfClump(cells));
    int height = Math.min(rows, (int) Math.ceil(cells / DENSITY / width));
    width = Math.min(columns, Math.max(width, (int) Math.ceil(cells / DENSITY / height)));
    int x = left + random.nextInt(columns - width + 1);
    int y = random.nextInt(rows - height + 1);
    int wanted = cells;
    for (int unseen = width * height; unseen > 0; unseen--) {
      if (random.nextInt(unseen) < wanted) {
        editor.set(x + (unseen - 1) % width, y + (unseen - 1) / width, side);
        wanted--;
      }
    }
  }

  private static int sideOfClump(int cells) {
    return (int) Math.ceil(Math.sqrt(cells / DENSITY));
  }
}
