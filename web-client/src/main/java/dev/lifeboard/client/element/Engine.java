package dev.lifeboard.client.element;

import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.split.SplitPoint;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import org.jspecify.annotations.Nullable;

/**
 * Opens the elements' boards. The first download has only the portable kernel and tiles, which need
 * no WebAssembly; the second brings the page's own kernel and HashLife.
 */
final class Engine {
  /** The memory is the host page's. */
  private static final int MEGABYTES = 256;

  private static final UniverseFactory FIRST =
      new UniverseFactory(BrowserBackends.portable()).using(Algorithm.TILES).cappedAt(MEGABYTES);

  private static @Nullable UniverseFactory later;

  private Engine() {}

  static InteractiveUniverse open(Board board) {
    return (Rest.isHere() ? fastest() : FIRST).open(board);
  }

  @SplitPoint(SplitPoint.RARE)
  private static UniverseFactory fastest() {
    if (later == null) {
      later = new UniverseFactory(BrowserBackends.best()).cappedAt(MEGABYTES);
    }
    return later;
  }
}
