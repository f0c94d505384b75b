package dev.lifeboard.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import dev.lifeboard.engine.algorithm.hashlife.HashLife;
import dev.lifeboard.engine.algorithm.tiles.TileAlgorithm;
import dev.lifeboard.engine.kernel.ParallelFor;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.RandomRules;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.Deadline;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.KnownFactsTest;
import dev.lifeboard.engine.universe.Reference;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InfiniteUniverseTest {
  private final UniverseFactory universes = new UniverseFactory(new PortableBackend());

  private static Board infinite(Rule rule, Pattern cells) {
    return Board.of(rule, Topology.INFINITE, cells);
  }

  @Test
  void switchingAtRandomChangesNoCell() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RandomRules.lifeLike(random);
      Board board = infinite(rule, BackendContract.scatter(random, 40, 30, 2));
      CompiledRule compiled = CompiledRule.of(rule, rule.background(), new PortableBackend(), 0);
      InteractiveUniverse universe =
          new InfiniteUniverse(board, compiled, random::nextBoolean, 1, ParallelFor.IN_ORDER);
      for (int leg = 0; leg < 6; leg++) {
        int generations = 1 + random.nextInt(20);
        new TickingBudget(seed, 2).finish(universe, generations);
        board = Reference.advance(board, generations);
        assertThat(universe.snapshot()).as("seed %d, leg %d", seed, leg).isEqualTo(board);
      }
    }
  }

  /** A megabyte holds 20,000 nodes, and these runs make many times that. */
  @Test
  @Tag("slow")
  void gridTilesAndHashLifeAgreeThroughManyCollections() {
    for (String name : new String[] {"B3/S23", "B36/S23", "B3678/S34678", "B3/S2-i34q"}) {
      Board board = infinite(RuleParser.parse(name), Soup.of(200, 200, name.length(), 45));
      InteractiveUniverse grid = universes.open(board.withTopology(Topology.wall(1000, 1000)));
      InteractiveUniverse tiles = universes.using(Algorithm.TILES).open(board);
      InteractiveUniverse hashLife = universes.using(Algorithm.HASHLIFE).cappedAt(1).open(board);
      TickingBudget budget = new TickingBudget(1, 3);
      for (int generations : new int[] {300, 1, 77, 256}) {
        budget.finish(grid, generations);
        budget.finish(tiles, generations);
        budget.finish(hashLife, generations);
        assertThat(tiles.snapshot().cells()).as(name).isEqualTo(grid.snapshot().cells());
        assertThat(hashLife.snapshot()).as(name).isEqualTo(tiles.snapshot());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  @Tag("slow")
  void runningOutOfMemoryLeavesATrueBoard(Algorithm algorithm) {
    Board board = infinite(RuleParser.parse("B2/S"), Soup.of(1100, 1100, 1, 20));
    InteractiveUniverse universe = universes.using(algorithm).cappedAt(1).open(board);
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> new TickingBudget(1, 9).finish(universe, 100_000))
        .satisfies(e -> assertThat(e.problem().key()).isEqualTo("universe.outOfMemory"));
    InteractiveUniverse roomy = universes.open(board);
    new TickingBudget(1, 9).finish(roomy, universe.generation());
    assertThat(universe.snapshot()).isEqualTo(roomy.snapshot());
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void aSpentBudgetEndsEvenAnEndlessStep(Algorithm algorithm) {
    Board board = infinite(LifeRule.LIFE, Soup.of(500, 500, 1, 35));
    InteractiveUniverse universe = universes.using(algorithm).open(board);
    BigInteger done = universe.advance(BigInteger.TEN.pow(40), new TickingBudget(1, 1));
    assertThat(done).isLessThan(BigInteger.valueOf(100));
    assertThat(universe.snapshot()).isEqualTo(Reference.advance(board, done.intValueExact()));
  }

  @Test
  void handingALargeBoardOverCanBeInterruptedAndLosesNothing() {
    Board board = infinite(LifeRule.LIFE, Soup.of(1500, 1500, 1, 35));
    boolean[] hashing = {false};
    CompiledRule compiled =
        CompiledRule.of(LifeRule.LIFE, Background.EMPTY, new PortableBackend(), 0);
    InteractiveUniverse universe =
        new InfiniteUniverse(board, compiled, () -> hashing[0], 64, ParallelFor.IN_ORDER);
    InteractiveUniverse steady = universes.using(Algorithm.TILES).open(board);
    TickingBudget spent = new TickingBudget(1, 1);
    spent.finish(universe, 2);
    spent.finish(steady, 2);

    hashing[0] = true;
    assertThat(universe.advance(BigInteger.TWO, spent)).isZero();
    // Tiles that were half gathered when they ran again must be gathered afresh.
    hashing[0] = false;
    spent.finish(universe, 2);
    spent.finish(steady, 2);
    hashing[0] = true;
    for (int slice = 0; slice < 12; slice++) {
      assertThat(universe.advance(BigInteger.TWO, spent)).isZero();
      assertThat(universe.population()).isEqualTo(steady.population());
    }
    // So must a load that an edit overtakes begin again.
    for (InteractiveUniverse each : new InteractiveUniverse[] {universe, steady}) {
      each.paint(Soup.of(50, 50, 2, 50), 1);
      spent.finish(each, 2);
    }
    assertThat(universe.snapshot()).isEqualTo(steady.snapshot());
  }

  @Test
  void tilesLoadInSlicesAndALoadThatIsOvertakenLeavesNothing() {
    InfiniteAlgorithm tiles =
        new TileAlgorithm(
            CompiledRule.of(LifeRule.LIFE, Background.EMPTY, new PortableBackend(), 0),
            64,
            ParallelFor.IN_ORDER);
    TickingBudget spent = new TickingBudget(1, 1);
    assertThat(tiles.load(Soup.of(1500, 1500, 1, 35), spent))
        .isEqualTo(InfiniteAlgorithm.Load.UNFINISHED);
    Pattern cells = Soup.of(1400, 1600, 2, 35);
    int slices = 1;
    while (tiles.load(cells, spent) != InfiniteAlgorithm.Load.DONE) {
      slices++;
    }
    assertThat(slices).isGreaterThan(2);
    assertThat(tiles.cells()).isEqualTo(cells);
  }

  @Test
  void aLargeTreeComesOutOfHashLifeInSlices() {
    Pattern cells = Soup.of(3200, 3200, 1, 35);
    InfiniteAlgorithm plane =
        new HashLife(
            CompiledRule.of(LifeRule.LIFE, Background.EMPTY, new PortableBackend(), 0), 64);
    TickingBudget spent = new TickingBudget(1, 1);
    InteractiveUniverse steady =
        universes.using(Algorithm.TILES).open(infinite(LifeRule.LIFE, cells));
    spent.finish(steady, 2);
    // The second time the step is known already, so only copying it out can stop it.
    for (int time = 0; time < 2; time++) {
      while (plane.load(cells, Deadline.NEVER) != InfiniteAlgorithm.Load.DONE) {
        // The table is growing.
      }
      int slices = 1;
      while (plane.advance(BigInteger.TWO, false, spent).signum() == 0) {
        assertThat(plane.cells()).isSameAs(cells);
        slices++;
      }
      assertThat(slices).isGreaterThan(10);
      assertThat(plane.cells()).isEqualTo(steady.snapshot().cells());
    }
  }

  @Test
  void cellsTooFarApartForTilesStillRun() {
    BigInteger far = BigInteger.ONE.shiftLeft(80);
    Pattern glider = KnownFactsTest.GLIDER;
    InteractiveUniverse universe = universes.open(infinite(LifeRule.LIFE, glider));
    universe.paint(glider.translated(far, far.negate()), 1);
    new TickingBudget(1, 9).finish(universe, 8);
    assertThat(universe.snapshot().cells())
        .isEqualTo(glider.overlaid(glider.translated(far, far.negate())).translated(2, 2));
  }

  @Test
  void growingPastTheWidestTreeIsRefused() {
    InteractiveUniverse universe = universes.open(infinite(LifeRule.LIFE, KnownFactsTest.GLIDER));
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> new TickingBudget(1, 9).finish(universe, BigInteger.TEN.pow(400)))
        .satisfies(e -> assertThat(e.problem().key()).isEqualTo("pattern.tooWide"));
    assertThat(universe.population()).isEqualTo(5);
  }
}
