package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.FIRST;
import static dev.lifeboard.engine.kernel.TileLayout.HEADER;
import static dev.lifeboard.engine.kernel.TileLayout.LINKS;
import static dev.lifeboard.engine.kernel.TileLayout.ROWS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.TileLayout;
import java.util.Arrays;

/** Owns the memory of {@link Tiles}, makes room in it, and reads and writes their cells. */
final class TileStore {
  private static final int FIRST_CAPACITY = 48;
  private static final Routine MAKE_WANTED = new MakeWantedTiles();
  private static final Routine SWEEP = new SweepTiles();

  final Kernel kernel;
  final AwakeSet awake;

  private final CompiledRule rule;
  private final int threads;

  /** Where in a copy each row of each plane is. */
  private final int[] wordOf;

  private int capacity;

  TileStore(CompiledRule rule, int threads) {
    this.rule = rule;
    int planes = rule.planes();
    kernel = rule.newKernel();
    this.threads = threads;
    awake = new AwakeSet(kernel, threads);
    wordOf = new int[planes * ROWS];
    for (int at = 0; at < wordOf.length; at++) {
      wordOf[at] = (at & -ROWS) + kernel.tileWordOf(at % ROWS);
    }
    int[] memory = kernel.reserve(FIRST);
    memory[Tiles.TILE_WORDS] = TileLayout.words(planes);
    memory[Tiles.PRESENT] = HEADER;
    memory[Tiles.OTHER] = HEADER + wordOf.length;
    memory[Tiles.END] = 1;
    resize(FIRST_CAPACITY);
  }

  int end() {
    return kernel.memory()[Tiles.END];
  }

  int count() {
    return kernel.memory()[Tiles.COUNT];
  }

  int columnOf(int tile) {
    int[] memory = kernel.memory();
    return memory[Tiles.headerOf(memory, tile) + Tiles.COLUMN];
  }

  int rowOf(int tile) {
    int[] memory = kernel.memory();
    return memory[Tiles.headerOf(memory, tile) + Tiles.ROW];
  }

  boolean isEmpty(int tile) {
    return Tiles.isEmpty(kernel.memory(), tile);
  }

  /** Makes the copies that a round wrote the present ones. */
  void swapCopies() {
    int[] memory = kernel.memory();
    int present = memory[Tiles.PRESENT];
    memory[Tiles.PRESENT] = memory[Tiles.OTHER];
    memory[Tiles.OTHER] = present;
  }

  /** Copies a tile's cells into a block, as many planes as that has. */
  int[] read(int tile, int[] block) {
    int[] memory = kernel.memory();
    int first = Tiles.headerOf(memory, tile) + memory[Tiles.PRESENT];
    for (int at = 0; at < block.length; at++) {
      block[at] = memory[first + wordOf[at]];
    }
    return block;
  }

  /** Adds a block's cells to the tile at a position, which is made if need be. */
  void add(int column, int row, int[] block) {
    int[] memory = withRoom();
    int first = Tiles.headerOf(memory, Tiles.at(memory, column, row)) + memory[Tiles.PRESENT];
    for (int at = 0; at < wordOf.length; at++) {
      memory[first + wordOf[at]] |= block[at];
    }
  }

  /** Marks a set of a tile's links as awake, making those that are missing. */
  void wake(int tile, int links) {
    Tiles.wake(withRoom(), tile, links);
  }

  /** Does what {@link StepTiles} asked for the first so many listed tiles. */
  void makeWanted(int listed) {
    int done = kernel.run(MAKE_WANTED, listed, capacity);
    if (done < listed) {
      // Making room moves the lists.
      int[] tiles = rest(AwakeSet.LIST, done, listed);
      int[] wanted = rest(Tiles.PER_LISTED, done, listed);
      for (int index = 0; index < tiles.length; index++) {
        wake(tiles[index], wanted[index]);
      }
    }
  }

  private int[] rest(int list, int from, int to) {
    int[] memory = kernel.memory();
    return Arrays.copyOfRange(memory, memory[list] + from, memory[list] + to);
  }

  /** Frees the empty tiles that are asleep. */
  void sweep() {
    int listed = awake.list();
    awake.unlist(listed);
    kernel.run(SWEEP, listed, 0);
  }

  /** The memory, with room for all the neighbours of one tile. */
  private int[] withRoom() {
    if (count() + LINKS >= capacity) {
      resize(capacity + capacity / 2);
    }
    return kernel.memory();
  }

  private void resize(int tiles) {
    capacity = tiles;
    int lists = Tiles.headerOf(kernel.memory(), tiles);
    int index = lists + AwakeSet.words(threads, tiles);
    int slots = 4 * Integer.highestOneBit(tiles);
    int[] memory = rule.reserve(kernel, index + slots, threads);
    awake.moveTo(lists, tiles);
    memory[Tiles.PER_LISTED] = memory[AwakeSet.LIST] + tiles;
    memory[Tiles.SLOTS] = index;
    memory[Tiles.SLOT_MASK] = slots - 1;
    kernel.run(SWEEP, SweepTiles.KEEP_ALL, 0);
  }
}
