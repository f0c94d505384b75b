package dev.lifeboard.engine.rule.table;

import java.util.ArrayList;
import java.util.List;

/**
 * A decision diagram that gives a cell's next state. Each level asks for the state of one cell of
 * the 3x3 block, and sorts the states into kinds that it need not tell apart. A node is a word for
 * each kind, which holds the place of the next node, or at the last level the result.
 */
public final class Diagram {
  private final int states;
  private final int[] places;
  private final int[][] kinds;
  private final int[] words;
  private final int root;

  /** The {@code places} of the levels' cells count from NW as 0 to SE as 8. */
  Diagram(int[] places, int[][] kinds, Interner nodes, int root) {
    this.states = kinds[0].length;
    this.kinds = kinds;
    this.places = places;
    this.words = nodes.words();
    this.root = root;
  }

  static Interner newNodes(RuleFile file) {
    return new Interner(
        TableLimits.DIAGRAM_WORDS,
        () -> file.tooLarge("table.limit.diagram", TableLimits.DIAGRAM_WORDS));
  }

  public int states() {
    return states;
  }

  /** 3, 5, 7 or 9. */
  public int levels() {
    return places.length;
  }

  public int dx(int level) {
    return places[level] % 3 - 1;
  }

  public int dy(int level) {
    return places[level] / 3 - 1;
  }

  public int root() {
    return root;
  }

  public int kindOf(int level, int state) {
    return kinds[level][state];
  }

  public int child(int level, int node, int state) {
    return words[node + kinds[level][state]];
  }

  /** Each of a node's children once. */
  public List<Integer> children(int level, int node) {
    List<Integer> children = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      if (!children.contains(child(level, node, state))) {
        children.add(child(level, node, state));
      }
    }
    return children;
  }

  /** The length of all its nodes. */
  public int size() {
    return words.length;
  }

  public void copyTo(int[] memory, int at) {
    System.arraycopy(words, 0, memory, at, words.length);
  }

  /** The states of a cell and its neighbours, in the order of the levels. */
  int[] inputs(byte[] cells, int at, int stride) {
    int[] inputs = new int[levels()];
    for (int level = 0; level < inputs.length; level++) {
      inputs[level] = cells[at + dy(level) * stride + dx(level)] & 0xFF;
    }
    return inputs;
  }

  int result(int[] inputs) {
    int node = root;
    for (int level = 0; level < inputs.length; level++) {
      node = child(level, node, inputs[level]);
    }
    return node;
  }
}
