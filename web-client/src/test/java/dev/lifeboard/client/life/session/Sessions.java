package dev.lifeboard.client.life.session;

import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.TickingBudget;
import java.util.function.DoubleSupplier;

/** Makes sessions on real universes, and lends them time from a clock that tests wind by hand. */
final class Sessions {

  private Sessions() {}

  static LifeSession empty(DoubleSupplier clock) {
    return new LifeSession(new UniverseFactory(new PortableBackend())::open, clock);
  }

  /** A 30% soup from seed 1 on a 160x110 torus. */
  static LifeSession soup() {
    LifeSession session = empty(() -> 0);
    session.randomise(1);
    return session;
  }

  static LifeSession opened(String rle) {
    LifeSession session = empty(() -> 0);
    session.open(PatternReader.read(rle), Origin.PATTERN);
    return session;
  }

  /** A budget at one instant, which is spent after being asked this many times. */
  static Budget at(double millis, int polls) {
    int[] left = {polls};
    return new Budget() {
      @Override
      public double millis() {
        return millis;
      }

      @Override
      public boolean spent() {
        return left[0]-- <= 0;
      }
    };
  }

  /** Finishes any step or jump. */
  static void settle(LifeSession session) {
    while (session.player().slice(at(0, 1000)) == 0) {}
  }

  /** As {@link #settle}, with a clock that moves, which the plane needs to choose its algorithm. */
  static void finish(LifeSession session) {
    Budget budget = new TickingBudget(1, 100);
    while (session.player().slice(budget) == 0) {}
  }

  static void step(LifeSession session, int times) {
    for (int done = 0; done < times; done++) {
      session.step();
      settle(session);
    }
  }

  static Pattern cells(LifeSession session) {
    return session.board().snapshot().cells();
  }

  static int generation(LifeSession session) {
    return session.board().generation().intValueExact();
  }
}
