package dev.lifeboard.engine.format;

import static java.math.BigInteger.ONE;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.pattern.Node;
import dev.lifeboard.engine.pattern.NodePool;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Quadtree;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;

/** Reads Golly's macrocell files node for node, so the cost follows the file and not the cells. */
final class MacrocellReader {
  /** In place of a level: an 8x8 picture, whose 64 bits are the first two parts. */
  private static final int PICTURE = -3;

  /** A node takes this many entries of {@link #table}: its level and four parts. */
  private static final int ENTRY = 5;

  private final LineScanner lines;
  private final PatternFileBuilder draft;
  private final NodePool pool;

  /** The file's nodes by number. Those smaller than our leaves exist only here. */
  private int[] table = new int[ENTRY * 64];

  private Node[] nodes = new Node[64];
  private int count;

  /** The nodes that are part of another. In a whole file, only the root is not. */
  private final BitSet used = new BitSet();

  /** Whether it is one of Golly's timelines, which has a root for each frame. */
  private boolean timeline;

  private MacrocellReader(LineScanner lines) {
    this.lines = lines;
    this.pool = new NodePool(lines.megabytes());
    this.draft = new PatternFileBuilder(lines);
  }

  static PatternFile read(LineScanner lines) {
    return new MacrocellReader(lines).file();
  }

  private static boolean isNode(String line) {
    return Characters.count(line, ".*$") == line.length()
        || Characters.count(line, "0123456789 \t") == line.length();
  }

  private PatternFile file() {
    lines.next();
    while (lines.nextFilled()) {
      String line = lines.line();
      if (line.startsWith("#")) {
        comment(line);
      } else if (!isNode(line) && lines.startsClosingWords(MacrocellReader::isNode)) {
        break;
      } else {
        node(line);
      }
    }
    if (!timeline && used.cardinality() < count - 1) {
      draft.refuseAsCutOff("format.cutOff.macrocell", count - 1 - used.cardinality());
    }
    return draft.finish(count == 0 ? Pattern.EMPTY : root());
  }

  private void comment(String line) {
    boolean directive = line.length() > 2 && Characters.isBlank(line.charAt(2));
    if (directive && line.startsWith("#R")) {
      if (count > 0) {
        throw lines.error("format.lateRule");
      }
      draft.setRule(Characters.after(line, 2));
    } else if (directive && line.startsWith("#G")) {
      draft.setGeneration(new NumberScanner(lines, 2).nextGeneration());
    } else if (line.startsWith("#FRAME")) {
      timeline = true;
    } else {
      draft.words().takeTagged(line);
    }
  }

  private void node(String line) {
    if (count == Limits.MACROCELL_NODES) {
      throw lines.error("format.macrocell.nodes", BigInteger.valueOf(Limits.MACROCELL_NODES));
    }
    if (++count == nodes.length) {
      nodes = Arrays.copyOf(nodes, count * 2);
      table = Arrays.copyOf(table, count * 2 * ENTRY);
    }
    if (Ascii.isDigit(line.charAt(0))) {
      branch();
    } else if (".*$".indexOf(line.charAt(0)) >= 0) {
      picture(line);
    } else {
      throw lines.error("format.macrocell.line", Excerpt.of(line));
    }
  }

  private void picture(String line) {
    table[count * ENTRY] = PICTURE;
    int x = 0;
    int y = 0;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == '$') {
        x = 0;
        y++;
      } else if (c == '.') {
        x++;
      } else if (c == '*' && x < 8 && y < 8) {
        table[count * ENTRY + 1 + y / 4] |= 1 << (y % 4 * 8 + x++);
      } else {
        throw lines.unexpected(at, "format.macrocell.leaf");
      }
    }
  }

  private void branch() {
    NumberScanner numbers = new NumberScanner(lines, 0);
    int level = numbers.next();
    if (level < 1 || level > Node.MAX_LEVEL) {
      throw lines.error("format.macrocell.level", level, Node.MAX_LEVEL);
    }
    table[count * ENTRY] = level;
    for (int index = 0; index < 4; index++) {
      int part = numbers.next();
      if (part < 0 || (level > 1 && part >= count)) {
        throw lines.error("format.macrocell.forward", count, part);
      }
      if (level > 1 && part != 0 && levelOf(part) != level - 1) {
        throw lines.error("format.macrocell.size", level, part, levelOf(part));
      }
      if (level > 1 && part != 0) {
        used.set(part);
      }
      table[count * ENTRY + 1 + index] = level == 1 ? draft.state(part, 0) : part;
    }
    numbers.end();
    if (level == Node.LEAF_LEVEL) {
      nodes[count] = leaf(count);
    } else if (level > Node.LEAF_LEVEL) {
      nodes[count] = pool.branch(child(0), child(1), child(2), child(3));
    }
  }

  private int levelOf(int number) {
    return Math.abs(table[number * ENTRY]);
  }

  private Node child(int index) {
    int number = table[count * ENTRY + 1 + index];
    return number == 0 ? Node.empty(levelOf(count) - 1) : nodes[number];
  }

  private Node leaf(int number) {
    int[] words = new int[StatePlanes.needed(draft.rule().states()) * Node.LEAF_SIDE];
    paint(words, number, 0, 0);
    return pool.leaf(words);
  }

  private void paint(int[] words, int number, int x, int y) {
    int at = number * ENTRY;
    int level = table[at];
    if (level == PICTURE) {
      for (int row = 0; row < 8; row++) {
        words[y + row] |= (table[at + 1 + row / 4] >>> (row % 4 * 8) & 0xFF) << x;
      }
      return;
    }
    for (int index = 0; index < 4; index++) {
      int part = table[at + 1 + index];
      int partX = x + ((index & 1) << (level - 1));
      int partY = y + ((index >> 1) << (level - 1));
      if (level == 1) {
        for (int bits = part; bits != 0; bits &= bits - 1) {
          words[Integer.numberOfTrailingZeros(bits) * Node.LEAF_SIDE + partY] |= 1 << partX;
        }
      } else if (part != 0) {
        paint(words, part, partX, partY);
      }
    }
  }

  /** The last node is the root, and Golly puts the corner of its SE quadrant at (0, 1). */
  private Pattern root() {
    int level = levelOf(count);
    BigInteger left = ONE.shiftLeft(level - 1).negate();
    return Quadtree.pattern(
        level < Node.LEAF_LEVEL ? leaf(count) : nodes[count], left, left.add(ONE));
  }
}
