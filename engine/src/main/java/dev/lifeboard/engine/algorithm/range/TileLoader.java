package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.HEADER_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.NEW_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TILE_WORDS;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a pattern into tiles a little at a time, counting from the corner of its frame. */
final class TileLoader {
  private static final int BLOCKS_AT_ONCE = 1024;
  private static final Routine MEASURE_TILE = new MeasureTile();

  private final Kernel kernel;
  private final TileSpace space;
  private final Pattern cells;
  private final List<Tile> tiles = new ArrayList<>();
  private double copied;

  /** The tile being filled. Blocks come in a quadtree's order, so those of a tile come together. */
  private @Nullable Place place;

  private int address;

  TileLoader(Kernel kernel, TileSpace space, Pattern cells) {
    this.kernel = kernel;
    this.space = space;
    this.cells = cells;
    space.releaseAll();
  }

  /** Returns false if the memory has run out. */
  boolean loadSome() {
    Blocks.forRange(cells, copied, copied + BLOCKS_AT_ONCE, this::copy);
    copied += BLOCKS_AT_ONCE;
    return address >= 0;
  }

  boolean isDone() {
    return copied >= Blocks.count(cells);
  }

  TiledCells finish() {
    finishTile();
    return new TiledCells(space, tiles, cells.frame().x(), cells.frame().y());
  }

  private void copy(int[] block, int x, int y) {
    Place wanted = new Place(x & -space.side(), y & -space.side());
    if (address >= 0 && !wanted.equals(place)) {
      finishTile();
      place = wanted;
      address = space.take();
      if (address >= 0) {
        Arrays.fill(kernel.memory(), address, address + kernel.memory()[TILE_WORDS], 0);
      }
    }
    if (address >= 0) {
      space.write(address, x - wanted.x(), y - wanted.y(), block);
    }
  }

  private void finishTile() {
    if (place != null) {
      int job = HEADER_WORDS;
      new Area(0, 0, space.side(), space.side()).writeTo(kernel.memory(), job);
      kernel.memory()[job + NEW_TILE] = address;
      kernel.run(MEASURE_TILE, job, 0);
      tiles.add(Tile.madeBy(kernel.memory(), job, place));
    }
  }
}
