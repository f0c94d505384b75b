package dev.lifeboard.engine.match3;

import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a grid became still and playable: a cascade, then a reshuffle if no move was left. */
record Cascade(List<Wave> waves, Grid still, @Nullable Shuffle shuffle) {
  static Cascade of(Grid start, SeededRandom random, int kinds) {
    ItemSource source = ItemSource.of(random, kinds);
    List<Wave> waves = Wave.cascade(start, source);
    Grid still = waves.isEmpty() ? start : waves.get(waves.size() - 1).after();
    return new Cascade(waves, still, Moves.anyIn(still) ? null : Shuffle.of(still, random, source));
  }

  Grid after() {
    return shuffle == null ? still : shuffle.after();
  }

  int points() {
    int points = 0;
    for (int index = 0; index < waves.size(); index++) {
      points += Run.pointsOf(waves.get(index).runs(), index + 1);
    }
    return points;
  }
}
