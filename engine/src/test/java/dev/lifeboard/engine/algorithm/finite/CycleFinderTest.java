package dev.lifeboard.engine.algorithm.finite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Reference;
import dev.lifeboard.engine.universe.TickingBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CycleFinderTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  @Test
  void findsTheLeastPeriodAndPassesOverLapsExactly() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed * 7919L);
      Rule rule = RuleParser.parse(seed % 3 == 0 ? "23/3/4" : "B3/S23");
      Topology field = Topology.torus(3 + random.nextInt(35), 3 + random.nextInt(8));
      Pattern cells = BackendContract.scatter(random, field.width(), field.height(), rule.states());
      Board start = Board.of(rule, field, cells);
      List<Pattern> seen = new ArrayList<>();
      Board board = start;
      for (; !seen.contains(board.cells()); board = Reference.advance(board, 1)) {
        seen.add(board.cells());
      }
      int settled = seen.indexOf(board.cells());
      int period = seen.size() - settled;

      InteractiveUniverse universe = UNIVERSES.open(start);
      int far = 1_000_000_000 + random.nextInt(1000);
      new TickingBudget(seed, 3).finish(universe, far);
      assertThat(universe.cycle().length()).as("seed %d", seed).isEqualTo(period);
      assertThat(universe.snapshot().cells())
          .isEqualTo(seen.get(settled + (far - settled) % period));
    }
  }

  @Test
  void aLargeFieldsCycleIsCopiedInSlicesAndStaysTrue() {
    String blinker = "x = 3, y = 1, rule = B3/S23:T3000,3000\n3o!";
    Board start = PatternReader.read(blinker).board();
    InteractiveUniverse universe = UNIVERSES.open(start);
    new TickingBudget(1, 1).finish(universe, 1_000_000_001);
    assertThat(universe.cycle().length()).isEqualTo(2);
    assertThat(universe.cycle().cells().population()).isEqualTo(3);
    assertThat(universe.bounds().height()).isEqualTo(3);
  }

  @Test
  void aShortPeriodIsFoundSoonAfterALongLifeEnds() {
    // Diehard vanishes at generation 130.
    String diehard = "x = 8, y = 3, rule = B3/S23:T60,60\n6bo$2o$bo3b3o!";
    InteractiveUniverse universe = UNIVERSES.open(PatternReader.read(diehard).board());
    TickingBudget budget = new TickingBudget(1, 3);
    budget.finish(universe, 130);
    assertThat(universe.cycle()).isNull();
    budget.finish(universe, 65);
    assertThat(universe.cycle().length()).isOne();
  }
}
