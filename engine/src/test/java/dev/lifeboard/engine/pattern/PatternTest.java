package dev.lifeboard.engine.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares the quadtree with a plain map from positions to states. */
class PatternTest {
  private record At(int x, int y) {}

  private static Map<At, Integer> scatter(Random random) {
    Map<At, Integer> cells = new HashMap<>();
    int spread = 1 + random.nextInt(200);
    int left = random.nextInt(200) - 150;
    for (int count = random.nextInt(400); count > 0; count--) {
      cells.put(
          new At(left + random.nextInt(spread), left + random.nextInt(spread)),
          random.nextInt(3) > 0 ? 1 : 1 + random.nextInt(255));
    }
    return cells;
  }

  /** Builds at an offset and moves back, so that trees are cut in different places. */
  private static Pattern patternOf(Map<At, Integer> cells, Random random) {
    int dx = random.nextInt(1000);
    int dy = random.nextInt(1000);
    PatternBuilder builder = new PatternBuilder();
    cells.forEach((at, state) -> builder.set(at.x() - dx, at.y() - dy, state));
    return builder.build().translated(dx, dy);
  }

  private static Map<At, Integer> cellsOf(Pattern pattern) {
    Map<At, Integer> cells = new HashMap<>();
    Box box = pattern.bounds();
    pattern.forEachRun(
        (column, row, length, state) -> {
          for (int x = column; x < column + length; x++) {
            cells.put(new At(box.x().intValue() + x, box.y().intValue() + row), state);
          }
        });
    return cells;
  }

  @Test
  void statesAreCountedInLeavesThatOccurOnceOrManyTimes() {
    Random random = new Random(1);
    Map<At, Integer> cells = scatter(random);
    Pattern block = Pattern.filled(Box.of(1000, 1000, 100_000, 100_000));
    List<BigInteger> counts = patternOf(cells, random).overlaid(block).stateCounts();
    assertThat(counts).hasSize(256);
    for (int state = 1; state < 256; state++) {
      long filled = state == 1 ? 10_000_000_000L : 0;
      assertThat(counts.get(state))
          .isEqualTo(filled + Collections.frequency(cells.values(), state));
    }
  }

  @Test
  void everyOperationAgreesWithAMapOfCells() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed * 7919L);
      Map<At, Integer> under = scatter(random);
      Map<At, Integer> over = scatter(random);
      Pattern pattern = patternOf(under, random);
      assertThat(cellsOf(pattern)).isEqualTo(under);
      assertThat(pattern.population()).isEqualTo(under.size());
      assertThat(pattern).isEqualTo(patternOf(under, random));
      assertThat(pattern.equals(pattern.translated(0, 1))).isEqualTo(under.isEmpty());
      assertThat(pattern.bounds())
          .isEqualTo(
              under.keySet().stream()
                  .map(at -> Box.of(at.x(), at.y(), 1, 1))
                  .reduce(Box::union)
                  .orElse(null));

      Map<At, Integer> expected = new HashMap<>(under);
      expected.putAll(over);
      assertThat(cellsOf(pattern.overlaid(patternOf(over, random)))).isEqualTo(expected);
      expected.keySet().removeAll(over.keySet());
      assertThat(cellsOf(pattern.minus(patternOf(over, random)))).isEqualTo(expected);

      Box box = Box.of(-random.nextInt(99), -random.nextInt(99), random.nextInt(150), 77);
      expected = new HashMap<>(under);
      expected.keySet().removeIf(at -> !box.contains(Box.of(at.x(), at.y(), 1, 1)));
      assertThat(cellsOf(pattern.cropped(box))).isEqualTo(expected);
      expected.values().removeIf(state -> state >= 100);
      assertThat(cellsOf(pattern.cropped(box).limitedTo(100))).isEqualTo(expected);
    }
  }

  @Test
  void aRasterShowsStatesOrElseMarksExactlyTheSamplesWithCells() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 7919L);
      Map<At, Integer> cells = scatter(random);
      int shrink = random.nextInt(5);
      int left = -random.nextInt(120);
      Raster raster =
          new Raster(BigInteger.valueOf(left), BigInteger.valueOf(left), shrink, 37, 37);
      patternOf(cells, random).draw(raster);
      int[] expected = new int[37 * 37];
      cells.forEach(
          (at, state) -> {
            int column = (at.x() - left) >> shrink;
            int row = (at.y() - left) >> shrink;
            if (column >= 0 && column < 37 && row >= 0 && row < 37) {
              expected[row * 37 + column] = shrink == 0 ? state : 1;
            }
          });
      int[] shown = new int[expected.length];
      for (int at = 0; at < shown.length; at++) {
        int sample = raster.samples()[at] & 0xFF;
        shown[at] = shrink == 0 ? sample : Math.min(sample, 1);
      }
      assertThat(shown).as("seed %d", seed).isEqualTo(expected);
    }
  }

  @Test
  void aHugePatternIsMeasuredCutAndDrawnWithoutBeingExpanded() {
    Node stripes = new PatternBuilder().run(0, 0, 32, 1).run(0, 16, 32, 1).build().root();
    while (stripes.level() < 100) {
      stripes = Node.branch(stripes, stripes, stripes, stripes);
    }
    BigInteger side = ONE.shiftLeft(100);
    Pattern huge = Pattern.of(stripes, ZERO, ZERO);
    assertThat(huge.population()).isEqualTo(ONE.shiftLeft(196));
    assertThat(huge.cropped(new Box(ONE, ONE, side, side)).population())
        .isEqualTo(side.subtract(ONE).multiply(side.shiftRight(4).subtract(ONE)));
    assertThat(huge.overlaid(huge.translated(0, 3)).population()).isEqualTo(ONE.shiftLeft(197));

    Raster whole = new Raster(ZERO, ZERO, 98, 4, 4);
    huge.draw(whole);
    assertThat(whole.samples()).containsOnly(256 / 16);
    Raster corner = new Raster(side.subtract(ONE), side.subtract(BigInteger.valueOf(16)), 0, 2, 2);
    huge.draw(corner);
    assertThat(corner.samples()).containsExactly(1, 0, 0, 0);
  }

  @Test
  void aFieldCutsOnlyWhereItHasEdges() {
    Box box = Box.of(-20, 1, 25, 2);
    Pattern cells = Pattern.filled(box);
    Topology torus = Topology.torus(10, 8);
    assertThat(cells.croppedTo(Topology.INFINITE)).isSameAs(cells);
    assertThat(cells.croppedTo(torus)).isEqualTo(Pattern.filled(Box.of(-5, 1, 10, 2)));
    assertThat(box.liesOn(Topology.INFINITE)).isTrue();
    assertThat(box.liesOn(torus)).isFalse();
    assertThat(box.liesOn(Topology.wall(40, 6))).isTrue();
  }
}
