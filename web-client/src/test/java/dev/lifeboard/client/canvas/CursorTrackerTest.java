package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTrackerTest {
  private final FakeCanvas canvas = new FakeCanvas();
  private final CursorTracker cursor = new CursorTracker(canvas);
  private final List<Cell> announced = new ArrayList<>();

  @BeforeEach
  void focusTheBoard() {
    cursor.handle(at -> canvas.painted.put(at, 1), at -> canvas.painted.put(at, 0), announced::add);
    cursor.focus();
  }

  private void press(String... keys) {
    for (String key : keys) {
      assertThat(cursor.press(key, false)).as("“%s” is used", key).isTrue();
    }
  }

  @Test
  void spaceDrawsAndDeleteErasesWhereTheArrowsLead() {
    press(" ", "ArrowRight", "Delete", "ArrowDown", " ", "ArrowLeft", "Backspace", "ArrowUp");
    assertThat(canvas.picture(0, 0, 2, 2)).isEqualTo("10\n01\n");
    assertThat(announced)
        .containsExactly(Cell.of(1, 0), Cell.of(1, 1), Cell.of(0, 1), Cell.of(0, 0));
  }

  @Test
  void shiftLeapsTenCellsButNeverOffTheField() {
    canvas.field = Topology.torus(30, 30);
    cursor.press("ArrowRight", true);
    cursor.press("ArrowRight", true);
    assertThat(announced).containsExactly(Cell.of(10, 0), Cell.of(10, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Enter", "Escape", "n", "Tab"})
  void keysThatItHasNoUseForAreLeftToThePage(String key) {
    assertThat(cursor.press(key, false)).isFalse();
  }

  @Test
  void afterAClickSpaceIsThePagesUntilAnArrowIsPressed() {
    cursor.pointerPressed();
    cursor.focus();
    assertThat(cursor.press(" ", false)).isFalse();
    assertThat(canvas.painted).isEmpty();
    press("ArrowDown", " ");
    assertThat(canvas.painted).containsOnlyKeys(Cell.of(0, 1));

    cursor.pointerMoved();
    assertThat(cursor.isShown()).isFalse();
    cursor.blur();
    cursor.focus();
    assertThat(cursor.isShown()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "Enter"})
  void aShapeIsDraggedWithTheArrowsThoughTheMouseIsNudged(String end) {
    canvas.tool = new StrokeTool(canvas, 1, Stroke.Shape.RECTANGLE, canvas);
    press(" ", "ArrowRight", "ArrowRight");
    cursor.pointerMoved();
    press("ArrowDown", "ArrowDown", end);
    assertThat(canvas.picture(0, 0, 3, 3)).isEqualTo("111\n1.1\n111\n");
  }

  @Test
  void escapeAClickAndLeavingEachCancelAShape() {
    canvas.tool = new StrokeTool(canvas, 1, Stroke.Shape.LINE, canvas);
    for (Runnable end :
        List.<Runnable>of(() -> press("Escape"), cursor::pointerPressed, cursor::blur)) {
      canvas.heard.clear();
      press("ArrowRight", " ", "ArrowRight");
      end.run();
      assertThat(canvas.heard).containsExactly("hold", "cancel");
    }
  }

  @Test
  void itComesToTheMiddleWhenTheViewOrTheFieldLeavesItBehind() {
    press("ArrowRight");
    canvas.pan(-8, 0);
    assertThat(cursor.cell()).isEqualTo(Cell.of(1, 0));
    canvas.pan(-792, 40);
    assertThat(cursor.cell()).isEqualTo(Cell.of(100, -5));
    canvas.field = Topology.wall(10, 10);
    assertThat(cursor.cell()).isEqualTo(Cell.of(0, 0));
  }

  @Test
  void theViewFollowsItAnywhere() {
    Random random = new Random(1);
    canvas.camera = canvas.camera.onScreen(100, 60, 1);
    List<String> arrows = List.of("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");
    Cell expected = Cell.of(0, 0);
    for (int move = 0; move < 500; move++) {
      int arrow = random.nextInt(4);
      boolean shift = random.nextBoolean();
      int step = (shift ? 10 : 1) * (arrow < 2 ? -1 : 1);
      expected = arrow % 2 == 0 ? expected.moved(step, 0) : expected.moved(0, step);
      cursor.press(arrows.get(arrow), shift);
      assertThat(cursor.cell()).isEqualTo(expected);
      assertThat(canvas.camera.shows(expected.box())).isTrue();
    }
  }
}
