package dev.lifeboard.engine.universe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Published behaviour of classic patterns, as the Life Lexicon gives it. */
public class KnownFactsTest {
  public static final Pattern GLIDER = cells("bo$2bo$3o!");
  static final Pattern R_PENTOMINO = cells("b2o$2o$bo!");
  static final Pattern ACORN = cells("bo$3bo$2o2b3o!");
  static final Pattern GOSPER_GUN =
      cells(
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
              + "10bo5bo7bo$11bo3bo$12b2o!");

  private final UniverseFactory universes = new UniverseFactory(new PortableBackend());

  static Pattern cells(String rle) {
    return PatternReader.read(rle).board().cells();
  }

  private static InteractiveUniverse after(
      UniverseFactory from, Topology field, Pattern cells, BigInteger steps) {
    InteractiveUniverse universe = from.open(Board.of(LifeRule.LIFE, field, cells));
    new TickingBudget(1, 50).finish(universe, steps);
    assertThat(universe.generation()).isEqualTo(steps);
    return universe;
  }

  private InteractiveUniverse after(Topology field, Pattern cells, long steps) {
    return after(universes, field, cells, BigInteger.valueOf(steps));
  }

  @Test
  void aGliderMovesOneCellDiagonallyInFourGenerations() {
    assertThat(after(Topology.wall(20, 20), GLIDER, 4).snapshot().cells())
        .isEqualTo(GLIDER.translated(1, 1));
  }

  @Test
  void aGliderComesRoundATorusAndBecomesABlockInACorner() {
    assertThat(after(Topology.torus(9, 9), GLIDER, 36).snapshot().cells()).isEqualTo(GLIDER);
    assertThat(after(Topology.wall(9, 9), GLIDER, 36).population()).isEqualTo(4);
  }

  @Test
  void theGunAddsAGliderEveryThirtyGenerations() {
    for (int periods = 0; periods < 6; periods++) {
      assertThat(after(Topology.wall(200, 200), GOSPER_GUN, 30L * periods).population())
          .isEqualTo(36 + 5 * periods);
    }
  }

  @Test
  void theRPentominoHas116CellsAtGeneration1103() {
    assertThat(after(Topology.wall(640, 640), R_PENTOMINO, 1103).population()).isEqualTo(116);
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void theAcornHas633CellsAtGeneration5206(Algorithm algorithm) {
    InteractiveUniverse universe =
        after(universes.using(algorithm), Topology.INFINITE, ACORN, BigInteger.valueOf(5206));
    assertThat(universe.population()).isEqualTo(633);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCallerWithNoClockStillGetsHashLife() {
    BigInteger periods = BigInteger.TEN.pow(20);
    Universe universe = universes.open(Board.of(LifeRule.LIFE, Topology.INFINITE, GLIDER));
    universe.advance(periods.shiftLeft(2));
    assertThat(universe.generation()).isEqualTo(periods.shiftLeft(2));
    assertThat(universe.snapshot().cells()).isEqualTo(GLIDER.translated(periods, periods));
  }

  @Test
  void positionGenerationAndPopulationStayExactPast64Bits() {
    BigInteger periods = BigInteger.TEN.pow(25).add(BigInteger.valueOf(7));
    assertThat(
            after(
                    universes,
                    Topology.INFINITE,
                    GOSPER_GUN,
                    periods.multiply(BigInteger.valueOf(30)))
                .population())
        .isEqualTo(periods.multiply(BigInteger.valueOf(5)).add(BigInteger.valueOf(36)));
    assertThat(after(universes, Topology.INFINITE, GLIDER, periods.shiftLeft(2)).snapshot().cells())
        .isEqualTo(GLIDER.translated(periods, periods));
  }

  @Test
  void aTorusReachesAnyGenerationOnceItRepeats() {
    // The glider is back after 4 * 15 * 14 generations.
    BigInteger laps = BigInteger.TEN.pow(30).multiply(BigInteger.valueOf(840));
    InteractiveUniverse universe =
        after(universes, Topology.torus(15, 14), GLIDER, laps.add(BigInteger.valueOf(4)));
    assertThat(universe.snapshot().cells()).isEqualTo(GLIDER.translated(1, 1));
  }
}
