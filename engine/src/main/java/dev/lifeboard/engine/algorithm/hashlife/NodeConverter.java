package dev.lifeboard.engine.algorithm.hashlife;

import static dev.lifeboard.engine.algorithm.hashlife.Nodes.NOTE;
import static dev.lifeboard.engine.algorithm.hashlife.Nodes.WORDS;

import dev.lifeboard.engine.algorithm.common.CompiledRule;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.universe.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries trees between patterns and a {@link NodeStore}. It remembers what it has carried, so a
 * frame pays only for the nodes that are new since the last.
 */
final class NodeConverter {
  /** What {@link #bringIn} gives when the store is too full. */
  static final int NO_ROOM = -1;

  /** What it gives when the budget ran out; the same tree again goes on from there. */
  static final int STOPPED = -2;

  private static final int NODES_BETWEEN_POLLS = 256;
  private static final int SPARE_MEMORIES = 1 << 16;

  private final NodeStore store;
  private final CompiledRule rule;
  private final int[] block;

  /** A stored branch's note is its place in these two, if {@link #stored} there agrees. */
  private final List<Node> carried = new ArrayList<>();

  private int[] stored = new int[64];
  private int forgetAt;

  /** The tree that is partly in, and those of its nodes that are. */
  private @Nullable Node arriving;

  private IdentityHashMap<Node, Integer> done = new IdentityHashMap<>();

  /** The node that is partly out, and how many had been carried when it began. */
  private int leaving = STOPPED;

  private int carriedBefore;
  private int lastCopied;
  private int fuel;

  NodeConverter(NodeStore store, CompiledRule rule) {
    this.store = store;
    this.rule = rule;
    this.block = new int[store.planes * Node.LEAF_SIDE];
  }

  /** To be called when nodes may have been freed. */
  void forget() {
    carried.clear();
    leaving = STOPPED;
  }

  int bringIn(Node tree, Budget budget) {
    if (tree != arriving) {
      forget();
      done.clear();
    }
    fuel = NODES_BETWEEN_POLLS + tree.level();
    int node = carryIn(tree, budget);
    arriving = node == STOPPED ? tree : null;
    if (arriving == null) {
      // A cleared map would keep its table.
      done = new IdentityHashMap<>();
    }
    lastCopied = carried.size();
    forgetAt = 3 * carried.size() + SPARE_MEMORIES;
    return node;
  }

  /** Null if the budget ran out; the same node again goes on from there. */
  @Nullable Node takeOut(int node, int level, Budget budget) {
    if (node != leaving) {
      if (carried.size() > forgetAt) {
        forget();
      }
      carriedBefore = carried.size();
    }
    fuel = NODES_BETWEEN_POLLS + level;
    Node tree = copy(node, level, budget);
    leaving = tree == null ? node : STOPPED;
    lastCopied = tree == null ? lastCopied : carried.size() - carriedBefore;
    if (carriedBefore == 0) {
      forgetAt = 3 * carried.size() + SPARE_MEMORIES;
    }
    return tree;
  }

  /** How many nodes the last tree, carried either way, had that were new. */
  int lastCopied() {
    return lastCopied;
  }

  private boolean mustStop(Budget budget) {
    if (--fuel >= 0) {
      return false;
    }
    fuel = NODES_BETWEEN_POLLS;
    return budget.spent();
  }

  private int carryIn(Node tree, Budget budget) {
    Integer known = tree.isEmpty() ? Integer.valueOf(0) : done.get(tree);
    if (known != null) {
      return known;
    }
    if (mustStop(budget)) {
      return STOPPED;
    }
    int[] parts = new int[4];
    int[] words = tree.isLeaf() ? rule.toKernel(wordsOf(tree)) : block;
    for (int index = 0; index < 4; index++) {
      if (store.free() < store.nodesPerLeaf()) {
        return NO_ROOM;
      }
      parts[index] = tree.isLeaf() ? quarter(words, index) : carryIn(tree.quadrant(index), budget);
      if (parts[index] < 0 || store.free() == 0) {
        return parts[index] == STOPPED ? STOPPED : NO_ROOM;
      }
    }
    int node = Nodes.branch(store.memory(), parts[0], parts[1], parts[2], parts[3]);
    done.put(tree, node);
    remember(node, tree);
    return node;
  }

  private int[] wordsOf(Node leaf) {
    for (int at = 0; at < block.length; at++) {
      block[at] = leaf.row(at / Node.LEAF_SIDE, at % Node.LEAF_SIDE);
    }
    return block;
  }

  /** Stores a quadrant of a block as a leaf. */
  private int quarter(int[] words, int index) {
    int[] memory = store.memory();
    int left = (index & 1) * 16;
    for (int plane = 0; plane < store.planes; plane++) {
      for (int j = 0, row = plane * Node.LEAF_SIDE + (index >> 1) * 16; j < WORDS; j++, row++) {
        memory[Nodes.NEW_LEAF + plane * WORDS + j] =
            (words[row] >>> left & 0xFFFF) | words[row + 8] >>> left << 16;
      }
    }
    return Nodes.newLeaf(memory);
  }

  /** The cells of a square of four leaves. */
  private int[] blockOf(int node) {
    int[] memory = store.memory();
    Nodes.layOut(memory, memory[node], memory[node + 1], memory[node + 2], memory[node + 3]);
    for (int half = 0; half < 2 * store.planes; half++) {
      int west = memory[Nodes.SQUARE + 2 * half];
      int east = memory[Nodes.SQUARE + 2 * half + 1];
      for (int j = 0, row = 16 * half; j < WORDS; j++, row++) {
        block[row] = (memory[west + j] & 0xFFFF) | memory[east + j] << 16;
        block[row + 8] = memory[west + j] >>> 16 | (memory[east + j] & 0xFFFF0000);
      }
    }
    return block;
  }

  private @Nullable Node copy(int node, int level, Budget budget) {
    if (node == 0) {
      return Node.empty(level);
    }
    int[] nodes = store.memory();
    int place = nodes[node + NOTE];
    if (place >= 0 && place < carried.size() && stored[place] == node) {
      return carried.get(place);
    }
    if (mustStop(budget)) {
      return null;
    }
    Node tree;
    if (level == Node.LEAF_LEVEL) {
      tree = Node.leaf(rule.toPattern(blockOf(node)));
    } else {
      Node[] parts = new Node[4];
      for (int index = 0; index < 4; index++) {
        Node part = copy(nodes[node + index], level - 1, budget);
        if (part == null) {
          return null;
        }
        parts[index] = part;
      }
      tree = Node.branch(parts[0], parts[1], parts[2], parts[3]);
    }
    remember(node, tree);
    return tree;
  }

  private void remember(int node, Node tree) {
    if (carried.size() == stored.length) {
      stored = Arrays.copyOf(stored, stored.length * 2);
    }
    store.memory()[node + NOTE] = carried.size();
    stored[carried.size()] = node;
    carried.add(tree);
  }
}
