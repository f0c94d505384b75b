package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointerTrackerTest {
  private final FakeCanvas canvas = new FakeCanvas();
  private final PointerTracker pointers = new PointerTracker(canvas);

  @Test
  void aDragPaintsOnReleaseAndAPassingMouseOnlyHovers() {
    pointers.move(1, canvas.over(-1, 0));
    assertThat(pointers.hovered()).isEqualTo(Cell.of(-1, 0));
    pointers.press(1, canvas.over(0, 0), false);
    pointers.move(1, canvas.over(3, 0));
    pointers.move(2, canvas.over(9, 0));
    pointers.release(2);
    assertThat(canvas.painted).isEmpty();
    pointers.release(1);
    // Browsers report the lost capture after every release.
    pointers.lose(1);
    assertThat(canvas.picture(-1, 0, 6, 1)).isEqualTo(".1111.\n");
    assertThat(canvas.heard).containsExactly("hold", "commit");
    pointers.leave();
    assertThat(pointers.hovered()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"escape", "system", "second finger"})
  void anInterruptedStrokeLeavesNothing(String interruption) {
    pointers.press(1, canvas.over(0, 0), false);
    switch (interruption) {
      case "escape" -> pointers.cancel();
      case "system" -> pointers.lose(1);
      default -> {
        pointers.press(2, canvas.over(5, 5), false);
        pointers.release(2);
      }
    }
    pointers.move(1, canvas.over(3, 0));
    pointers.release(1);
    assertThat(canvas.heard).containsExactly("hold", "cancel");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theHandAndTheMiddleButtonKeepHoldOfTheirCell(boolean middle) {
    if (!middle) {
      canvas.tool = new HandTool(canvas);
    }
    Random random = new Random(1);
    pointers.press(1, canvas.over(7, -3), middle);
    for (int move = 0; move < 100; move++) {
      int x = random.nextInt(800);
      int y = random.nextInt(600);
      pointers.move(1, canvas.at(x, y));
      assertThat(canvas.camera.cellAt(x, y)).isEqualTo(Cell.of(7, -3));
    }
    assertThat(canvas.heard).isEmpty();
  }

  @Test
  void fingersThatSpreadFourfoldZoomFourfoldAndKeepTheirCells() {
    pointers.press(1, canvas.at(204, 104), false);
    pointers.press(2, canvas.at(284, 104), false);
    pointers.move(1, canvas.at(124, 104));
    pointers.move(2, canvas.at(444, 104));
    assertThat(canvas.camera.zoom()).isEqualTo(32);
    assertThat(canvas.camera.cellAt(124, 104)).isEqualTo(Cell.of(-25, -25));
    assertThat(canvas.camera.cellAt(444, 104)).isEqualTo(Cell.of(-15, -25));
  }

  @Test
  void fingersThatMeetAndPartAgainLeaveTheZoomAsItWas() {
    pointers.press(1, canvas.at(400, 300), false);
    pointers.press(2, canvas.at(440, 300), false);
    pointers.move(2, canvas.at(400, 300));
    pointers.move(2, canvas.at(440, 300));
    assertThat(canvas.camera.zoom()).isCloseTo(8, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 2, 3})
  void theWheelScrollsAsManyCellsAtAnyPixelRatio(double ratio) {
    canvas.camera = canvas.camera.onScreen(800, 600, ratio);
    pointers.scroll(-16, 80);
    assertThat(canvas.camera.centre()).isEqualTo(Cell.of(-2, 10));
  }

  @Test
  void theWheelZoomsAboutThePointerAndANotchOfAMouseByAboutAHalf() {
    Pointer pointer = canvas.over(-30, 20);
    pointers.zoom(-120, pointer);
    assertThat(canvas.camera.zoom()).isCloseTo(12, within(0.1));
    assertThat(canvas.camera.cellAt(pointer.x, pointer.y)).isEqualTo(pointer.cell);
    for (int turn = 0; turn < 20; turn++) {
      pointers.zoom(2, pointer);
    }
    assertThat(canvas.camera.zoom()).isCloseTo(8, within(1e-9));
  }

  @Test
  void theWheelDoesNotMoveTheBoardUnderAStroke() {
    Camera before = canvas.camera;
    pointers.press(1, canvas.over(0, 0), false);
    pointers.scroll(0, 100);
    pointers.zoom(10, canvas.over(0, 0));
    assertThat(canvas.camera).isSameAs(before);
  }

  /** A stroke that never ended would hold playback for good. */
  @Test
  void everyStrokeEndsExactlyOnceWhateverThreeFingersDo() {
    Random random = new Random(2);
    canvas.field = Topology.torus(40, 30);
    for (int event = 0; event < 3000; event++) {
      int id = random.nextInt(3);
      Pointer pointer = canvas.at(random.nextInt(800), random.nextInt(600));
      switch (random.nextInt(8)) {
        case 0, 1 -> pointers.press(id, pointer, random.nextInt(5) == 0);
        case 2, 3 -> pointers.move(id, pointer);
        case 4, 5 -> pointers.release(id);
        case 6 -> pointers.lose(id);
        default -> pointers.cancel();
      }
    }
    List.of(0, 1, 2).forEach(pointers::release);
    assertThat(canvas.heard).contains("commit", "cancel");
    assertThat(String.join("", canvas.heard)).matches("(hold(commit|cancel))++");
  }
}
