package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.life.session.LifeSession;
import dev.lifeboard.client.protocol.life.EngineOptions;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.text.NumberParser;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.function.Function;
import org.teavm.jso.core.JSString;

/** Chooses the kernel, the algorithm and the memory cap that boards run with. */
final class EngineChoice {
  private static final Backend BEST = BrowserBackends.best();

  private EngineChoice() {}

  static void register(WorkerHost host, LifeSession session) {
    host.answer(
        LifeProtocol.ENGINE,
        options -> {
          session.board().runOn(opener(options));
          return JSString.valueOf(backend(options).name());
        });
  }

  static Function<Board, InteractiveUniverse> opener(EngineOptions options) {
    UniverseFactory universes = new UniverseFactory(backend(options)).using(algorithm(options));
    BigInteger megabytes = NumberParser.integer(options.megabytes);
    return (megabytes != null && megabytes.signum() > 0 && megabytes.bitLength() < 20
            ? universes.cappedAt(megabytes.intValue())
            : universes)
        ::open;
  }

  private static Backend backend(EngineOptions options) {
    return options.kernel.equals("portable") ? BrowserBackends.portable() : BEST;
  }

  private static Algorithm algorithm(EngineOptions options) {
    return switch (options.algorithm) {
      case "tiles" -> Algorithm.TILES;
      case "hashlife" -> Algorithm.HASHLIFE;
      default -> Algorithm.AUTO;
    };
  }
}
