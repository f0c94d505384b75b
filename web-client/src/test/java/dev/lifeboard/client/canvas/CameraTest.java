package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
