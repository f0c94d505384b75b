package dev.lifeboard.engine.algorithm.range;

import org.jspecify.annotations.Nullable;

/** The first cell of a tile. */
record Place(int x, int y) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && x == place.x && y == place.y;
  }

  @Override
  public int hashCode() {
    return MeasureTile.mix(MeasureTile.mix(0, x), y);
  }
}
