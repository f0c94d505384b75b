package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.FOUND_BOX;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.HASH;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.NEW_TILE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.POPULATION;

/**
 * An occupied tile of one generation.
 *
 * @param address of its planes in the kernel's memory
 * @param box around its cells, in the coordinates of its place
 */
record Tile(Place place, int address, Area box, int population, int hash) {
  /** The tile that a job has made. */
  static Tile madeBy(int[] memory, int job, Place place) {
    return new Tile(
        place,
        memory[job + NEW_TILE],
        Area.at(memory, job + FOUND_BOX).moved(place.x(), place.y()),
        memory[job + POPULATION],
        MeasureTile.mix(place.hashCode(), memory[job + HASH]));
  }
}
