package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.function.Function;

/** Chooses the kernel, the algorithm and the memory cap that boards run with. */
final class EngineChoice {
  private static final Backend BEST = BrowserBackends.best();

  private EngineChoice() {}

  static void register(WorkerHost host, LifeSession session) {
    host.answer(
        "engine",
        options -> {
          session.board().runOn(opener(options));
          return Data.create().put("kernel", backend(options).name());
        });
  }

  /** The options are "kernel", "algorithm" and "memory"; any that is not known is ignored. */
  static Function<Board, InteractiveUniverse> opener(Data options) {
    UniverseFactory universes = new UniverseFactory(backend(options)).using(algorithm(options));
    BigInteger megabytes = options.big("memory");
    boolean capped = megabytes.signum() > 0 && megabytes.bitLength() < 20;
    return (capped ? universes.cappedAt(megabytes.intValue()) : universes)::open;
  }

  private static Backend backend(Data options) {
    return options.text("kernel").equals("portable") ? BrowserBackends.portable() : BEST;
  }

  private static Algorithm algorithm(Data options) {
    return switch (options.text("algorithm")) {
      case "tiles" -> Algorithm.TILES;
      case "hashlife" -> Algorithm.HASHLIFE;
      default -> Algorithm.AUTO;
    };
  }
}
