package dev.lifeboard.server.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.portable.ArrayKernel;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.Eventually;
import java.math.BigInteger;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadPoolTest {
  private final UniverseFactory universes = JvmUniverseFactory.create();

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23:T1100,1100", "345/2/4:K1300*,900", "B3/S23"})
  void anyNumberOfThreadsGivesTheSameCells(String name) {
    RuleSpec spec = RuleSpec.parse(name);
    Board start = Board.of(spec.rule(), spec.topology(), Soup.of(1100, 900, 1, 35));
    Board alone = after(universes, start);
    for (int threads : new int[] {2, 5}) {
      try (ThreadPool pool = new ThreadPool(threads)) {
        assertThat(after(universes.sharing(pool), start))
            .as("%d threads", threads)
            .isEqualTo(alone);
      }
    }
  }

  private static Board after(UniverseFactory universes, Board start) {
    Universe universe = universes.open(start);
    universe.advance(BigInteger.valueOf(41));
    return universe.snapshot();
  }

  @Test
  void aHelpersFailureReachesTheCaller() {
    CountDownLatch helped = new CountDownLatch(1);
    Routine failsOnAHelper =
        (memory, stepper, from, to, thread) -> {
          if (thread != 0) {
            helped.countDown();
            throw new ArithmeticException();
          }
          Eventually.holds("a helper takes a slice", () -> helped.getCount() == 0);
          return 0;
        };
    try (ThreadPool pool = new ThreadPool(2)) {
      assertThatIllegalStateException()
          .isThrownBy(() -> pool.run(new ArrayKernel(() -> null), failsOnAHelper, 0, 100, 1))
          .withCauseInstanceOf(ArithmeticException.class);
    }
  }
}
