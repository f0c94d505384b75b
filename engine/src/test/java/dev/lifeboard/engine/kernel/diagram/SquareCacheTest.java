package dev.lifeboard.engine.kernel.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.Algorithm;
import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SquareCacheTest {
  /** The soup has several times as many different parts as there are names for them. */
  @Test
  void forgettingEverythingMidwayChangesNoCell() {
    Pattern soup = BackendContract.scatter(new Random(1), 900, 900, 8);
    Board board = Board.of(RuleParser.parse("Langtons-Loops"), Topology.INFINITE, soup);

    assertThat(after(board, Algorithm.HASHLIFE)).isEqualTo(after(board, Algorithm.TILES));
  }

  private static Board after(Board board, Algorithm algorithm) {
    InteractiveUniverse universe =
        new UniverseFactory(new PortableBackend()).using(algorithm).open(board);
    universe.advance(BigInteger.valueOf(16));
    return universe.snapshot();
  }
}
