package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.figure.CellStamps;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
  private static final BigInteger FAR = BigInteger.ONE.shiftLeft(90);

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.25, 1.5, 2, 2.625, 3})
  void aFittedFieldIsWhollyInViewOnWholePixels(double ratio) {
    Box field = Box.of(Topology.torus(161, 110));
    Camera camera =
        Camera.START
            .onScreen((int) (1128 * ratio), (int) (772 * ratio), ratio)
            .fitted(field, 1, 64);
    assertThat(camera.shows(field)).isTrue();
    assertThat(camera.cellSize()).isEqualTo(Math.floor(7.006 * ratio));
    assertThat(camera.left(field.x()) % 1).isZero();
  }

  @Test
  void pointsAtExactCellsFarFromTheOrigin() {
    Cell cell = new Cell(FAR.add(BigInteger.ONE), FAR.negate());
    Camera camera = Camera.START.onScreen(800, 600, 1).centredOn(cell.box());
    assertThat(camera.cellAt(400, 300)).isEqualTo(cell);
    assertThat(camera.panned(-80, 16).cellAt(400, 300)).isEqualTo(cell.moved(10, -2));
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void picksTheCellThatIsDrawnUnderEveryPixel(Geometry geometry) {
    Cell far = new Cell(FAR, FAR.negate());
    Camera camera =
        Camera.START
            .withGeometry(geometry, Topology.torus(6, 4))
            .onScreen(300, 200, 1)
            .aimed(far, 0.3, 0.8, 23);
    Viewport shown = camera.viewport();
    Cell first = new Cell(shown.x(), shown.y());
    int[] numbered =
        IntStream.range(0, shown.columns() * shown.rows()).map(at -> 0xFF000000 | at).toArray();
    int[] pixels = new int[300 * 200];
    new CellStamps(geometry, camera.cellSize(), 0)
        .draw(
            new CellStamps.Image(numbered, shown.columns()),
            camera.isFlipped(first),
            camera.middleX(first),
            camera.middleY(first),
            new CellStamps.Image(pixels, 300));

    assertThat(pixels).doesNotContain(0);
    for (int at = 0; at < pixels.length; at++) {
      int number = pixels[at] & 0xFFFFFF;
      // A pixel that straddles an edge may belong to either side.
      if (pixels[at] >>> 24 > 200) {
        int row = at / 300;
        assertThat(camera.cellAt(at % 300 + 0.5, row + 0.5))
            .isEqualTo(first.moved(number % shown.columns(), number / shown.columns()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"B2/S34H; 6", "R1,C2,S4-6,B4,NL; 12", "B3/S23; 8"})
  void theCellsThatTouchOnScreenAreTheRulesNeighbours(String name, int count) {
    Rule rule = RuleParser.parse(name);
    Camera camera =
        Camera.START.withGeometry(rule.geometry(), Topology.torus(6, 4)).onScreen(900, 900, 8);
    for (Cell cell : List.of(Cell.of(0, 0), Cell.of(-1, 0))) {
      double[] corners = rule.geometry().corners(camera.isFlipped(cell));
      Set<Cell> touching = new HashSet<>();
      for (int at = 0; at < corners.length; at += 2) {
        for (double angle = 0.1; angle < 7; angle += 0.5) {
          touching.add(
              camera.cellAt(
                  camera.middleX(cell) + corners[at] * camera.cellSize() + Math.cos(angle),
                  camera.middleY(cell) + corners[at + 1] * camera.cellSize() + Math.sin(angle)));
        }
      }
      touching.remove(cell);
      int up = rule.geometry().isFlipped(cell.x().intValue() + 3, 2) ? -1 : 1;
      assertThat(touching)
          .hasSize(count)
          .allMatch(
              near ->
                  rule.weight(near.x().subtract(cell.x()).intValue(), up * near.y().intValue())
                      == 1);
    }
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void fittingAndDraggingFollowTheShapeOfTheCells(Geometry geometry) {
    Box box = Box.of(-40, 7, 90, 70);
    Camera camera =
        Camera.START
            .withGeometry(geometry, Topology.INFINITE)
            .onScreen(800, 600, 1)
            .fitted(box, 1, 64);

    assertThat(camera.shows(box)).isTrue();
    assertThat(camera.zoomed(1.3, 400, 300).shows(box)).isFalse();
    Cell held = Cell.of(-3, 20);
    assertThat(
            camera.panned(130, -210).cellAt(camera.middleX(held) + 130, camera.middleY(held) - 210))
        .isEqualTo(held);
  }

  @Test
  void zoomingKeepsTheCellUnderThePointer() {
    Camera camera = Camera.START.onScreen(800, 600, 2);
    Cell under = camera.cellAt(104, 500);
    for (double factor : new double[] {1.3, 2, 0.7, 3}) {
      camera = camera.zoomed(factor, 104, 500);
      assertThat(camera.cellAt(104, 500)).isEqualTo(under);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 10, 11, 40, 200, 900})
  void theViewportCoversWhatIsFittedAndCostsOnlyTheScreen(int exponent) {
    BigInteger side = BigInteger.valueOf(3).shiftLeft(exponent);
    Box box = new Box(FAR, FAR.negate(), side, side);
    Viewport viewport = Camera.START.onScreen(1600, 1200, 2).fitted(box, 0.8, 16).viewport();
    assertThat(viewport.raster().area().contains(box)).isTrue();
    assertThat(viewport.columns()).isLessThanOrEqualTo(802);
    assertThat(viewport.rows()).isLessThanOrEqualTo(602);
  }

  @Test
  void everyPixelLiesInTheCellThatIsDrawnThereAndInTheViewport() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      Camera camera =
          Camera.START
              .onScreen(random.nextInt(1, 2000), random.nextInt(1, 2000), random.nextDouble(1, 3))
              .centredOn(new Cell(FAR, FAR.negate()).box())
              .zoomed(Math.pow(2, random.nextDouble(-12, 4)), 0, 0);
      double x = random.nextInt(camera.width()) + 0.5;
      double y = random.nextInt(camera.height()) + 0.5;
      Cell cell = camera.cellAt(x, y);
      assertThat(x).isBetween(camera.left(cell.x()), camera.left(cell.box().right()));
      assertThat(y).isBetween(camera.top(cell.y()), camera.top(cell.box().bottom()));
      assertThat(camera.viewport().raster().area().contains(cell.box())).isTrue();
    }
  }

  @Test
  void aFiniteFieldCannotBeLostByPanningOrZooming() {
    Random random = new Random(2);
    Topology field = Topology.wall(41, 30);
    Box box = Box.of(field);
    Camera camera = Camera.START.onScreen(800, 600, 1);
    for (int move = 0; move < 500; move++) {
      camera =
          camera
              .panned(random.nextInt(-900, 900), random.nextInt(-900, 900))
              .zoomed(Math.pow(2, random.nextDouble(-4, 4)), 0, 0)
              .within(field);
      assertThat(400.0).isBetween(camera.left(box.x()), camera.left(box.right()));
      assertThat(300.0).isBetween(camera.top(box.y()), camera.top(box.bottom()));
      assertThat(camera.zoom()).isBetween(1.0, 96.0);
    }
  }
}
