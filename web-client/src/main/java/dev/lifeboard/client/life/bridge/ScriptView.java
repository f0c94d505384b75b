package dev.lifeboard.client.life.bridge;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.ScriptFrame;
import dev.lifeboard.engine.script.Shot;

/** Converts between the camera and a script's shots, which measure from this frame. */
public record ScriptView(Camera camera, Box frame) {
  /** Scripts are written for a viewer of about this many CSS pixels. */
  private static final double VIEWER_WIDTH = 560;

  private static final double VIEWER_HEIGHT = 420;

  /** A smaller screen zooms out by this factor, to show as much as the author saw. */
  public double scale() {
    return Math.min(
        1,
        Math.min(camera.width() / VIEWER_WIDTH, camera.height() / VIEWER_HEIGHT) / camera.ratio());
  }

  public Shot shot() {
    Cell centre = camera.centre();
    return new Shot(
        centre.x().subtract(ScriptFrame.middleX(frame)).doubleValue() + camera.fractionX(),
        centre.y().subtract(ScriptFrame.middleY(frame)).doubleValue() + camera.fractionY(),
        camera.zoom() / scale());
  }

  /** The shot that shows all of a box. */
  public Shot fitting(Box box) {
    return new ScriptView(camera.fitted(box, 0.8, 16), frame).shot();
  }

  public Camera cameraFor(Shot shot) {
    Cell middle = new Cell(ScriptFrame.middleX(frame), ScriptFrame.middleY(frame));
    return camera.aimed(middle, shot.x(), shot.y(), shot.zoom() * scale());
  }
}
