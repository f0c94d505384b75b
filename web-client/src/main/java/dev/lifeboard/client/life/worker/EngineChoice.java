package dev.lifeboard.client.life.worker;

import dev.lifeboard.client.kernel.BrowserBackends;
import dev.lifeboard.client.kernel.HelperPool;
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
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** Chooses the kernel, the algorithm, the memory cap and the threads that boards run with. */
final class EngineChoice {
  private static final Backend BEST = BrowserBackends.best();

  /** Made once, as the page's address alone can limit it. */
  private @Nullable HelperPool helpers;

  /** For boards that are opened before the page has sent its options. */
  static Function<Board, InteractiveUniverse> first() {
    return new UniverseFactory(BEST)::open;
  }

  void register(WorkerHost host, LifeSession session, FramePublisher publisher) {
    host.answer(
        LifeProtocol.ENGINE,
        options -> {
          session.board().runOn(universes(options)::open);
          return JSString.valueOf(backend(options).name());
        });
    publisher.addToStatus(
        status -> {
          status.threads = helpers == null ? 1 : helpers.threads();
          status.threadsInUse = helpers == null ? 1 : helpers.threadsInUse();
        });
  }

  private UniverseFactory universes(EngineOptions options) {
    Backend backend = backend(options);
    if (helpers == null) {
      boolean simd = backend.name().equals("simd");
      helpers = new HelperPool(simd ? positive(options.threads, HelperPool.cores()) : 1);
    }
    return new UniverseFactory(backend)
        .using(algorithm(options))
        .cappedAt(positive(options.megabytes, UniverseFactory.DEFAULT_MEGABYTES))
        .sharing(helpers);
  }

  private static int positive(String text, int otherwise) {
    BigInteger number = NumberParser.integer(text);
    return number != null && number.signum() > 0 && number.bitLength() < 20
        ? number.intValue()
        : otherwise;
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
