package dev.lifeboard.engine.rule.life;

/** Alan Hensel's letters, which name the arrangements of neighbours up to turns and mirrors. */
final class Hensel {
  private static final int N = 1;
  private static final int NE = 2;
  private static final int E = 4;
  private static final int SE = 8;
  private static final int S = 16;
  private static final int SW = 32;
  private static final int W = 64;
  private static final int NW = 128;

  /** Where a block keeps each neighbour, clockwise from north. */
  private static final int[] RING = {7, 6, 3, 0, 1, 2, 5, 8};

  private static final String[] LETTERS = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

  /** One arrangement for each of those letters. */
  private static final int[][] EXAMPLES = {
    {},
    {NE, N},
    {N | NE, NE | SE, N | E, N | S, N | SE, NE | SW},
    {
      N | NE | E,
      NE | SE | SW,
      N | E | S,
      NW | N | NE,
      N | NE | W,
      N | E | SW,
      N | NE | SE,
      N | NE | SW,
      N | NE | S,
      N | SE | SW
    },
    {
      N | NE | E | SE,
      NE | SE | SW | NW,
      N | E | S | W,
      N | NE | SE | S,
      N | NE | S | W,
      N | NE | SE | W,
      NW | N | NE | SE,
      N | NE | E | SW,
      N | NE | E | S,
      NW | N | NE | S,
      N | NE | SW | W,
      N | NE | SE | SW,
      N | NE | S | SW
    }
  };

  private static final int[] LETTER_OF_BLOCK = new int[LifeRule.BLOCKS];

  static {
    for (int[] examples : EXAMPLES) {
      for (int letter = 0; letter < examples.length; letter++) {
        for (int symmetry = 0; symmetry < 8; symmetry++) {
          int block = block(examples[letter], symmetry);
          // Five or more live neighbours go by the letter of the dead ones.
          if (Integer.bitCount(block) < 4) {
            LETTER_OF_BLOCK[~block & (LifeRule.BLOCKS - 1) & ~LifeRule.CENTRE] = letter;
          }
          LETTER_OF_BLOCK[block] = letter;
        }
      }
    }
  }

  private Hensel() {}

  /** The letters that may follow this count of neighbours. */
  static String letters(int count) {
    return LETTERS[Math.min(count, 8 - count)];
  }

  /** The index of a block's letter among those of its count; 0 where the count has none. */
  static int letterOf(int block) {
    return LETTER_OF_BLOCK[block & ~LifeRule.CENTRE];
  }

  private static int block(int ring, int symmetry) {
    int block = 0;
    for (int at = 0; at < 8; at++) {
      int turned = (symmetry < 4 ? at : -at) + 2 * symmetry;
      block |= (ring >> at & 1) << RING[turned & 7];
    }
    return block;
  }
}
