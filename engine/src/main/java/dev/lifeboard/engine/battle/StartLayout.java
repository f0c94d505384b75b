package dev.lifeboard.engine.battle;

import dev.lifeboard.engine.pattern.SeededRandom;

/** Fills a field with two armies. The same size, seed and density give the same cells, for ever. */
public enum StartLayout {
  /** Each cell of the left half is red with the given chance, and is reflected in blue. */
  MIRROR("mirror"),

  /** Each cell is occupied with the given chance, and is as likely to be red as blue. */
  RANDOM("random");

  private final String id;

  StartLayout(String id) {
    this.id = id;
  }

  /** The start with this name; any other text means {@link #MIRROR}. */
  public static StartLayout withId(String id) {
    return id.equals(RANDOM.id) ? RANDOM : MIRROR;
  }

  public String id() {
    return id;
  }

  /** The density is a percentage, from 0 to 100. */
  public Armies generate(int width, int height, long seed, int density) {
    SeededRandom random = new SeededRandom(seed);
    Armies.Editor editor = Armies.none(width, height).edit();
    int columns = this == MIRROR ? width / 2 : width;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < columns; x++) {
        // Two rolls to each percent: one for each colour.
        int roll = random.nextInt(200);
        if (roll >= 2 * density) {
          continue;
        }
        editor.set(x, y, this == MIRROR || roll % 2 == 0 ? Colour.RED : Colour.BLUE);
        if (this == MIRROR) {
          editor.set(width - 1 - x, y, Colour.BLUE);
        }
      }
    }
    return editor.done();
  }
}
