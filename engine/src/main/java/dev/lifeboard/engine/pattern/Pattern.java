package dev.lifeboard.engine.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cells on the plane, as an immutable value: a quadtree and where its top left corner lies.
 * Measuring or combining patterns has a cost that follows the number of different nodes and never
 * the number of cells.
 */
public final class Pattern {
  public static final Pattern EMPTY = new Pattern(Node.empty(Node.LEAF_LEVEL), ZERO, ZERO);

  private final Node root;
  private final BigInteger x;
  private final BigInteger y;
  private @Nullable Box bounds;

  private Pattern(Node root, BigInteger x, BigInteger y) {
    this.root = root;
    this.x = x;
    this.y = y;
  }

  /** The cells of {@code root} with its top left corner at (x, y), less any empty margin. */
  static Pattern of(Node root, BigInteger x, BigInteger y) {
    if (root.isEmpty()) {
      return EMPTY;
    }
    if (root.isLeaf()) {
      return new Pattern(root, x, y);
    }
    BigInteger half = ONE.shiftLeft(root.level() - 1);
    for (int index = 0; index < 4; index++) {
      if (Quad.of(root).onlyOccupies(index)) {
        return of(
            root.quadrant(index), (index & 1) == 0 ? x : x.add(half), index < 2 ? y : y.add(half));
      }
    }
    for (int at = 0; at < 9 && root.level() > Node.LEAF_LEVEL + 1; at++) {
      if (Quad.of(root).liesWithin(at % 3, at / 3)) {
        BigInteger quarter = half.shiftRight(1);
        return of(
            Quad.of(root).inner(at % 3, at / 3).joined(),
            x.add(quarter.multiply(BigInteger.valueOf(at % 3))),
            y.add(quarter.multiply(BigInteger.valueOf(at / 3))));
      }
    }
    return new Pattern(root, x, y);
  }

  /** Every cell of a box, alive. */
  public static Pattern filled(Box box) {
    int level = box.width().max(box.height()).bitLength();
    if (level > Node.MAX_LEVEL) {
      throw new InputException("pattern.tooWide", Node.MAX_LEVEL);
    }
    int[] rows = new int[Node.LEAF_SIDE];
    Arrays.fill(rows, -1);
    Node full = Node.leaf(rows);
    while (full.level() < level) {
      full = Node.branch(full, full, full, full);
    }
    return of(full, box.x(), box.y()).cropped(box);
  }

  Node root() {
    return root;
  }

  /** A square that holds every cell, found at no cost. Its side is a power of two. */
  public Box frame() {
    BigInteger side = ONE.shiftLeft(root.level());
    return new Box(x, y, side, side);
  }

  public boolean isEmpty() {
    return root.isEmpty();
  }

  /** The number of cells in any state but 0. */
  public BigInteger population() {
    return root.population();
  }

  /** The population, at no cost, and exact below 2^53. */
  public double roughPopulation() {
    return root.mass();
  }

  /** Whether any cell is in a state above 1. */
  public boolean hasHigherStates() {
    return root.planes() > 1;
  }

  /** The smallest box around the occupied cells, or null if there are none. */
  public @Nullable Box bounds() {
    if (bounds == null && !isEmpty()) {
      bounds = Margins.bounds(root, x, y);
    }
    return bounds;
  }

  public int stateAt(BigInteger cellX, BigInteger cellY) {
    return window(cellX, cellY, Node.LEAF_LEVEL).stateAt(0, 0);
  }

  public int stateAt(int cellX, int cellY) {
    return stateAt(BigInteger.valueOf(cellX), BigInteger.valueOf(cellY));
  }

  public Pattern translated(BigInteger dx, BigInteger dy) {
    return new Pattern(root, x.add(dx), y.add(dy));
  }

  public Pattern translated(int dx, int dy) {
    return translated(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  /** The square of 2^level cells a side whose top left cell is (left, top), wherever that is. */
  Node window(BigInteger left, BigInteger top, int level) {
    return SquareCutter.cut(root, left.subtract(x), top.subtract(y), level);
  }

  /** Only the cells inside the box. */
  public Pattern cropped(Box box) {
    Box inside = new Box(box.x().subtract(x), box.y().subtract(y), box.width(), box.height());
    return of(Crop.to(root, inside), x, y);
  }

  /** Only the cells that lie on the field. */
  public Pattern croppedTo(Topology field) {
    return field.hasEdges() ? cropped(frame().spanning(field)) : this;
  }

  /** These cells, with those of {@code top} in their place wherever it is occupied. */
  public Pattern overlaid(Pattern top) {
    return isEmpty() ? top : merged(top, Merge::overlay);
  }

  /** These cells, less every one at which {@code holes} is occupied. */
  public Pattern minus(Pattern holes) {
    return merged(holes.cropped(frame()), Merge::subtract);
  }

  /** These cells, with every one at which {@code shape} is occupied put in a state. */
  public Pattern painted(Pattern shape, int state) {
    return state == 0 ? minus(shape) : overlaid(shape.inState(state));
  }

  /** Only the cells outside the box. */
  public Pattern outside(Box box) {
    return minus(cropped(box));
  }

  /** The empty cells of a box, alive, and no others. */
  public Pattern inverted(Box box) {
    return filled(box).minus(cropped(box));
  }

  /** The same cells once the plane has been turned or flipped. */
  public Pattern turned(Transform turn) {
    Box frame = turn.of(frame());
    return of(Reorient.all(root, turn), frame.x(), frame.y());
  }

  /** The same shape with every occupied cell in one state, from 1 up. */
  public Pattern inState(int state) {
    return mapped(old -> state);
  }

  /** Drops the cells whose state a rule with this many states does not have. */
  public Pattern limitedTo(int states) {
    return hasHigherStates() ? mapped(old -> old < states ? old : 0) : this;
  }

  /** The cells that this rule counts as its population. Under marks they all come in state 1. */
  public Pattern countedUnder(Rule rule) {
    return hasHigherStates() && rule.hasMarks() ? mapped(old -> rule.isCounted(old) ? 1 : 0) : this;
  }

  /** Gives every occupied cell the state that its own maps to. */
  public Pattern mapped(IntUnaryOperator change) {
    return of(StateMapper.all(root, change), x, y);
  }

  /** How many cells there are in each state, by its number. State 0 is not counted. */
  public List<BigInteger> stateCounts() {
    return StateCounter.count(root);
  }

  /**
   * The cells as another rule should have them. A mark stays if the other rule has the same one, as
   * Super has History's. Of any others, just the live cells go, in state 1.
   */
  public Pattern carried(Rule from, Rule to) {
    if (!from.hasMarks() && !to.hasMarks()) {
      return this;
    }
    int shared = Math.min(from.styles().size(), to.styles().size());
    return mapped(
        old ->
            old < shared && from.styles().get(old).name().equals(to.styles().get(old).name())
                ? old
                : from.isAlive(old) ? 1 : 0);
  }

  /** Draws the cells onto a raster. */
  public void draw(Raster raster) {
    raster.drawTree(root, x, y);
  }

  /**
   * Visits the occupied cells in reading order, as longest runs of one state, at positions counted
   * from the top left of {@link #bounds}, whose sides must fit an {@code int}.
   */
  public void forEachRun(RunVisitor visitor) {
    Box box = bounds();
    if (box != null) {
      Runs.visit(root, x.subtract(box.x()), y.subtract(box.y()), visitor);
    }
  }

  /** Receives a horizontal run of cells in one state. */
  @FunctionalInterface
  public interface RunVisitor {
    void run(int column, int row, int length, int state);
  }

  /** The frame grows outwards from this root, so that only the other tree has to be shifted. */
  private Pattern merged(Pattern other, BiFunction<Node, Node, Node> merge) {
    if (other.isEmpty()) {
      return this;
    }
    Box frame = frame();
    int level = root.level();
    for (Box needed = other.frame(); !frame.contains(needed); level++) {
      if (level == Node.MAX_LEVEL) {
        throw new InputException("pattern.tooWide", Node.MAX_LEVEL);
      }
      BigInteger side = frame.width();
      frame =
          new Box(
              needed.x().compareTo(frame.x()) < 0 ? frame.x().subtract(side) : frame.x(),
              needed.y().compareTo(frame.y()) < 0 ? frame.y().subtract(side) : frame.y(),
              side.shiftLeft(1),
              side.shiftLeft(1));
    }
    Node mine = window(frame.x(), frame.y(), level);
    return of(merge.apply(mine, other.window(frame.x(), frame.y(), level)), frame.x(), frame.y());
  }

  /** Equal patterns have the same states at the same positions, however their trees are cut. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pattern pattern
        && population().equals(pattern.population())
        && Merge.same(root, pattern.window(x, y, root.level()));
  }

  @Override
  public int hashCode() {
    return population().hashCode();
  }

  @Override
  public String toString() {
    return population() + " cells in " + bounds();
  }
}
