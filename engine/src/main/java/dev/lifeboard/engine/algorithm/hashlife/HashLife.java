package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.NodeStore.UNKNOWN;
import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Deadline;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The infinite plane as a tree of remembered futures, the fast way through repetition. It keeps the
 * root, always about the same centre, and chooses the power of two to step by.
 */
public final class HashLife implements InfiniteAlgorithm {
  /** A root's grandchildren must be branches for its margins to be seen. */
  private static final int SMALLEST_ROOT = NodeStore.LEAF_LEVEL + 3;

  private static final int FIRST_EXPONENT = 4;
  private static final double MILLIS_PER_CALL = 0.000_3;

  /** The step doubles while it takes less than this, or than a small share of the run so far. */
  private static final double QUICK_MILLIS = 4;

  private static final double QUICK_SHARE = 1.0 / 16;

  /** Copying out this many nodes takes some 10 ms, and a tree can grow as much in this effort. */
  private static final int MANY_NODES = 12_000;

  private static final double MILLIS_UNSEEN = 60;

  private final NodeStore store;
  private final NodeCollector collector;
  private final NodeConverter bridge;
  private final HashRecursion recursion;
  private final CompiledRule rule;
  private int root;
  private int level;
  private BigInteger centreX = BigInteger.ZERO;
  private BigInteger centreY = BigInteger.ZERO;
  private @Nullable Pattern cells;
  private Pattern beforeSingleStep = Pattern.EMPTY;
  private boolean justCollected;

  /** The tree being loaded, once the whole store has been cleared for it. */
  private @Nullable Node emptiedFor;

  private int exponent;
  private double stepMillis;
  private double runMillis;
  private double lastSeenMillis;

  public HashLife(CompiledRule rule, int megabytes) {
    this.rule = rule;
    store = new NodeStore(megabytes);
    collector = new NodeCollector(store);
    bridge = new NodeConverter(store);
    recursion = new HashRecursion(store, rule);
  }

  @Override
  public Load load(Pattern pattern, Budget budget) {
    justCollected = false;
    Node tree = Quadtree.root(pattern);
    root = collector.finish(budget) ? bridge.bringIn(tree, budget) : NodeConverter.STOPPED;
    if (root == NodeConverter.STOPPED) {
      return Load.UNFINISHED;
    }
    if (root == NodeConverter.NO_ROOM && tree != emptiedFor) {
      emptiedFor = store.canGrow() ? null : tree;
      collector.start(new int[] {0});
      return Load.UNFINISHED;
    }
    emptiedFor = null;
    if (root == NodeConverter.NO_ROOM) {
      return Load.NO_ROOM;
    }
    level = tree.level();
    centreX = pattern.frame().x().add(halfSide(level));
    centreY = pattern.frame().y().add(halfSide(level));
    cells = pattern;
    exponent = FIRST_EXPONENT;
    stepMillis = 0;
    runMillis = 0;
    lastSeenMillis = 0;
    return Load.DONE;
  }

  private static BigInteger halfSide(int level) {
    return BigInteger.ONE.shiftLeft(level - 1);
  }

  @Override
  public @Nullable BigInteger advance(BigInteger generations, boolean fromOdd, Budget budget) {
    if (root == 0) {
      beforeSingleStep = Pattern.EMPTY;
      return generations;
    }
    if (!collector.finish(budget)) {
      return BigInteger.ZERO;
    }
    int power = Math.min(exponent, generations.bitLength() - 1);
    int roomNeeded = HashRecursion.roomNeeded(Math.max(level, power) + 4);
    boolean stillFull = justCollected && store.free() < store.capacity() / 8 + roomNeeded;
    justCollected = false;
    if (stillFull) {
      // A shorter step has less unfinished work to keep.
      exponent = Math.min(exponent, power) / 2;
      return power == 0 ? null : makeRoom(new int[] {root});
    }
    if (store.free() < roomNeeded) {
      return makeRoom(new int[] {root});
    }
    if (generations.equals(BigInteger.ONE)) {
      beforeSingleStep = cells();
    }
    pad(power);

    int result = recursion.run(root, level, power, rule.phase(fromOdd), budget);
    stepMillis += (recursion.calls() + level) * MILLIS_PER_CALL;
    if (result == UNKNOWN) {
      return store.free() < roomNeeded ? makeRoom(recursion.unfinished()) : BigInteger.ZERO;
    }
    // Whoever pauses wants the cells at once, so a step is not over until a large tree is out.
    boolean dear = bridge.lastCopied() > MANY_NODES || effort() - lastSeenMillis > MILLIS_UNSEEN;
    Pattern after = dear ? takeOut(result, level - 1, budget) : null;
    if (dear && after == null) {
      return BigInteger.ZERO;
    }
    root = result;
    level--;
    cells = after;
    paceAfter(power);
    return BigInteger.ONE.shiftLeft(power);
  }

  private BigInteger makeRoom(int[] roots) {
    justCollected = !store.canGrow();
    if (justCollected) {
      bridge.forget();
    }
    collector.start(roots);
    return BigInteger.ZERO;
  }

  private void paceAfter(int power) {
    runMillis += stepMillis;
    if (power == exponent && stepMillis < Math.max(QUICK_MILLIS, runMillis * QUICK_SHARE)) {
      exponent += 1 + exponent / 32;
    }
    stepMillis = 0;
  }

  /** Sizes the root so that nothing can leave its centre within the step, even at light speed. */
  private void pad(int power) {
    int least = Math.max(SMALLEST_ROOT, power + 3);
    while (level > least && fitsWithin(3)) {
      int[] q = store.nodes;
      root = store.branch(q[q[root] + 3], q[q[root + 1] + 2], q[q[root + 2] + 1], q[q[root + 3]]);
      level--;
    }
    while (level < least || !fitsWithin(2)) {
      if (level == Node.MAX_LEVEL) {
        throw new InputException("pattern.tooWide", Node.MAX_LEVEL);
      }
      int[] q = store.nodes;
      root =
          store.branch(
              store.branch(0, 0, 0, q[root]),
              store.branch(0, 0, q[root + 1], 0),
              store.branch(0, q[root + 2], 0, 0),
              store.branch(q[root + 3], 0, 0, 0));
      level++;
    }
  }

  /** Whether all cells lie in the central square that is this many levels smaller than the root. */
  private boolean fitsWithin(int levelsDown) {
    int[] q = store.nodes;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      int node = q[root + quadrant];
      int inward = 3 - quadrant;
      for (int down = 0; down < levelsDown; down++) {
        if ((q[node + (inward ^ 1)] | q[node + (inward ^ 2)] | q[node + quadrant]) != 0) {
          return false;
        }
        node = q[node + inward];
      }
    }
    return true;
  }

  @Override
  public double effort() {
    return runMillis + stepMillis;
  }

  @Override
  public BirthsAndDeaths turnover() {
    Pattern now = cells();
    BigInteger deaths = beforeSingleStep.minus(now).population();
    return new BirthsAndDeaths(
        now.population().subtract(beforeSingleStep.population()).add(deaths), deaths);
  }

  @Override
  public Pattern cells() {
    if (cells == null) {
      cells = requireNonNull(takeOut(root, level, Deadline.NEVER));
    }
    return cells;
  }

  private @Nullable Pattern takeOut(int node, int nodeLevel, Budget budget) {
    Node tree = bridge.takeOut(node, nodeLevel, budget);
    if (tree == null) {
      return null;
    }
    lastSeenMillis = effort();
    BigInteger half = halfSide(nodeLevel);
    return Quadtree.pattern(tree, centreX.subtract(half), centreY.subtract(half));
  }
}
