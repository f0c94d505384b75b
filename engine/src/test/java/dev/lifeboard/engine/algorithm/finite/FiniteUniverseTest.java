package dev.lifeboard.engine.algorithm.finite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.KnownFactsTest;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FiniteUniverseTest {
  private final UniverseFactory universes = new UniverseFactory(new PortableBackend());

  @Test
  void aGliderOnALargeTorusWakesOnlyThePatchesThatItTouches() {
    List<Integer> patches = new ArrayList<>();
    ParallelFor counting =
        new ParallelFor() {
          @Override
          public int threads() {
            return 1;
          }

          @Override
          public boolean run(Kernel kernel, Routine routine, int from, int to, int grain) {
            patches.add(routine instanceof StepPatches ? to - from : Integer.MAX_VALUE);
            return IN_ORDER.run(kernel, routine, from, to, grain);
          }
        };
    Board start = Board.of(LifeRule.LIFE, Topology.torus(1000, 1000), KnownFactsTest.GLIDER);
    InteractiveUniverse universe = universes.sharing(counting).open(start);
    universe.advance(BigInteger.TEN);
    patches.clear();
    universe.advance(BigInteger.valueOf(3990));
    assertThat(universe.snapshot().cells()).isEqualTo(start.cells());
    assertThat(patches).hasSize(3990).allMatch(awake -> awake <= 6);
  }

  @Test
  void aShrunkenViewShowsEachSamplesTrueDensity() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Rule rule = RuleParser.parse(seed % 3 == 0 ? "345/2/4" : "B3/S23");
      Topology field = RandomRules.finiteTopology(random);
      Pattern cells = BackendContract.scatter(random, field.width(), field.height(), rule.states());
      InteractiveUniverse universe = universes.open(Board.of(rule, field, cells));
      // A step leaves bits beyond the last column.
      universe.advance(BigInteger.ONE);
      int shrink = 1 + random.nextInt(7);
      int left = field.left() + random.nextInt(120) - 80;
      int top = field.top() + random.nextInt(120) - 80;
      Raster raster = new Raster(BigInteger.valueOf(left), BigInteger.valueOf(top), shrink, 17, 9);
      universe.draw(raster);
      for (int sample = 0; sample < 17 * 9; sample++) {
        Box area =
            Box.of(
                left + (sample % 17 << shrink),
                top + ((sample / 17) << shrink),
                1 << shrink,
                1 << shrink);
        int count = universe.snapshot().cells().cropped(area).population().intValue();
        int density = count == 0 ? 0 : Math.max(1, Math.min(255, (256 * count) >> (2 * shrink)));
        assertThat(raster.samples()[sample] & 0xFF)
            .as("seed %d, sample %d", seed, sample)
            .isEqualTo(density);
      }
    }
  }
}
