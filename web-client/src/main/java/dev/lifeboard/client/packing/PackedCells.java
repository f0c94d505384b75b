package dev.lifeboard.client.packing;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.AgePlanes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Packs a pattern's tree into integers, for autosave. Like a macrocell file it lists each different
 * node once, children first, but a dense field costs a bit a cell and no time in printing.
 *
 * <p>A leaf is minus its number of planes, then 32 rows for each. A branch is its level, then its
 * four quadrants, as 0 for empty or else a node's number from 1. The last node is the root.
 *
 * <p>Before the nodes may come a header: 0, which starts no node, and then a version. Version 2
 * spells states as {@link StatePlanes}. Words with no header are version 1, in {@link AgePlanes},
 * whose readers refuse a header. States 0 and 1 are the same in both, so cells with no others are
 * still written as version 1, and every release can open them.
 */
public final class PackedCells {
  private static final int NODES_BETWEEN_POLLS = 2048;
  private static final int STOPPED = -1;
  private static final int HEADER = 0;
  private static final int VERSION = 2;

  private final Node root;
  private final IdentityHashMap<Node, Integer> numbers = new IdentityHashMap<>();
  private int[] words = new int[64];
  private int length;

  /** Begins to pack the tree only: the corner of {@link Pattern#frame} must be kept beside it. */
  public PackedCells(Pattern cells) {
    root = Quadtree.root(cells);
    if (cells.hasHigherStates()) {
      append(HEADER);
      append(VERSION);
    }
  }

  /** Packs all at once. */
  public static int[] pack(Pattern cells) {
    return requireNonNull(new PackedCells(cells).proceed(() -> false));
  }

  /** The packed words, or null if it was told to stop first; the next call goes on from there. */
  public int @Nullable [] proceed(BooleanSupplier stop) {
    return numberOf(root, stop) == STOPPED ? null : Arrays.copyOf(words, length);
  }

  /** Reverses {@link #pack}, with the frame's corner at (x, y). */
  public static Pattern unpack(int[] words, BigInteger x, BigInteger y) {
    List<Node> nodes = new ArrayList<>();
    boolean headed = words.length > 0 && words[0] == HEADER;
    require(!headed || (words.length > 2 && words[1] == VERSION));
    int maxPlanes = headed ? StatePlanes.MAX : AgePlanes.needed(Rule.MAX_STATES);
    for (int at = headed ? 2 : 0, end; at < words.length; at = end) {
      int head = words[at];
      require(head < 0 ? head >= -maxPlanes : head > Node.LEAF_LEVEL && head <= Node.MAX_LEVEL);
      end = at + 1 + (head < 0 ? -head * Node.LEAF_SIDE : 4);
      require(end <= words.length);
      nodes.add(
          head < 0
              ? leaf(Arrays.copyOfRange(words, at + 1, end), headed)
              : Node.branch(
                  child(nodes, words[at + 1], head - 1),
                  child(nodes, words[at + 2], head - 1),
                  child(nodes, words[at + 3], head - 1),
                  child(nodes, words[at + 4], head - 1)));
    }
    return nodes.isEmpty() ? Pattern.EMPTY : Quadtree.pattern(nodes.get(nodes.size() - 1), x, y);
  }

  private static Node leaf(int[] block, boolean binary) {
    return Node.leaf(binary ? block : AgePlanes.toBinary(block));
  }

  private static Node child(List<Node> nodes, int number, int level) {
    require(number >= 0 && number <= nodes.size());
    Node child = number == 0 ? Node.empty(level) : nodes.get(number - 1);
    require(child.level() == level);
    return child;
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new InputException("life.damagedSave");
    }
  }

  private int numberOf(Node node, BooleanSupplier stop) {
    Integer known = node.isEmpty() ? Integer.valueOf(0) : numbers.get(node);
    if (known != null) {
      return known;
    }
    if (node.isLeaf()) {
      append(-node.planes());
      for (int plane = 0; plane < node.planes(); plane++) {
        for (int y = 0; y < Node.LEAF_SIDE; y++) {
          append(node.row(plane, y));
        }
      }
    } else {
      int[] quadrants = new int[4];
      for (int index = 0; index < 4; index++) {
        quadrants[index] = numberOf(node.quadrant(index), stop);
        if (quadrants[index] == STOPPED) {
          return STOPPED;
        }
      }
      append(node.level());
      for (int quadrant : quadrants) {
        append(quadrant);
      }
    }
    numbers.put(node, numbers.size() + 1);
    return numbers.size() % NODES_BETWEEN_POLLS == 0 && stop.getAsBoolean()
        ? STOPPED
        : numbers.size();
  }

  private void append(int word) {
    if (length == words.length) {
      words = Arrays.copyOf(words, 2 * length);
    }
    words[length++] = word;
  }
}
