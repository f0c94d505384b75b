package dev.lifeboard.engine.format;

import static java.math.BigInteger.ONE;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Writes Golly's macrocell format: a line for each different square, however often it occurs. */
final class MacrocellWriter {
  private final StringBuilder out = new StringBuilder("[M2] (Lifeboard)\n");
  private final Map<Node, Integer> numberOfNode = new HashMap<>();
  private final Map<String, Integer> numberOfLine = new HashMap<>();
  private final boolean twoStates;

  private MacrocellWriter(boolean twoStates) {
    this.twoStates = twoStates;
  }

  static String write(PatternFile file) {
    return new MacrocellWriter(file.board().rule().states() == 2).text(file);
  }

  private String text(PatternFile file) {
    Board board = file.board();
    out.append("#R " + new RuleSpec(board.rule(), board.topology()).spellingInFiles()).append('\n');
    if (board.generation().signum() != 0) {
      out.append("#G " + board.generation()).append('\n');
    }
    Metadata.write(out, file, "#N ", "#O ", "#C ");
    Box box = board.cells().bounds();
    if (box != null) {
      // The root is centred on the corner of (0, 1), and must reach the furthest cell from there.
      int across = Math.max(box.x().bitLength(), box.right().subtract(ONE).bitLength());
      int down =
          Math.max(
              box.y().subtract(ONE).bitLength(),
              box.bottom().subtract(ONE).subtract(ONE).bitLength());
      int level = Math.max(Node.LEAF_LEVEL, Math.max(across, down) + 1);
      if (level > Node.MAX_LEVEL) {
        throw new InputException("pattern.tooWide", Node.MAX_LEVEL);
      }
      BigInteger left = ONE.shiftLeft(level - 1).negate();
      number(Quadtree.window(board.cells(), left, left.add(ONE), level));
    }
    return out.append(InlineRules.asComments(board.rule().definition())).toString();
  }

  /** Writes a node, if it is new, and returns its number. */
  private int number(Node node) {
    Integer number = node.isEmpty() ? Integer.valueOf(0) : numberOfNode.get(node);
    if (number == null) {
      number =
          node.isLeaf()
              ? square(node, 0, 0, Node.LEAF_LEVEL)
              : branch(
                  node.level(),
                  number(node.quadrant(0)),
                  number(node.quadrant(1)),
                  number(node.quadrant(2)),
                  number(node.quadrant(3)));
      numberOfNode.put(node, number);
    }
    return number;
  }

  /** The same for a square within a leaf; a single cell's number is its state. */
  private int square(Node leaf, int x, int y, int level) {
    if (level == 0) {
      return leaf.stateAt(x, y);
    }
    if (level == 3 && twoStates) {
      return picture(leaf, x, y);
    }
    int half = 1 << (level - 1);
    return branch(
        level,
        square(leaf, x, y, level - 1),
        square(leaf, x + half, y, level - 1),
        square(leaf, x, y + half, level - 1),
        square(leaf, x + half, y + half, level - 1));
  }

  private int picture(Node leaf, int x, int y) {
    StringBuilder rows = new StringBuilder();
    int used = 0;
    for (int row = y; row < y + 8; row++) {
      int bits = leaf.occupied(row) >>> x & 0xFF;
      for (int rest = bits; rest != 0; rest >>= 1) {
        rows.append((rest & 1) == 0 ? '.' : '*');
      }
      rows.append('$');
      used = bits == 0 ? used : rows.length();
    }
    return used == 0 ? 0 : line(rows.substring(0, used));
  }

  private int branch(int level, int nw, int ne, int sw, int se) {
    return (nw | ne | sw | se) == 0 ? 0 : line(level + " " + nw + " " + ne + " " + sw + " " + se);
  }

  private int line(String line) {
    Integer number = numberOfLine.get(line);
    if (number == null) {
      number = numberOfLine.size() + 1;
      numberOfLine.put(line, number);
      out.append(line).append('\n');
      if (number > Limits.MACROCELL_NODES || out.length() > Limits.BYTES) {
        throw new InputException("format.tooLarge", Limits.MEGABYTES);
      }
    }
    return number;
  }
}
