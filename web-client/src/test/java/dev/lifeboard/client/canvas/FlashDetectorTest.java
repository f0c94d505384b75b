package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlashDetectorTest {
  private static final int SIDE = 64;

  @Test
  void aSoupThatAppearsAndThinsOutIsNoFlashing() {
    FlashDetector watch = new FlashDetector();
    assertThat(new boolean[] {watch.see(0, 0), watch.see(0.3, 50), watch.see(0.18, 100)})
        .containsOnly(false);
  }

  @ParameterizedTest
  @CsvSource({
    "B12345678/S, 15, true",
    "B12345678/S, 3, false",
    "B0123478/S01234, 15, true",
    "B3/S23, 60, false",
    "B2/S, 60, false",
    "B3678/S34678, 60, false"
  })
  void onlyARuleThatStrobesQuicklyIsSoftened(String rule, double perSecond, boolean softened) {
    Board soup =
        Board.of(RuleParser.parse(rule), Topology.torus(SIDE, SIDE), Soup.of(SIDE, SIDE, 1, 20));
    InteractiveUniverse universe = new UniverseFactory(new PortableBackend()).open(soup);
    FlashDetector watch = new FlashDetector();
    boolean ever = false;
    for (int frame = 0; frame < 30; frame++) {
      ever |=
          watch.see(universe.population().doubleValue() / SIDE / SIDE, frame * 1000 / perSecond);
      new TickingBudget(1, 50).finish(universe, BigInteger.ONE);
    }
    assertThat(ever).isEqualTo(softened);
  }
}
