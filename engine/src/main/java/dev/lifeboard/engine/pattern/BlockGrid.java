package dev.lifeboard.engine.pattern;

import java.util.ArrayList;
import java.util.List;

/** Makes a pattern from the {@link Blocks} of a box, which are added in reading order. */
public final class BlockGrid {
  private final Box box;
  private final int columns;
  private final int rows;
  private final List<Node> leaves = new ArrayList<>();

  public BlockGrid(Box box) {
    this.box = box;
    columns = (box.width().intValue() + Blocks.SIDE - 1) / Blocks.SIDE;
    rows = (box.height().intValue() + Blocks.SIDE - 1) / Blocks.SIDE;
  }

  public boolean isFull() {
    return leaves.size() == columns * rows;
  }

  /** How far the next block is from the left of the box. */
  public int nextLeft() {
    return leaves.size() % columns * Blocks.SIDE;
  }

  public int nextTop() {
    return leaves.size() / columns * Blocks.SIDE;
  }

  /** Copies a block, which must have no cell outside the box. */
  public void add(int[] block) {
    leaves.add(Node.leaf(block));
  }

  public void clear() {
    leaves.clear();
  }

  /** The pattern, once the grid is full. */
  public Pattern build() {
    return Pattern.of(tree(0, 0, Blocks.levelFor(box)), box.x(), box.y());
  }

  private Node tree(int column, int row, int level) {
    if (row >= rows || column >= columns) {
      return Node.empty(level);
    }
    if (level == Node.LEAF_LEVEL) {
      return leaves.get(row * columns + column);
    }
    int half = 1 << (level - 1 - Node.LEAF_LEVEL);
    return Node.branch(
        tree(column, row, level - 1),
        tree(column + half, row, level - 1),
        tree(column, row + half, level - 1),
        tree(column + half, row + half, level - 1));
  }
}
