package dev.lifeboard.client.element;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.life.session.LiveBoard;
import dev.lifeboard.engine.pattern.Box;
import java.util.Objects;

/** Points one element's camera as its attributes or its link say, or else at the whole pattern. */
final class Aim {
  private static final double FOLLOW_SHARE = 0.8;

  /** Few enough cells to draw on with a finger. */
  private static final Box EMPTY_PLANE = Box.of(-8, -6, 16, 12);

  private final BoardCanvas canvas;
  private final LiveBoard board;
  private Options options = new Options(name -> null);
  private String shared = "";
  private Box opening = EMPTY_PLANE;

  /** Where the camera was put, so any other place is the reader's or a script's doing. */
  private String left = "";

  private boolean following;

  Aim(BoardCanvas canvas, LiveBoard board) {
    this.canvas = canvas;
    this.board = board;
    canvas.onPan(() -> following = false);
    // A board may have been opened before it had its size.
    Browser.onResize(
        canvas.view().element(),
        entries -> {
          if (left.equals(canvas.camera().aim().json())) {
            point();
          }
        });
  }

  void setOptions(Options chosen) {
    boolean moved =
        !Objects.equals(chosen.x, options.x)
            || !Objects.equals(chosen.y, options.y)
            || chosen.zoom != options.zoom;
    following = chosen.follow == options.follow ? following : chosen.follow;
    options = chosen;
    if (moved) {
      point();
    }
    canvas.refresh();
  }

  /** Takes up a newly opened board, with the view that its link holds. */
  void open(Data view) {
    canvas.setGeometry(board.rule().geometry());
    canvas.setField(board.topology());
    shared = view.json();
    opening = extent();
    following = options.follow;
    canvas.measure();
    point();
  }

  void fit() {
    canvas.fit(extent());
  }

  /** Moves the camera after the pattern, if it is to follow. */
  void keepUp() {
    Box cells = following ? board.bounds() : null;
    if (cells != null) {
      Camera camera = canvas.camera();
      canvas.track(camera.fitted(cells, FOLLOW_SHARE, camera.zoom()));
    }
  }

  private Box extent() {
    return Objects.requireNonNullElse(board.extent(), EMPTY_PLANE);
  }

  private void point() {
    canvas.fit(opening);
    canvas.showSharedView(Data.parse(shared));
    if (options.aims()) {
      Camera camera = canvas.camera();
      canvas.look(
          camera.aimed(
              new Cell(
                  Objects.requireNonNullElse(options.x, camera.centre().x()),
                  Objects.requireNonNullElse(options.y, camera.centre().y())),
              options.x == null ? camera.fractionX() : 0.5,
              options.y == null ? camera.fractionY() : 0.5,
              options.zoom > 0 ? options.zoom : camera.zoom()));
    }
    left = canvas.camera().aim().json();
  }
}
