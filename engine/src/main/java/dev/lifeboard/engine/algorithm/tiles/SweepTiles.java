package dev.lifeboard.engine.algorithm.tiles;

import static dev.lifeboard.engine.kernel.TileLayout.LINKS;

import dev.lifeboard.engine.algorithm.common.AwakeSet;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.Stepper;

/** Frees the empty tiles that are asleep, and builds the index afresh. */
final class SweepTiles implements Routine {
  /** In place of the length of the list of awake tiles, this has it free none. */
  static final int KEEP_ALL = -1;

  @Override
  public int run(int[] memory, Stepper stepper, int listed, int unused, int thread) {
    for (int slot = 0; slot <= memory[Tiles.SLOT_MASK]; slot++) {
      memory[memory[Tiles.SLOTS] + slot] = 0;
    }
    for (int tile = 1, index = 0; tile < memory[Tiles.END]; tile++) {
      boolean awake = index < listed && memory[memory[AwakeSet.LIST] + index] == tile;
      index += awake ? 1 : 0;
      int header = Tiles.headerOf(memory, tile);
      if (!Tiles.inUse(memory, tile)) {
        continue;
      }
      if (awake || listed == KEEP_ALL || !Tiles.isEmpty(memory, tile)) {
        memory[Tiles.slotOf(memory, memory[header + Tiles.COLUMN], memory[header + Tiles.ROW])] =
            tile;
      } else {
        for (int link = 0; link < LINKS; link++) {
          Tiles.setLink(memory, memory[header + link], LINKS - 1 - link, 0);
        }
        memory[Tiles.COUNT]--;
      }
    }
    memory[Tiles.SEARCH_FROM] = 1;
    return 0;
  }
}
