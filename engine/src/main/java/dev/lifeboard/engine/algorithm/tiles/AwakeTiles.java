package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.SELF;

import dev.lifeboard.engine.kernel.TileLayout;
import java.util.Arrays;

/** Lists the tiles that the next round must step. Waking a tile that is missing makes it. */
final class AwakeTiles {
  private static final int CORNERS = 0b101_000_101;
  private static final int CROWDED_ONE_IN = 6;

  private final TileStore tiles;
  private int[] list = {};
  private int[] lastList = {};
  private int count;

  /** For each tile, the last round for which it was listed. Tile 0 always counts as listed. */
  private int[] listedFor = {};

  private int round = 1;

  /** With many awake, one scan for stamps is cheaper than listing, and keeps memory order. */
  private boolean crowded;

  /** Pairs of a tile and the set of its missing neighbours that were woken. */
  private int[] toMake = new int[16];

  private int toMakeLength;

  AwakeTiles(TileStore tiles) {
    this.tiles = tiles;
  }

  int count() {
    return count;
  }

  /** The first {@link #count} entries are tiles. They stay as they are through the next round. */
  int[] list() {
    return list;
  }

  boolean contains(int tile) {
    return tile < listedFor.length && listedFor[tile] == round;
  }

  /** Empties the list, and returns the stamp with which to commit the round that it was for. */
  int nextRound() {
    crowded = count > tiles.end() / CROWDED_ONE_IN;
    int[] spare = lastList;
    lastList = list;
    list = spare;
    count = 0;
    round++;
    fit();
    return crowded ? round : 0;
  }

  /** Wakes what a range of committed tiles reached, which is in memory from {@code reachAt} on. */
  void wakeReached(int[] committed, int reachAt, int first, int end) {
    int[] memory = tiles.memory;
    int words = tiles.words;
    // The stamps already say all the rest.
    int always = crowded ? 0 : -1;
    for (int index = end - 1; index >= first; index--) {
      int tile = committed[index];
      int links = memory[reachAt + index] & (memory[tile * words + TileStore.MISSING] | always);
      if (links != 0) {
        wake(tile, links);
      }
    }
  }

  /** Wakes a set of a tile's links. It leaves the memory in place until {@link #settle}. */
  void wake(int tile, int links) {
    int[] memory = tiles.memory;
    int at = tile * tiles.words;
    list(memory, at, links);
    int missing = links & memory[at + TileStore.MISSING];
    if (missing != 0) {
      if (toMakeLength == toMake.length) {
        toMake = Arrays.copyOf(toMake, toMakeLength * 2);
      }
      toMake[toMakeLength++] = tile;
      toMake[toMakeLength++] = missing;
    }
  }

  private void listStamped() {
    int[] memory = tiles.memory;
    int[] marks = listedFor;
    int[] found = list;
    int words = tiles.words;
    int length = 0;
    for (int tile = 1, end = tiles.end(), before = round - 1; tile < end; tile++) {
      int stamp = memory[tile * words + TileLayout.STAMP];
      marks[tile] = stamp;
      found[length] = tile;
      length += (before - stamp) >>> 31;
    }
    count = length;
  }

  private void list(int[] memory, int at, int links) {
    listedFor[0] = round;
    int length = listed(memory[at + SELF] & -(links >> SELF & 1), count);
    length = listed(memory[at + 1] & -(links >> 1 & 1), length);
    length = listed(memory[at + 3] & -(links >> 3 & 1), length);
    length = listed(memory[at + 5] & -(links >> 5 & 1), length);
    length = listed(memory[at + 7] & -(links >> 7 & 1), length);
    if ((links & CORNERS) != 0) {
      length = listed(memory[at] & -(links & 1), length);
      length = listed(memory[at + 2] & -(links >> 2 & 1), length);
      length = listed(memory[at + 6] & -(links >> 6 & 1), length);
      length = listed(memory[at + 8] & -(links >> 8 & 1), length);
    }
    count = length;
  }

  /** Lists a tile unless it is listed, in arithmetic, as chaos would mispredict a branch. */
  private int listed(int tile, int length) {
    int isNew = (listedFor[tile] - round) >>> 31;
    listedFor[tile] = round;
    list[length] = tile;
    return length + isNew;
  }

  /** Makes the missing tiles that were woken, and fits the list to the tiles that there now are. */
  void settle() {
    fit();
    if (crowded) {
      listStamped();
      crowded = false;
    }
    for (int index = 0; index < toMakeLength; index += 2) {
      for (int links = toMake[index + 1]; links != 0; links &= links - 1) {
        int tile = tiles.linked(toMake[index], Integer.numberOfTrailingZeros(links));
        fit();
        if (!contains(tile)) {
          listedFor[tile] = round;
          list[count++] = tile;
        }
      }
    }
    toMakeLength = 0;
  }

  private void fit() {
    if (list.length < tiles.end()) {
      list = Arrays.copyOf(list, 2 * tiles.end());
    }
    if (listedFor.length < tiles.end()) {
      listedFor = Arrays.copyOf(listedFor, 2 * tiles.end());
    }
  }
}
