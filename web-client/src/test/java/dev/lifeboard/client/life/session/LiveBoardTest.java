package dev.lifeboard.client.life.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveBoardTest {
  private final UniverseFactory universes = new UniverseFactory(new PortableBackend());

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anAwaitedSnapshotHoldsTheRunAndComesInSlices(boolean finite) {
    Topology field = finite ? Topology.torus(2100, 2100) : Topology.INFINITE;
    Board start = Board.of(LifeRule.LIFE, field, Soup.of(2000, 2000, 1, 35));
    LiveBoard board = new LiveBoard(universes.using(Algorithm.TILES)::open, start);
    TickingBudget spent = new TickingBudget(1, 1);
    while (board.generation().signum() == 0) {
      board.advance(BigInteger.ONE, spent);
    }
    List<Board> received = new ArrayList<>();
    board.awaitSnapshot(received::add);
    int slices = 0;
    for (; received.isEmpty(); slices++) {
      assertThat(board.generation()).isOne();
      board.advance(BigInteger.ONE, spent);
    }
    InteractiveUniverse steady = universes.open(start);
    spent.finish(steady, 1);
    assertThat(slices).isGreaterThan(2);
    assertThat(received).containsExactly(steady.snapshot());
  }
}
