package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.UNKNOWN;
import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.algorithm.common.CountedCells;
import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.universe.BirthsAndDeaths;
import dev.lifeboard.engine.universe.Budget;
import dev.lifeboard.engine.universe.Deadline;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The infinite plane as a tree of remembered futures, the fast way through repetition.
 *
 * <p>Whoever pauses wants the cells at once, and a large tree is slow to copy out. So the steps run
 * ahead of the tree that is reported, and are only reported once their result has been copied.
 */
public final class HashLife implements InfiniteAlgorithm {
  private static final Routine RECURSION = new HashRecursion();

  /** The most leaves or branches that working out one node makes, its parts' work aside. */
  private static final int NODES_PER_CALL = 16;

  private static final int CALLS_BETWEEN_POLLS = 4096;
  private static final double MILLIS_PER_CALL = 0.000_14;
  private static final double MILLIS_PER_SQUARE = 0.000_3;

  /** A new node is sure to miss the cache. */
  private static final double MILLIS_PER_NEW_NODE = 0.000_08;

  /** What a step costs apart from its recursion, counted in calls. */
  private static final int CALLS_PER_STEP = 4;

  private static final int MAX_STEPS_AT_ONCE = 1 << 20;

  private static final double MILLIS_PER_COPIED_NODE = 0.000_7;

  /** A tree with this many new nodes is large, and one can grow as much in this effort. */
  private static final int MANY_NODES = 12_000;

  private static final double MILLIS_UNSEEN = 60;

  private final CompiledRule rule;
  private final NodeStore store;
  private final NodeCollector collector;
  private final NodeConverter converter;
  private final CountedCells counted;
  private StepChooser steps = new StepChooser();

  private final RootNode reported = new RootNode();
  private final RootNode ahead = new RootNode();

  /** The generations from the one to the other. */
  private BigInteger lead = BigInteger.ZERO;

  private BigInteger centreX = BigInteger.ZERO;
  private BigInteger centreY = BigInteger.ZERO;
  private @Nullable Pattern cells;
  private Pattern beforeSingleStep = Pattern.EMPTY;
  private boolean justCollected;

  /** The tree being loaded, once the whole store has been cleared for it. */
  private @Nullable Node emptiedFor;

  private int callsSincePoll;

  private double effort;
  private double effortWhenCopied;

  public HashLife(CompiledRule rule, int megabytes) {
    this.rule = rule;
    store = new NodeStore(rule, megabytes);
    collector = new NodeCollector(store);
    converter = new NodeConverter(store, rule);
    counted = new CountedCells(rule.rule());
  }

  @Override
  public Load load(Pattern pattern, Budget budget) {
    justCollected = false;
    Node tree = Quadtree.root(pattern);
    int root = collector.finish(budget) ? converter.bringIn(tree, budget) : NodeConverter.STOPPED;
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
    reported.set(root, tree.level());
    dropLead();
    centreX = pattern.frame().x().add(halfSide(tree.level()));
    centreY = pattern.frame().y().add(halfSide(tree.level()));
    cells = pattern;
    steps = new StepChooser();
    effort = 0;
    effortWhenCopied = 0;
    return Load.DONE;
  }

  private void dropLead() {
    ahead.set(reported.node, reported.level);
    lead = BigInteger.ZERO;
    store.memory()[HashRecursion.UNFINISHED] = 0;
  }

  private static BigInteger halfSide(int level) {
    return BigInteger.ONE.shiftLeft(level - 1);
  }

  @Override
  public @Nullable BigInteger advance(BigInteger generations, boolean fromOdd, Budget budget) {
    if (reported.node == 0) {
      beforeSingleStep = Pattern.EMPTY;
      return generations;
    }
    if (!collector.finish(budget)) {
      return BigInteger.ZERO;
    }
    if (lead.compareTo(generations) > 0) {
      dropLead();
    }
    if (generations.equals(BigInteger.ONE)) {
      beforeSingleStep = counted();
    }
    if (!isReportDue(generations)
        && !runAhead(generations.subtract(lead), fromOdd != lead.testBit(0), budget)) {
      return lead.signum() > 0 ? report(Deadline.NEVER) : null;
    }
    boolean free = lead.signum() > 0 && !mustCopy();
    return free || isReportDue(generations) ? report(budget) : BigInteger.ZERO;
  }

  /** Copying waits until the steps have taken a few times as long as it will. */
  private boolean isReportDue(BigInteger generations) {
    boolean repaid =
        effort - effortWhenCopied > converter.lastCopied() * MILLIS_PER_COPIED_NODE * 3;
    return lead.equals(generations) || (lead.signum() > 0 && mustCopy() && repaid);
  }

  private boolean mustCopy() {
    return converter.lastCopied() > MANY_NODES || effort - effortWhenCopied > MILLIS_UNSEEN;
  }

  /** Takes steps of one length for as long as it may. Returns false if it has no room to go on. */
  private boolean runAhead(BigInteger generations, boolean fromOdd, Budget budget) {
    int exponent = steps.exponent();
    int power = Math.min(exponent, generations.bitLength() - 1);
    boolean stillFull = justCollected && store.free() < store.capacity() / 8 + roomNeeded(power);
    justCollected = false;
    if (stillFull) {
      steps.shorten(power);
      makeRoom(0);
      return power > 0;
    }
    BigInteger most = BigInteger.valueOf(power == 0 ? 1 : MAX_STEPS_AT_ONCE);
    int wanted = generations.shiftRight(power).min(most).intValue();
    int done = 0;
    try {
      while (done < wanted && steps.exponent() == exponent && store.free() >= roomNeeded(power)) {
        done += tryStep(power, rule.phase(fromOdd)) ? 1 : 0;
        if (callsSincePoll >= CALLS_BETWEEN_POLLS) {
          callsSincePoll = 0;
          if (budget.spent()) {
            break;
          }
        }
      }
    } finally {
      lead = lead.add(BigInteger.valueOf(done).shiftLeft(power));
    }
    if (store.free() < roomNeeded(power)) {
      makeRoom(store.memory()[HashRecursion.UNFINISHED]);
    }
    return true;
  }

  /** The free nodes without which the recursion could not get to the bottom of the tree. */
  private int roomNeeded(int power) {
    return 3 * NODES_PER_CALL * store.nodesPerLeaf() * (Math.max(ahead.level, power) + 4);
  }

  /** Works on the next step with the fuel that there is room for, and says whether it is done. */
  private boolean tryStep(int power, int phase) {
    int[] memory = store.memory();
    ahead.pad(memory, power);
    int free = store.free();
    int affordable = free / NODES_PER_CALL / store.nodesPerLeaf() - ahead.level;
    int fuel = Math.min(CALLS_BETWEEN_POLLS + 8 * ahead.level, affordable);
    memory[HashRecursion.EXPONENT] = power;
    memory[HashRecursion.PHASE] = phase;
    memory[HashRecursion.FUEL] = fuel;
    int result = store.kernel.run(RECURSION, ahead.node, ahead.level);
    int calls = fuel - Math.max(0, memory[HashRecursion.FUEL]) + CALLS_PER_STEP;
    callsSincePoll += calls;
    steps.worked(calls);
    effort +=
        calls * MILLIS_PER_CALL
            + (free - store.free()) * MILLIS_PER_NEW_NODE
            + memory[HashRecursion.SQUARES] * rule.squareCost() * MILLIS_PER_SQUARE;
    if (result == UNKNOWN) {
      return false;
    }
    ahead.set(result, ahead.level - 1);
    steps.stepped(power);
    return true;
  }

  private void makeRoom(int unfinished) {
    justCollected = !store.canGrow();
    if (justCollected) {
      converter.forget();
    }
    int[] roots = Arrays.copyOfRange(store.memory(), Nodes.SCRATCH, Nodes.SCRATCH + unfinished + 2);
    roots[unfinished] = reported.node;
    roots[unfinished + 1] = ahead.node;
    store.memory()[HashRecursion.UNFINISHED] = 0;
    collector.start(roots);
  }

  /** Gives the lead and makes its tree the reported one, or gives 0 if copying that is not done. */
  private BigInteger report(Budget budget) {
    boolean copy = mustCopy();
    Pattern copied = copy ? takeOut(ahead, budget) : null;
    if (copy && copied == null) {
      return BigInteger.ZERO;
    }
    BigInteger gained = lead;
    reported.set(ahead.node, ahead.level);
    lead = BigInteger.ZERO;
    cells = copied;
    return gained;
  }

  @Override
  public double effort() {
    return effort;
  }

  @Override
  public BirthsAndDeaths turnover() {
    Pattern now = counted();
    BigInteger deaths = beforeSingleStep.minus(now).population();
    return new BirthsAndDeaths(
        now.population().subtract(beforeSingleStep.population()).add(deaths), deaths);
  }

  @Override
  public BigInteger population() {
    return counted().population();
  }

  @Override
  public @Nullable Box bounds() {
    return counted().bounds();
  }

  @Override
  public void draw(Raster raster) {
    counted.draw(cells(), raster);
  }

  private Pattern counted() {
    return counted.of(cells());
  }

  @Override
  public Pattern cells() {
    if (cells == null) {
      cells = requireNonNull(takeOut(reported, Deadline.NEVER));
    }
    return cells;
  }

  private @Nullable Pattern takeOut(RootNode root, Budget budget) {
    Node tree = converter.takeOut(root.node, root.level, budget);
    if (tree == null) {
      return null;
    }
    effortWhenCopied = effort;
    BigInteger half = halfSide(root.level);
    return Quadtree.pattern(tree, centreX.subtract(half), centreY.subtract(half));
  }
}
