package dev.lifeboard.engine.algorithm.range;

/**
 * Where the routines find things in the kernel's memory.
 *
 * <p>A tile is a square of cells in bit planes. A plane is its columns of words one after another,
 * so that 32 words in a row make a block. The planes of the state come first. The layers, which
 * hold the cells that count as neighbours, come after them or are the same one plane.
 *
 * <p>A job makes a rectangle of one tile of the next generation. It reads a window that is wider by
 * the range all round, and which is put together from pieces of the present tiles.
 */
final class RangeLayout {
  static final int RANGE = 0;
  static final int SIDE = 1;
  static final int STATES = 2;
  static final int PLANES = 3;
  static final int PLANE_WORDS = 4;
  static final int TILE_WORDS = 5;
  static final int LAYERS = 6;

  /** How far into a tile the first layer is. */
  static final int FIRST_LAYER = 7;

  /** Points to a list of pairs: a state, and a layer that it is in. */
  static final int LAYERS_OF_STATES = 8;

  /** How many counts share a word: 4, 2 or 1. Each belongs to another band of the job's rows. */
  static final int LANES = 9;

  /** The lowest bit of every lane. */
  static final int ONES = 10;

  /** Points to a list of steps right and down. Every list starts with the address of its end. */
  static final int DIRECTIONS = 11;

  /** 1 if the terms are the four corners of a square. */
  static final int IS_SQUARE = 12;

  /** 2 if cells are triangles, and otherwise 1. */
  static final int PARITIES = 13;

  /** For each parity, points to a list of terms: right, down, layer and factor. */
  static final int TERMS = 14;

  static final int TERM_WORDS = 4;

  /**
   * Points to this generation's list of tests: two biases for empty cells and two for live ones. A
   * count passes a test if just one of the two lifts it into the top bit of its lane. A fifth bias
   * lifts every count for which the test may come out otherwise than for 0.
   */
  static final int TESTS = 16;

  static final int TEST_WORDS = 5;

  /** All ones if a cell comes out alive on passing an even number of tests, not an odd one. */
  static final int INVERTED = 17;

  /** The first thread's own space, its length, and how far into it two of its parts are. */
  static final int SCRATCH = 18;

  static final int SCRATCH_WORDS = 19;
  static final int WINDOW = 20;
  static final int SUMS = 21;

  /** A tile, and a row of counts, of nothing but zeros. */
  static final int EMPTY = 22;

  static final int HEADER_WORDS = 24;

  /** The start of a thread's space: lines of words that are in use for one row. */
  static final int LINE_WORDS = 256;

  static final int BORN = LINE_WORDS;
  static final int SURVIVING = 2 * LINE_WORDS;
  static final int COUNTS = 3 * LINE_WORDS;

  /** A job's rectangle, in cells from the corner of its tile. */
  static final int LEFT = 0;

  static final int TOP = 1;
  static final int RIGHT = 2;
  static final int BOTTOM = 3;
  static final int OLD_TILE = 4;
  static final int NEW_TILE = 5;

  /** Whether the tile's first cell is a flipped one. */
  static final int PARITY = 6;

  static final int PIECES = 7;
  static final int PIECES_END = 8;

  /** What a job finds, starting with the four sides of the box around its cells. */
  static final int FOUND_BOX = 9;

  static final int POPULATION = 13;
  static final int BIRTHS = 14;
  static final int HASH = 15;
  static final int JOB_WORDS = 16;

  /** A piece starts with its rectangle in the window, like a job. Its tile comes next. */
  static final int SOURCE_TILE = 4;

  /** The cell of that tile which goes to the rectangle's top left. */
  static final int SOURCE_X = 5;

  static final int SOURCE_Y = 6;

  /** How that cell moves for a step right in the window, and for a step down. */
  static final int RIGHT_X = 7;

  static final int RIGHT_Y = 8;
  static final int DOWN_X = 9;
  static final int DOWN_Y = 10;
  static final int PIECE_WORDS = 11;

  private RangeLayout() {}

  static void fill(int[] memory, int from, int to, int value) {
    for (int at = from; at < to; at++) {
      memory[at] = value;
    }
  }

  /** The bits of the word that starts at column {@code x} which lie from one column to another. */
  static int columnsBetween(int x, int left, int right) {
    return -1 << Math.max(0, left - x) & -1 >>> Math.max(0, x + 32 - right);
  }

  /** Which of a tile's 32 cells at this word are in a state. */
  static int inState(int[] memory, int at, int state) {
    int cells = -1;
    for (int plane = 0; plane < memory[PLANES]; plane++) {
      cells &= memory[at + plane * memory[PLANE_WORDS]] ^ ((state >> plane & 1) - 1);
    }
    return cells;
  }
}
