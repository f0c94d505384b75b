package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A running board. It advances and reports its cells, by an algorithm that callers cannot see. To
 * change cells, rule or topology, open a changed snapshot.
 */
public interface Universe {
  Rule rule();

  Topology topology();

  BigInteger generation();

  /** The number of cells in any state but 0. Under a rule with marks, it counts live cells only. */
  BigInteger population();

  /** The smallest box around those cells, or null if there are none. */
  @Nullable Box bounds();

  /**
   * Advances the whole way, however long that takes.
   *
   * @throws dev.lifeboard.engine.message.InputException if the count is negative, or the run
   *     outgrows the memory cap, which leaves the board at the last generation that it reached
   */
  void advance(BigInteger generations);

  /** The same, for a count that fits a {@code long}. */
  default void advance(long generations) {
    advance(BigInteger.valueOf(generations));
  }

  /** The board as it is now, as a value that later generations leave alone. */
  Board snapshot();
}
