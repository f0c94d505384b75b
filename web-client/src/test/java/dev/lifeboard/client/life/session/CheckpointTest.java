package dev.lifeboard.client.life.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class CheckpointTest {
  private static final Node LARGE = Quadtree.root(Soup.of(5000, 5000, 1, 35));

  private static double bytes(Node root, boolean pinned) {
    Pattern cells = Quadtree.pattern(root, BigInteger.ZERO, BigInteger.ZERO);
    return new Checkpoint(Board.of(LifeRule.LIFE, Topology.INFINITE, cells), pinned).bytes;
  }

  @Test
  void aLargeTreesEstimateIsNearItsFullCount() {
    assertThat(bytes(LARGE, false)).isCloseTo(bytes(LARGE, true), withinPercentage(2));
  }

  @Test
  void aTreeOfMoreLeavesThanADoubleHoldsStillHasASize() {
    Node vast = LARGE;
    while (vast.level() < 600) {
      vast = Node.branch(vast, vast, vast, vast);
    }
    double once = bytes(LARGE, true);
    assertThat(bytes(vast, true)).isCloseTo(once, withinPercentage(2));
    assertThat(bytes(vast, false)).isBetween(once, 8 * once);
  }
}
