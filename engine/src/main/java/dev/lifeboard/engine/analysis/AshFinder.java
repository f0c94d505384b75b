package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.KernelPool;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs soups of one rule on the infinite plane until they settle. It serves one thread. */
public final class AshFinder {
  /** A soup that passes either of these is given up. */
  public static final int MAX_GENERATIONS = 120_000;

  public static final int MAX_CELLS = 20_000;

  /** The generation from which an object is there for good, and a box around its cells then. */
  public record Appearance(int generation, Box box) {}

  private final KernelPool kernels = new KernelPool();
  private final BoardRunner runner;
  private final CensusTaker censusTaker;

  public AshFinder(UniverseFactory universes, Rule rule) {
    CensusTaker.requireSuited(rule);
    this.runner = new BoardRunner(universes.using(Algorithm.TILES).drawingOn(kernels));
    this.censusTaker = new CensusTaker(runner, rule);
  }

  /** What a soup leaves, spaceships included, or null if it does not settle. */
  public @Nullable Census ashOf(Board soup) {
    kernels.reclaim();
    return settle(runner.open(soup));
  }

  /** When the first of the objects with this apgcode in a soup's ash came to be, if it has one. */
  public @Nullable Appearance appearance(Board soup, String apgcode) {
    InteractiveUniverse settled = runner.open(soup);
    Census ash = settle(settled);
    if (ash == null) {
      return null;
    }
    int end = settled.generation().intValue();
    List<CensusObject> sought = new ArrayList<>(ash.objects());
    sought.removeIf(object -> !object.apgcode().equals(apgcode));
    int[] since = new int[sought.size()];
    InteractiveUniverse universe = runner.open(soup);
    for (int time = 0; time < end; time++) {
      CellList cells = CellList.of(universe.snapshot().cells(), ash.origin());
      PositionIndex places = PositionIndex.of(cells);
      for (int at = 0; at < since.length; at++) {
        since[at] = standsIn(sought.get(at).at(time - end), cells, places) ? since[at] : time + 1;
      }
      runner.advance(universe, 1);
    }
    Appearance first = null;
    for (int at = 0; at < since.length; at++) {
      if (first == null || since[at] < first.generation()) {
        CellList cells = sought.get(at).at(since[at] - end);
        Box box =
            Box.of(
                cells.left(),
                cells.top(),
                cells.right() - cells.left(),
                cells.bottom() - cells.top());
        first = new Appearance(since[at], box.translated(ash.origin().x(), ash.origin().y()));
      }
    }
    return first;
  }

  private @Nullable Census settle(InteractiveUniverse universe) {
    AshDetector settling = new AshDetector(censusTaker);
    for (int generation = 0; generation < MAX_GENERATIONS; generation += AshDetector.STRIDE) {
      int population = runner.advance(universe, AshDetector.STRIDE).population().intValue();
      Census ash = settling.look(universe, population);
      if (ash != null || population > MAX_CELLS) {
        return ash;
      }
    }
    return null;
  }

  /** Whether the board has all of an object's cells, and no other cell touches them. */
  private static boolean standsIn(CellList object, CellList board, PositionIndex places) {
    PositionIndex own = PositionIndex.of(object);
    for (int index = 0; index < 9 * object.count(); index++) {
      int x = object.x(index / 9) + index % 3 - 1;
      int y = object.y(index / 9) + index / 3 % 3 - 1;
      if (stateAt(object, own.find(x, y)) != stateAt(board, places.find(x, y))) {
        return false;
      }
    }
    return true;
  }

  private static int stateAt(CellList cells, int place) {
    return place == PositionIndex.NONE ? 0 : cells.state(place);
  }
}
