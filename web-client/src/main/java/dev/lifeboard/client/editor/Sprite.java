package dev.lifeboard.client.editor;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardCanvas;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.PasteMode;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Draws cells wherever they are being carried. A small piece is fetched once; of a large one, only
 * what the screen shows.
 */
public final class Sprite {
  private static final int WHOLE_UP_TO_BITS = 9;

  /**
   * In CSS pixels: the smallest cell that can be read, and the most room that a magnified piece
   * takes.
   */
  private static final int READABLE_CELL = 8;

  private static final int MAGNIFIED_SIDE = 128;

  /** Leaves a pixel's colour and three quarters of its opacity. */
  private static final int VEILED = 0xBFFFFFFF;

  private final BoardCanvas canvas;
  private final Cells cells;
  private final Box source;
  private final BoardPainter painter = new BoardPainter();
  private @Nullable BoardPainter veilPainter;
  private @Nullable Viewport asked;
  private @Nullable Frame shown;
  private boolean waiting;

  /** Whoever holds the cells, which may be a worker. */
  public interface Cells {
    Later<Frame> frame(Viewport viewport);

    /** That of a sample that is not 0. */
    int colourOf(Frame frame, int sample);

    /** Whether a cell in this state is neither empty nor a mere mark. */
    default boolean isCounted(int state) {
      return state != 0;
    }
  }

  /** The cells lie in {@code source}. */
  public Sprite(BoardCanvas canvas, Cells cells, Box source) {
    this.canvas = canvas;
    this.cells = cells;
    this.source = source;
  }

  Box source() {
    return source;
  }

  /** Outlines a box as the selection and the ghost are. */
  public static void outline(CanvasRenderingContext2D context, Camera camera, Box box, int colour) {
    double unit = Math.max(1, Math.floor(camera.ratio()));
    BoardPainter.trace(context, camera, box);
    context.setFillStyle(Colours.css(colour) + "14");
    context.fill();
    context.setStrokeStyle(Colours.css(colour));
    context.setLineWidth(2 * unit);
    BoardPainter.dash(context, 5 * unit);
    context.stroke();
  }

  /** The colour of what has not landed yet. */
  public static int colour() {
    return Colours.themed(0xfbbf24, 0xc2410c);
  }

  /** Covers a box with empty field. */
  public static void blank(CanvasRenderingContext2D context, Camera camera, Box box) {
    BoardPainter.trace(context, camera, box);
    context.setFillStyle(Colours.css(Colours.field()));
    context.fill();
  }

  public void draw(CanvasRenderingContext2D context, Camera camera, Box at) {
    Cell origin = originAt(at);
    fetch(needed(camera, origin));
    context.save();
    BoardPainter.trace(context, camera, at);
    context.clip();
    painter.paintCells(context, camera, origin);
    context.restore();
    // Around cells this small, an outline would cover them.
    boolean tiny = camera.zoom() < READABLE_CELL;
    BigInteger gap =
        BigInteger.valueOf(tiny ? (int) Math.min(1 << 20, Math.ceil(3 / camera.zoom())) : 0);
    outline(
        context,
        camera,
        at.translated(gap, gap).union(at.translated(gap.negate(), gap.negate())),
        colour());
  }

  /** Fades what XOR or AND would leave empty, once the cells have been drawn there. */
  @SplitPoint(SplitPoint.REST)
  void veil(CanvasRenderingContext2D context, Camera camera, Box at, PasteMode mode) {
    Frame board = canvas.frame();
    if (shown == null
        || board == null
        || board.viewport().shrink() + shown.viewport().shrink() > 0) {
      return;
    }
    Cell origin = originAt(at);
    Viewport own = shown.viewport();
    Viewport there =
        new Viewport(
            own.x().add(origin.x()), own.y().add(origin.y()), 0, own.columns(), own.rows());
    byte[] beneath = board.viewport().carry(board.samples(), there);
    int faded = Colours.pixel(Colours.field()) & VEILED;
    veilPainter = veilPainter == null ? new BoardPainter() : veilPainter;
    veilPainter.load(
        shown,
        (frame, pixels) -> {
          for (int index = 0; index < pixels.length; index++) {
            boolean above = cells.isCounted(frame.samples()[index] & 0xFF);
            boolean below = cells.isCounted(beneath[index] & 0xFF);
            pixels[index] = (mode == PasteMode.XOR ? above && below : above != below) ? faded : 0;
          }
        });
    context.save();
    BoardPainter.trace(context, camera, at);
    context.clip();
    veilPainter.paintCells(context, camera, origin);
    context.restore();
  }

  /** Whether one fetch serves wherever it is drawn. */
  boolean isWhole(Camera camera) {
    return camera.viewport().shrink() == 0
        && source.width().max(source.height()).bitLength() <= WHOLE_UP_TO_BITS;
  }

  /**
   * Shows a small piece again above itself, at a size that can be read, if it is too small where it
   * is.
   */
  void magnify(CanvasRenderingContext2D context, Camera camera, Box at) {
    double side = source.width().max(source.height()).doubleValue();
    if (shown == null
        || !isWhole(camera)
        || camera.zoom() > 0.75 * READABLE_CELL
        || side * READABLE_CELL > MAGNIFIED_SIDE) {
      return;
    }
    Geometry geometry = camera.geometry();
    double cell = Math.floor(READABLE_CELL * camera.ratio());
    double rows = source.height().intValue() + 2;
    int width = (int) (geometry.width(source.width().intValue() + 2, rows) * cell);
    int height = (int) (geometry.height(rows) * cell);
    double middle =
        camera.screenX(
            (camera.left(at.x()) + camera.left(at.right())) / 2,
            (camera.top(at.y()) + camera.top(at.bottom())) / 2);
    double above = camera.screenY(camera.top(at.y())) - height - 2 * cell;
    context.translate(
        Math.floor(Math.max(0, Math.min(camera.width() - width, middle - width / 2.0))),
        Math.floor(above >= 0 ? above : camera.screenY(camera.top(at.bottom())) + 2 * cell));
    context.beginPath();
    context.rect(0, 0, width, height);
    context.setFillStyle(Colours.css(Colours.field()));
    context.fill();
    context.setStrokeStyle(Colours.css(colour()));
    context.setLineWidth(camera.ratio());
    context.stroke();
    context.clip();
    painter.paintCells(
        context,
        camera.onScreen(width, height, camera.ratio()).fitted(at, 1, READABLE_CELL),
        originAt(at));
  }

  private Cell originAt(Box at) {
    return new Cell(at.x().subtract(source.x()), at.y().subtract(source.y()));
  }

  private Viewport needed(Camera camera, Cell origin) {
    if (isWhole(camera)) {
      return new Viewport(
          source.x(), source.y(), 0, source.width().intValue(), source.height().intValue());
    }
    Viewport screen = camera.viewport();
    return new Viewport(
        screen.x().subtract(origin.x()),
        screen.y().subtract(origin.y()),
        screen.shrink(),
        screen.columns(),
        screen.rows());
  }

  private void fetch(Viewport viewport) {
    if (waiting || viewport.equals(asked)) {
      return;
    }
    waiting = true;
    asked = viewport;
    cells
        .frame(viewport)
        .then(
            picture -> {
              waiting = false;
              shown = picture;
              painter.load(picture, this::tint);
              canvas.repaint();
            });
  }

  private void tint(Frame frame, int[] pixels) {
    for (int at = 0; at < pixels.length; at++) {
      int sample = frame.samples()[at] & 0xFF;
      pixels[at] = sample == 0 ? 0 : Colours.pixel(cells.colourOf(frame, sample));
    }
  }
}
