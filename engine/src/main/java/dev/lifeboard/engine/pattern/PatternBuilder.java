package dev.lifeboard.engine.pattern;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.InputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gathers cells, in any order, into a pattern. Open leaves are folded into a shared tree whenever
 * there are many, so memory follows the different nodes of the result. Give a cell one state only.
 */
public final class PatternBuilder {
  /** Eight megabytes, however many planes each leaf has. */
  private static final int MAX_OPEN_WORDS = 1 << 21;

  /**
   * A few characters can ask for any number of leaves through one long run, so those are rationed:
   * to about twice as many as the largest finite field has.
   */
  private static final int MAX_LEAVES_OF_LONG_RUNS = 500_000;

  private static final int LONG_RUN = 256;

  /** The root covers every {@code int} position. */
  private static final int ROOT_LEVEL = 32;

  private static final BigInteger ROOT_CORNER = BigInteger.valueOf(Integer.MIN_VALUE);

  /** A leaf's column and row, counted from the root's corner. */
  private record Place(int column, int row) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Place place && column == place.column && row == place.row;
    }

    @Override
    public int hashCode() {
      return Node.mix(Node.mix(0, column), row);
    }
  }

  private final NodePool pool;
  private final Map<Place, int[]> open = new HashMap<>();
  private Node folded = Node.empty(ROOT_LEVEL);
  private @Nullable Place lastPlace;
  private int[] lastWords = {};
  private int openWords;
  private boolean inLongRun;
  private int leavesOfLongRuns;

  public PatternBuilder() {
    this(NodePool.UNLIMITED);
  }

  /** A builder that throws {@link InputException} once its cells take more memory than this. */
  public PatternBuilder(int maxMegabytes) {
    this.pool = new NodePool(maxMegabytes);
  }

  public PatternBuilder set(int x, int y, int state) {
    return run(x, y, 1, state);
  }

  /** Adds {@code length} cells from (x, y) rightwards; state 0 adds nothing. */
  public PatternBuilder run(int x, int y, int length, int state) {
    inLongRun = length > LONG_RUN;
    for (int plane = 0, bits = state; bits != 0; plane++, bits >>= 1) {
      for (int left = length; (bits & 1) != 0 && left > 0; left -= 32) {
        word(x + (length - left), y, plane, -1 >>> (32 - Math.min(left, 32)));
      }
    }
    inLongRun = false;
    return this;
  }

  /** Adds 32 cells of one of the {@link StatePlanes}, bit 0 being the cell at (x, y). */
  public PatternBuilder word(int x, int y, int plane, int bits) {
    int shift = x & 31;
    add(x, y, plane, bits << shift);
    add(x + 32, y, plane, bits >>> 1 >>> (31 - shift));
    return this;
  }

  public Pattern build() {
    fold();
    return Pattern.of(folded, ROOT_CORNER, ROOT_CORNER);
  }

  private void add(int x, int y, int plane, int bits) {
    if (bits == 0) {
      return;
    }
    int column = (x ^ Integer.MIN_VALUE) >>> 5;
    int row = (y ^ Integer.MIN_VALUE) >>> 5;
    int needed = (plane + 1) * Node.LEAF_SIDE;
    if (lastPlace == null
        || lastPlace.column != column
        || lastPlace.row != row
        || lastWords.length < needed) {
      moveTo(new Place(column, row), needed);
    }
    lastWords[plane * Node.LEAF_SIDE + (y & 31)] |= bits;
  }

  private void moveTo(Place place, int needed) {
    if (openWords >= MAX_OPEN_WORDS) {
      fold();
    }
    int[] words = open.get(place);
    if (words == null && inLongRun && ++leavesOfLongRuns > MAX_LEAVES_OF_LONG_RUNS) {
      throw new InputException("format.longRuns", BigInteger.valueOf(MAX_LEAVES_OF_LONG_RUNS));
    }
    if (words == null || words.length < needed) {
      openWords += needed - (words == null ? 0 : words.length);
      words = words == null ? new int[needed] : Arrays.copyOf(words, needed);
      open.put(place, words);
    }
    lastPlace = place;
    lastWords = words;
  }

  private void fold() {
    Place[] places = open.keySet().toArray(new Place[0]);
    folded = withLeaves(folded, places, 0, places.length);
    open.clear();
    openWords = 0;
    lastPlace = null;
  }

  /**
   * Adds the open leaves at a range of places, all inside the node. It is kept free of collections,
   * whose inlining into this recursion holds up HotSpot's compiler for 400 ms.
   */
  private Node withLeaves(Node node, Place[] places, int from, int to) {
    if (from == to) {
      return node;
    }
    if (node.isLeaf()) {
      return withWords(node, requireNonNull(open.get(places[from])));
    }
    Node[] parts = new Node[4];
    for (int index = 0, start = from; index < 4; index++) {
      int end = bringForward(places, start, to, node.level(), index);
      parts[index] = withLeaves(node.quadrant(index), places, start, end);
      start = end;
    }
    return pool.branch(parts[0], parts[1], parts[2], parts[3]);
  }

  /** Moves the places in one quadrant to the front of a range, and returns where they end. */
  private static int bringForward(Place[] places, int from, int to, int level, int quadrant) {
    int bit = level - 1 - Node.LEAF_LEVEL;
    int end = from;
    for (int at = from; at < to; at++) {
      Place place = places[at];
      if ((place.column >> bit & 1) + 2 * (place.row >> bit & 1) == quadrant) {
        places[at] = places[end];
        places[end++] = place;
      }
    }
    return end;
  }

  private Node withWords(Node leaf, int[] added) {
    int[] words = Arrays.copyOf(added, Math.max(added.length, leaf.words().length));
    for (int at = 0; at < leaf.words().length; at++) {
      words[at] |= leaf.words()[at];
    }
    return pool.leaf(words);
  }
}
