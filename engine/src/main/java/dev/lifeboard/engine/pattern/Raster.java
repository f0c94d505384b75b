package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import java.util.function.Consumer;

/**
 * What a view shows of some cells: a grid of samples, each covering 2^shrink cells a side. With a
 * shrink of 0 a sample is a cell's state. Above that it is a density from 0 to 255, and never 0
 * where there is a cell, so a lone glider stays in sight. After {@link #drawMarked}, a density
 * counts live cells only, and {@link #ONLY_MARKS} says that there are none; and up to {@link
 * #TABLE_STATES_UP_TO}, a rule table's sample is the lowest state among its cells.
 */
public final class Raster {
  public static final int ONLY_MARKS = 1;

  /** A circuit's signals are told by their colour alone. Further out, it costs too much. */
  public static final int TABLE_STATES_UP_TO = 2;

  /** Nodes up to this many levels above a sample are placed with plain numbers. */
  private static final int PLAIN_LEVELS = 20;

  /** Within a leaf, a sample's density is estimated from this many of its rows. */
  private static final int ROWS_COUNTED = 4;

  private final BigInteger x;
  private final BigInteger y;
  private final int shrink;
  private final int width;
  private final int height;
  private final double samplesPerCell;
  private final byte[] samples;

  /** For a shrunken view: the share of each sample's cells that is occupied. */
  private final float[] cover;

  private boolean leavesOutMarks;
  private boolean showsStates;

  /** (x, y) is the top left cell of the first sample; width and height count samples. */
  public Raster(BigInteger x, BigInteger y, int shrink, int width, int height) {
    this.x = x;
    this.y = y;
    this.shrink = shrink;
    this.showsStates = shrink == 0;
    this.width = width;
    this.height = height;
    this.samplesPerCell = Math.pow(2, -shrink);
    this.samples = new byte[width * height];
    this.cover = new float[shrink == 0 ? 0 : width * height];
  }

  /** How many samples of 2^shrink cells a side cover a row or a column of this many cells. */
  public static BigInteger samplesFor(BigInteger cells, int shrink) {
    return cells.subtract(BigInteger.ONE).shiftRight(shrink).add(BigInteger.ONE);
  }

  /** The samples, row by row, as unsigned bytes. */
  public byte[] samples() {
    return samples;
  }

  public int shrink() {
    return shrink;
  }

  /** Whether a sample is a state, and not a density. */
  public boolean showsStates() {
    return showsStates;
  }

  /** The same after {@link #drawMarked}. */
  public static boolean showsStates(Rule rule, int shrink) {
    return shrink == 0
        || (shrink <= TABLE_STATES_UP_TO && !rule.styles().isEmpty() && !rule.hasMarks());
  }

  /** Whether a universe should draw only the cells of its population. */
  public boolean leavesOutMarks() {
    return leavesOutMarks;
  }

  /** Draws the cells of a board under this rule, less any marks that are to be left out. */
  public void draw(Pattern cells, Rule rule) {
    (leavesOutMarks ? cells.countedUnder(rule) : cells).draw(this);
  }

  /**
   * Has a universe draw itself, such that from far out its marks can be told from its live cells.
   */
  public void drawMarked(Rule rule, Consumer<Raster> universe) {
    showsStates = showsStates(rule, shrink);
    universe.accept(this);
    if (shrink > 0 && rule.hasMarks()) {
      separateMarks(universe);
    }
  }

  @SplitPoint(SplitPoint.FAMILIES)
  private void separateMarks(Consumer<Raster> universe) {
    Raster live = new Raster(x, y, shrink, width, height);
    live.leavesOutMarks = true;
    universe.accept(live);
    for (int at = 0; at < samples.length; at++) {
      if (samples[at] != 0) {
        samples[at] =
            (byte)
                Math.max(
                    live.samples[at] & 0xFF, live.samples[at] == 0 ? ONLY_MARKS : ONLY_MARKS + 1);
      }
    }
  }

  /** The cells that the samples cover. */
  public Box area() {
    return new Box(
        x,
        y,
        BigInteger.valueOf(width).shiftLeft(shrink),
        BigInteger.valueOf(height).shiftLeft(shrink));
  }

  /**
   * Draws a {@link Blocks block} of cells, if they are in view.
   *
   * @param left their first column, in cells from the left of {@link #area}
   * @param top their first row, likewise
   */
  public void drawBlock(double left, double top, int[] words, int planes) {
    if (!inView(left, top, Node.LEAF_SIDE)) {
      return;
    }
    if (showsStates) {
      drawStates((int) left, (int) top, words, planes);
    } else if (shrink < Node.LEAF_LEVEL) {
      drawDensities((int) left, (int) top, words, planes);
    } else {
      int count = 0;
      for (int at = 0; at < Node.LEAF_SIDE; at++) {
        count += Integer.bitCount(occupied(words, planes, at));
      }
      drawMass(left, top, Node.LEAF_SIDE, count);
    }
  }

  /** Sets consecutive samples of a shrunken view from the number of cells in each. */
  public void setCounts(int column, int row, int[] counts, int from, int length) {
    int up = Math.max(0, 8 - 2 * shrink);
    int down = Math.max(0, 2 * shrink - 8);
    byte[] out = samples;
    for (int index = 0, start = row * width + column; index < length; index++) {
      int count = counts[from + index];
      // Without branches, which a soup would mispredict: 1 for a few cells, and 255 for 256.
      int density = count << up >> down;
      out[start + index] = (byte) (density - (density >> 8) + ((density - 1 & -count) >>> 31));
    }
  }

  void drawTree(Node node, BigInteger nodeX, BigInteger nodeY) {
    double left = nodeX.subtract(x).doubleValue();
    double top = nodeY.subtract(y).doubleValue();
    if (node.level() <= shrink + PLAIN_LEVELS) {
      drawNode(node, left, top, Math.pow(2, node.level()));
    } else if (!node.isEmpty() && inView(left, top, Math.pow(2, node.level()) * 1.001)) {
      BigInteger half = BigInteger.ONE.shiftLeft(node.level() - 1);
      for (int index = 0; index < 4; index++) {
        drawTree(
            node.quadrant(index),
            (index & 1) == 0 ? nodeX : nodeX.add(half),
            index < 2 ? nodeY : nodeY.add(half));
      }
    }
  }

  private void drawNode(Node node, double left, double top, double side) {
    if (node.isEmpty() || !inView(left, top, side)) {
      return;
    }
    if (node.level() <= shrink) {
      drawMass(left, top, side, node.mass());
    } else if (node.isLeaf()) {
      drawBlock(left, top, node.words(), node.planes());
    } else {
      double half = side / 2;
      for (int index = 0; index < 4; index++) {
        drawNode(node.quadrant(index), left + (index & 1) * half, top + (index >> 1) * half, half);
      }
    }
  }

  private boolean inView(double left, double top, double side) {
    return left + side > 0
        && top + side > 0
        && left * samplesPerCell < width
        && top * samplesPerCell < height;
  }

  private void drawStates(int left, int top, int[] words, int planes) {
    int columns = visibleBits(left);
    for (int at = Math.max(0, -top);
        at < Math.min(Node.LEAF_SIDE, (height << shrink) - top);
        at++) {
      int start = ((top + at) >> shrink) * width;
      for (int rest = occupied(words, planes, at) & columns; rest != 0; rest &= rest - 1) {
        int bit = Integer.numberOfTrailingZeros(rest);
        int sample = start + ((left + bit) >> shrink);
        int state = StatePlanes.stateAt(words, planes, bit, at);
        if (shrink == 0 || samples[sample] == 0 || state < (samples[sample] & 0xFF)) {
          samples[sample] = (byte) state;
        }
      }
    }
  }

  /** Counts a sample's worth of rows at a time, skipping at once over samples with no cell. */
  private void drawDensities(int left, int top, int[] words, int planes) {
    int columns = visibleBits(left);
    int side = 1 << shrink;
    int end = Math.min(Node.LEAF_SIDE, (height << shrink) - top);
    for (int first = Math.max(0, -top), last; first < end; first = last) {
      last = Math.min(end, first + side - ((top + first) & (side - 1)));
      int rest = 0;
      for (int at = first; at < last; at++) {
        rest |= occupied(words, planes, at) & columns;
      }
      int counted = Math.min(last - first, ROWS_COUNTED);
      while (rest != 0) {
        int column = (left + Integer.numberOfTrailingZeros(rest)) >> shrink;
        int start = (column << shrink) - left;
        int mask = start < 0 ? ((1 << side) - 1) >>> -start : ((1 << side) - 1) << start;
        int count = 0;
        for (int at = first; at < first + counted; at++) {
          count += Integer.bitCount(occupied(words, planes, at) & mask);
        }
        add(((top + first) >> shrink) * width + column, (double) count * (last - first) / counted);
        rest &= ~mask;
      }
    }
  }

  /** A square no larger than a sample goes to the sample nearest its centre. */
  private void drawMass(double left, double top, double side, double cells) {
    if (cells > 0) {
      int column = (int) ((left + side / 2) * samplesPerCell);
      int row = (int) ((top + side / 2) * samplesPerCell);
      add(Math.min(row, height - 1) * width + Math.min(column, width - 1), cells);
    }
  }

  private void add(int sample, double cells) {
    cover[sample] += (float) (cells * samplesPerCell * samplesPerCell);
    samples[sample] = (byte) (cover[sample] < 1 ? Math.max(1, (int) (cover[sample] * 256)) : 255);
  }

  private int visibleBits(int left) {
    int before = Math.max(0, -left);
    int after = Math.max(0, left + 32 - (width << shrink));
    return (-1 << before) & (-1 >>> after);
  }

  private static int occupied(int[] words, int planes, int row) {
    int bits = words[row];
    for (int plane = 1; plane < planes; plane++) {
      bits |= words[plane * Node.LEAF_SIDE + row];
    }
    return bits;
  }
}
