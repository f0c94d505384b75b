package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrokeToolTest {
  private final FakeCanvas canvas = new FakeCanvas();

  /** Drags from the origin to (4, 2) by way of (0, 2). */
  @ParameterizedTest
  @CsvSource({
    "FREEHAND, 2.... 2.... 22222",
    "LINE, 2.... .22.. ...22",
    "RECTANGLE, 22222 2...2 22222"
  })
  void onlyFreehandKeepsTheWayThatThePointerCame(Stroke.Shape shape, String rows) {
    Gesture drag = new StrokeTool(canvas, 2, shape, canvas).begin(canvas.over(0, 0));
    drag.move(canvas.over(0, 2));
    drag.move(canvas.over(4, 2));
    assertThat(canvas.painted).isEmpty();
    drag.finish();
    assertThat(canvas.picture(0, 0, 5, 3).lines()).containsExactly(rows.split(" ", -1));
  }

  @Test
  void theStartOfAStrokeDecidesWhetherItErases() {
    Gesture drag = canvas.tool.begin(new Pointer(400, 300, Cell.of(0, 0), true));
    drag.move(canvas.over(2, 0));
    drag.finish();
    assertThat(canvas.picture(0, 0, 4, 1)).isEqualTo("000.\n");
  }

  @Test
  void drawingIsRefusedBeyond128CellsToAPixel() {
    canvas.look(canvas.camera.zoomed(1.0 / (8 * 128), 400, 300));
    assertThat(canvas.tool.begin(canvas.at(400, 300))).isNotNull();
    canvas.look(canvas.camera.zoomed(0.99, 400, 300));
    assertThat(canvas.tool.begin(canvas.at(400, 300))).isNull();
    assertThat(canvas.heard).containsExactly("hold", "tooFarOut");
  }
}
