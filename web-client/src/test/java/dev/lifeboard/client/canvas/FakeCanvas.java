package dev.lifeboard.client.canvas;

import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A board on a screen of 800 by 600 device pixels, which records the strokes painted on it. */
final class FakeCanvas implements GestureTarget, StrokeTool.Surface {
  /** The state that strokes gave to each cell. */
  final Map<Cell, Integer> painted = new HashMap<>();

  /** What the surface was told, in order. */
  final List<String> heard = new ArrayList<>();

  /** Cells are 8 pixels a side, and the corner of cell (0, 0) is in the middle. */
  Camera camera = Camera.START.onScreen(800, 600, 1);

  Topology field = Topology.INFINITE;
  Tool tool = new StrokeTool(this, 1, this);

  Pointer at(double x, double y) {
    return new Pointer(x, y, camera.cellAt(x, y), false);
  }

  /** Over the middle of a cell. */
  Pointer over(int x, int y) {
    Cell cell = Cell.of(x, y);
    double half = camera.cellSize() / 2;
    return at(camera.left(cell.x()) + half, camera.top(cell.y()) + half);
  }

  /** The painted cells of a box as rows of digits, with dots for the others. */
  String picture(int left, int top, int width, int height) {
    StringBuilder rows = new StringBuilder();
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        Integer state = painted.get(Cell.of(x, y));
        rows.append(state == null ? "." : state.toString());
      }
      rows.append('\n');
    }
    return rows.toString();
  }

  @Override
  public Camera camera() {
    return camera;
  }

  @Override
  public Topology field() {
    return field;
  }

  @Override
  public Tool tool() {
    return tool;
  }

  @Override
  public void pan(double dx, double dy) {
    look(camera.panned(dx, dy));
  }

  @Override
  public void look(Camera wanted) {
    camera = wanted.within(field);
  }

  @Override
  public void showUntilNextFrame(Overlay overlay) {}

  @Override
  public void repaint() {}

  @Override
  public void hold() {
    heard.add("hold");
  }

  @Override
  public void commit(Stroke stroke, int state) {
    heard.add("commit");
    Cell start = new Cell(stroke.x(), stroke.y());
    stroke.forEachCell(camera().geometry(), (dx, dy) -> painted.put(start.moved(dx, dy), state));
  }

  @Override
  public void cancel() {
    heard.add("cancel");
  }

  @Override
  public void tooFarOut() {
    heard.add("tooFarOut");
  }
}
