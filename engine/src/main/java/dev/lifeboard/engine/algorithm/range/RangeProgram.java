package dev.lifeboard.engine.algorithm.range;

import static dev.lifeboard.engine.algorithm.range.RangeLayout.COUNTS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.DIRECTIONS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.EMPTY;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.FIRST_LAYER;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.HEADER_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.INVERTED;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.IS_SQUARE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.JOB_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LAYERS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.LAYERS_OF_STATES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.ONES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PARITIES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PIECE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.PLANE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.RANGE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SCRATCH;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SCRATCH_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SIDE;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.STATES;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.SUMS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TERMS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TERM_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TESTS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.TILE_WORDS;
import static dev.lifeboard.engine.algorithm.range.RangeLayout.WINDOW;

import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.range.Counts;
import dev.lifeboard.engine.rule.range.RangeRule;
import dev.lifeboard.engine.rule.range.RunningSums;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Compiles a range rule to the tables of {@link RangeLayout}, and sizes its tiles. */
final class RangeProgram {
  /** The jobs of one batch follow the header, and their pieces follow them. */
  static final int MOST_JOBS = 512;

  static final int FIRST_PIECE = HEADER_WORDS + MOST_JOBS * JOB_WORDS;
  static final int PIECES_LIMIT = FIRST_PIECE + 8192 * PIECE_WORDS;

  private static final int SMALLEST_SIDE = 32;
  private static final int USUAL_SIDE = 128;
  private static final int LARGEST_SIDE = 1024;

  /** A job cannot be interrupted, so its counting is held to about this many operations. */
  private static final int MOST_WORK = 1 << 24;

  private final RangeRule rule;
  private final Kernel kernel;
  private final int least;
  private final int greatest;
  private final int lanes;
  private final int ones;

  /** What a cell in each layer adds to a count, beyond what an empty cell would. */
  private final List<Integer> layerFactors = new ArrayList<>();

  /** The tests, and whether they are inverted, for even and for odd generations. */
  private final int[] tests = new int[2];

  private final boolean[] inverted = new boolean[2];
  private final int passes;
  private int workPerCount;
  private final int threads;
  private int end = PIECES_LIMIT;

  /** Takes the start of the kernel's memory. The threads' space is held to a share of the cap. */
  RangeProgram(RangeRule rule, Background background, Kernel kernel, int wanted, double capWords) {
    this.rule = rule;
    this.kernel = kernel;
    least = rule.leastCount() - rule.countAmid(0);
    greatest = rule.greatestCount() - rule.countAmid(0) + rule.surplusOfLiveCell();
    lanes = greatest - least < 1 << 7 ? 4 : greatest - least < 1 << 15 ? 2 : 1;
    ones = lanes == 4 ? 0x01010101 : lanes == 2 ? 0x00010001 : 1;
    passes = 2 + rule.sums(false).directions().size();
    set(RANGE, rule.range());
    set(STATES, rule.states());
    set(LANES, lanes);
    set(ONES, ones);
    writeLayers();
    writeSums();
    for (int odd = 0; odd < 2; odd++) {
      inverted[odd] = background.isAliveAt(BigInteger.valueOf(odd + 1L));
      tests[odd] = append(tests(background.isAliveAt(BigInteger.valueOf(odd))));
    }
    workPerCount +=
        2 * Math.max(rule.birth().thresholds().size(), rule.survival().thresholds().size());

    int side = USUAL_SIDE;
    while (side < LARGEST_SIDE && side < 8 * rule.range()) {
      side *= 2;
    }
    while (side > SMALLEST_SIDE
        && ((double) side * side / lanes * workPerCount > MOST_WORK
            || (side > rule.range() && (double) wanted * layOutScratch(side) > capWords / 4))) {
      side /= 2;
    }
    threads = (double) wanted * layOutScratch(side) > capWords / 2 ? 1 : wanted;
    layOutTiles(side);
  }

  /** A layer for each bit in which some state's weight differs from that of an empty cell. */
  private void writeLayers() {
    List<Integer> entries = new ArrayList<>();
    for (int bit = 1; bit <= 8; bit *= 2) {
      int before = entries.size();
      for (int state = 1; state < rule.states(); state++) {
        if (((rule.stateWeight(state) ^ rule.stateWeight(0)) & bit) != 0) {
          entries.addAll(List.of(state, layerFactors.size()));
        }
      }
      if (entries.size() > before) {
        layerFactors.add((rule.stateWeight(0) & bit) == 0 ? bit : -bit);
      }
    }
    set(LAYERS, layerFactors.size());
    set(LAYERS_OF_STATES, append(entries));
  }

  private void writeSums() {
    List<Integer> steps = new ArrayList<>();
    for (RunningSums.Step step : rule.sums(false).directions()) {
      steps.addAll(List.of(step.dx(), step.dy()));
    }
    set(DIRECTIONS, append(steps));
    int parities = rule.geometry() == Geometry.TRIANGULAR ? 2 : 1;
    set(PARITIES, parities);
    set(IS_SQUARE, rule.isMoore() ? 1 : 0);
    for (int parity = 0; parity < parities; parity++) {
      List<Integer> terms = new ArrayList<>();
      for (int layer = 0; layer < layerFactors.size(); layer++) {
        for (RunningSums.Term term : rule.sums(parity == 1).terms()) {
          terms.addAll(
              List.of(term.dx(), term.dy(), layer, term.factor() * layerFactors.get(layer)));
        }
      }
      // Terms are added in pairs.
      while (terms.size() % (2 * TERM_WORDS) != 0) {
        terms.add(0);
      }
      set(TERMS + parity, append(terms));
      workPerCount = terms.size() / TERM_WORDS;
    }
  }

  private List<Integer> tests(boolean backgroundAlive) {
    List<Integer> born = thresholds(0, backgroundAlive);
    List<Integer> surviving = thresholds(1, backgroundAlive);
    List<Integer> tests = new ArrayList<>();
    for (int at = 0; at < Math.max(born.size(), surviving.size()); at += 2) {
      int telling = greatest + 1;
      for (int place = 0; place < 4; place++) {
        List<Integer> list = place < 2 ? born : surviving;
        int threshold = at < list.size() ? list.get(at + place % 2) : 0;
        tests.add(biasFor(threshold));
        telling = threshold > 0 ? Math.min(telling, threshold) : telling;
      }
      tests.add(biasFor(rule.isMoore() ? telling : 0));
    }
    return tests;
  }

  /** What lifts the counts from a threshold on into the top bit of their lanes. */
  private int biasFor(int threshold) {
    return ((1 << (32 / lanes - 1)) - threshold) * ones;
  }

  /**
   * The thresholds for a stored state, in the kernel's counts. On a live background it stores and
   * counts the dead cells, so they run backwards.
   */
  private List<Integer> thresholds(int stored, boolean backgroundAlive) {
    List<Integer> thresholds = new ArrayList<>();
    Counts counts = (stored == 1) != backgroundAlive ? rule.survival() : rule.birth();
    for (int threshold : counts.thresholds()) {
      int counted =
          stored * rule.surplusOfLiveCell()
              + (backgroundAlive
                  ? rule.countAmid(1) - threshold + 1
                  : threshold - rule.countAmid(0));
      thresholds.add(Math.max(least, Math.min(greatest + 1, counted)));
    }
    return thresholds;
  }

  /** Returns the length of a thread's space, for tiles of this side. */
  private int layOutScratch(int side) {
    int stride = side + 2 * rule.range() + 32;
    int window = COUNTS + side;
    // The first sums, and the terms of the first cells, read zeros from before them.
    int sums = window + stride * (stride / 32 + 1) + (RunningSums.OVERREACH + 1) * stride;
    int words =
        sums + Math.max(1, layerFactors.size()) * (side / lanes + 2 * rule.range()) * stride;
    set(WINDOW, window);
    set(SUMS, sums);
    set(SCRATCH_WORDS, words);
    return words;
  }

  private void layOutTiles(int side) {
    int planes = StatePlanes.needed(rule.states());
    int planeWords = side * side / 32;
    int layerPlanes = planes == 1 && layerFactors.size() <= 1 ? 0 : layerFactors.size();
    set(SIDE, side);
    set(PLANES, planes);
    set(PLANE_WORDS, planeWords);
    set(FIRST_LAYER, planes == 1 && layerPlanes == 0 ? 0 : planes * planeWords);
    set(TILE_WORDS, (planes + layerPlanes) * planeWords);
    set(SCRATCH, end);
    end += threads * kernel.memory()[SCRATCH_WORDS];
    set(EMPTY, end);
    end += kernel.memory()[TILE_WORDS];
  }

  private void set(int at, int value) {
    kernel.reserve(end)[at] = value;
  }

  private int append(List<Integer> list) {
    int start = end;
    end += 1 + list.size();
    set(start, end);
    for (int index = 0; index < list.size(); index++) {
      set(start + 1 + index, list.get(index));
    }
    return start;
  }

  /** The first word that it leaves for tiles. */
  int end() {
    return end;
  }

  /** How many threads have space. */
  int threads() {
    return threads;
  }

  void chooseTests(boolean oddGeneration) {
    set(TESTS, tests[oddGeneration ? 1 : 0]);
    set(INVERTED, inverted[oddGeneration ? 1 : 0] ? -1 : 0);
  }

  /** Roughly how many operations a job of this size takes. */
  double workFor(Area area) {
    double width = area.right() - area.left() + 32;
    double band = (double) (area.bottom() - area.top()) / lanes;
    int rim = 2 * rule.range();
    return (width + rim) * (band + rim) * passes * layerFactors.size()
        + width * band * workPerCount;
  }
}
