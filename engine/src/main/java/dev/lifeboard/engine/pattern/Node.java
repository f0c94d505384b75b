package dev.lifeboard.engine.pattern;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square of 2^level cells a side: a quadtree node that any number of parents may
 * share. Nodes are compared by identity, and there is exactly one empty node for each level.
 *
 * <p>A leaf holds one {@link Blocks block}. Only the few classes that use {@link Quadtree} see
 * nodes.
 */
public final class Node {
  public static final int LEAF_LEVEL = 5;
  public static final int LEAF_SIDE = Blocks.SIDE;

  /** The deepest tree that anything here builds, which keeps recursion within any stack. */
  public static final int MAX_LEVEL = 1024;

  private static final int[] NO_WORDS = {};
  private static final Node[] EMPTY = new Node[MAX_LEVEL + 1];

  static {
    EMPTY[LEAF_LEVEL] = new Node(NO_WORDS);
    for (int level = LEAF_LEVEL + 1; level <= MAX_LEVEL; level++) {
      Node quarter = EMPTY[level - 1];
      EMPTY[level] = new Node(quarter, quarter, quarter, quarter);
    }
  }

  private final int level;
  private final int planes;
  private final int[] words;
  private final Node @Nullable [] quadrants;
  private final double mass;
  private final double leaves;
  private @Nullable BigInteger hugePopulation;

  private Node(int[] words) {
    this.level = LEAF_LEVEL;
    this.planes = words.length / LEAF_SIDE;
    this.words = words;
    this.quadrants = null;
    this.mass = leafPopulation();
    this.leaves = Math.min(planes, 1);
  }

  private Node(Node nw, Node ne, Node sw, Node se) {
    this.level = nw.level + 1;
    this.planes = Math.max(Math.max(nw.planes, ne.planes), Math.max(sw.planes, se.planes));
    this.words = NO_WORDS;
    this.quadrants = new Node[] {nw, ne, sw, se};
    this.mass = nw.mass + ne.mass + sw.mass + se.mass;
    this.leaves = nw.leaves + ne.leaves + sw.leaves + se.leaves;
  }

  public static Node empty(int level) {
    return EMPTY[level];
  }

  /** A leaf with a copy of these words: the rows of plane 0, then of plane 1, and so on. */
  public static Node leaf(int[] words) {
    int used = words.length;
    while (used > 0 && words[used - 1] == 0) {
      used--;
    }
    int planes = (used + LEAF_SIDE - 1) / LEAF_SIDE;
    return planes == 0 ? EMPTY[LEAF_LEVEL] : new Node(Arrays.copyOf(words, planes * LEAF_SIDE));
  }

  /** Joins four nodes of one level, which must be below {@link #MAX_LEVEL}. */
  public static Node branch(Node nw, Node ne, Node sw, Node se) {
    return nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty()
        ? EMPTY[nw.level + 1]
        : new Node(nw, ne, sw, se);
  }

  public int level() {
    return level;
  }

  public boolean isLeaf() {
    return level == LEAF_LEVEL;
  }

  public boolean isEmpty() {
    return planes == 0;
  }

  /** How many bit planes are in use: 0 if empty, 1 if every cell is dead or in state 1. */
  public int planes() {
    return planes;
  }

  /** A branch's quadrant: 0 NW, 1 NE, 2 SW, 3 SE. */
  public Node quadrant(int index) {
    return requireNonNull(quadrants)[index];
  }

  /** One row of one plane of a leaf; planes not in use read as 0. */
  public int row(int plane, int y) {
    return plane < planes ? words[plane * LEAF_SIDE + y] : 0;
  }

  /** The cells of a leaf's row that are in any state but 0. */
  public int occupied(int y) {
    return StatePlanes.occupied(words, y);
  }

  /** The cells of a leaf's row that are in a state which it has planes for. */
  int inState(int state, int y) {
    int cells = -1;
    for (int plane = 0; plane < planes; plane++) {
      cells &= words[plane * LEAF_SIDE + y] ^ ((state >> plane & 1) - 1);
    }
    return cells;
  }

  /** The state of a leaf's cell. */
  public int stateAt(int x, int y) {
    return StatePlanes.stateAt(words, planes, x, y);
  }

  /** The number of cells in any state but 0. */
  BigInteger population() {
    if (mass < 0x1p53) {
      return BigInteger.valueOf((long) mass);
    }
    if (hugePopulation == null) {
      hugePopulation = sumOfQuadrants();
    }
    return hugePopulation;
  }

  /** The population, at no cost, and exact below 2^53. */
  double mass() {
    return mass;
  }

  /** Its occupied leaves, each counted as often as it occurs. */
  public double leaves() {
    return leaves;
  }

  /** Whether two nodes are the same leaf cells, or the very same four quadrants. */
  boolean sameParts(Node other) {
    return Arrays.equals(words, other.words) && Arrays.equals(quadrants, other.quadrants);
  }

  int partsHash() {
    int hash = 0;
    for (int word : words) {
      hash = mix(hash, word);
    }
    for (int index = 0; quadrants != null && index < 4; index++) {
      hash = mix(hash, System.identityHashCode(quadrants[index]));
    }
    return hash;
  }

  static int mix(int hash, int value) {
    int product = (hash + value) * 0x9E3779B1;
    return product ^ product >>> 15;
  }

  int[] words() {
    return words;
  }

  private int leafPopulation() {
    int count = 0;
    for (int y = 0; y < LEAF_SIDE; y++) {
      count += Integer.bitCount(occupied(y));
    }
    return count;
  }

  private BigInteger sumOfQuadrants() {
    BigInteger sum = BigInteger.ZERO;
    for (int index = 0; index < 4; index++) {
      sum = sum.add(quadrant(index).population());
    }
    return sum;
  }
}
