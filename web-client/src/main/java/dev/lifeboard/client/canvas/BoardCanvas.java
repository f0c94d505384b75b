package dev.lifeboard.client.canvas;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Rectangle;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Shows a board and owns the camera on it. A mode hears where the camera went, supplies frames for
 * it, and chooses the tool; until a frame comes, the last one is shown in its right place.
 */
public final class BoardCanvas implements GestureTarget {
  private static final double CLOSEST_FIT = 16;

  /** On a field this small, one strip of buttons could hide a whole glider. */
  private static final int SMALL_FIELD_CELLS = 1024;

  private static final int EDGE_PIXELS = 72;

  /** A screen with this share of another's room shows its view at the same zoom. */
  private static final double SIMILAR_SCREEN = 0.98;

  private final View view = View.of("canvas.board").attr("tabindex", "0");
  private final HTMLCanvasElement element = (HTMLCanvasElement) view.element();
  private final BoardPainter painter = new BoardPainter();
  private final Colouring colouring;
  private final List<Overlay> overlays = new ArrayList<>();
  private final List<Runnable> cameraListeners = new ArrayList<>();
  private final List<Runnable> panListeners = new ArrayList<>();
  private final PointerTracker pointers = new PointerTracker(this);
  private final KeyboardCursor cursor;
  private Camera camera = Camera.START;
  private Topology field = Topology.INFINITE;
  private Tool tool;

  /** What is kept wholly in view as the screen changes, until the person moves the camera. */
  private @Nullable Box fitted;

  private @Nullable Frame frame;
  private @Nullable Overlay lingering;
  private BooleanSupplier prepare = () -> true;
  private boolean avoidsEdges;
  private boolean coloured;
  private boolean paintRequested;

  /** Add {@link #view} to the stage, which it fills. */
  public BoardCanvas(Colouring colouring) {
    this.colouring = colouring;
    tool = new HandTool(this);
    new PointerInput(this, pointers, view).listen();
    cursor = new KeyboardCursor(this, view);
    view.attr("role", "application").label("canvas.board");
    view.style("cursor", () -> tool.cursor());
    view.watch(Theme::isDark, dark -> recolour());
    Browser.onResize(element, entries -> measure());
    Browser.onWindow(element, "resize", event -> measure());
  }

  public View view() {
    return view;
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

  public KeyboardCursor cursor() {
    return cursor;
  }

  /** The frame on show. */
  public @Nullable Frame frame() {
    return frame;
  }

  /** The cell under the mouse or last touched, or else under the keyboard's cursor. */
  public @Nullable Cell pointedCell() {
    return cursor.isShown() ? cursor.cell() : pointers.hovered();
  }

  public void setTool(Tool chosen) {
    pointers.cancel();
    cursor.cancelDrag();
    tool = chosen;
  }

  /** Sets the field's shape. A finite field of a new size is fitted to the view. */
  public void setField(Topology shape) {
    boolean resized = shape.width() != field.width() || shape.height() != field.height();
    field = shape;
    camera = camera.withGeometry(camera.geometry(), field);
    if (resized && shape.isFinite()) {
      fit(Box.of(shape));
    } else if (resized) {
      fitted = null;
    }
    repaint();
  }

  public void setGeometry(Geometry cells) {
    camera = camera.withGeometry(cells, field);
    refit();
  }

  public void show(Frame next) {
    if (frame == null) {
      Window.requestAnimationFrame(time -> Theme.firstFrameShown());
    }
    frame = next;
    lingering = null;
    recolour();
  }

  public void addOverlay(Overlay overlay) {
    overlays.add(overlay);
  }

  @Override
  public void showUntilNextFrame(Overlay overlay) {
    lingering = overlay;
  }

  /** Hears every move of the camera, after which a new frame is needed. */
  public void onCameraChange(Runnable listener) {
    cameraListeners.add(listener);
  }

  /** Hears the person drag or scroll the board. */
  public void onPan(Runnable listener) {
    panListeners.add(listener);
  }

  /** Shows the whole of a box: a finite field edge to edge, anything else with room around it. */
  public void fit(Box box) {
    fitted = box;
    boolean wholeField = field.isFinite() && box.equals(Box.of(field));
    move(wholeField ? camera.fitted(box, shareFor(box), 64) : camera.fitted(box, 0.8, CLOSEST_FIT));
  }

  public boolean isFitted() {
    return fitted != null;
  }

  /** Has a small field fitted clear of the controls that float over the canvas's edges. */
  public void avoidEdges() {
    avoidsEdges = true;
  }

  private double shareFor(Box whole) {
    double across = whole.width().doubleValue();
    double down = whole.height().doubleValue();
    // Where the stage is small, layout.css stands the controls beside the canvas.
    boolean covered = avoidsEdges && element.getOffsetTop() == 0 && !Browser.isHandheld();
    if (!covered || across * down > SMALL_FIELD_CELLS) {
      return 1;
    }
    double clear = camera.sizeToFit(whole, 2 * EDGE_PIXELS * camera.ratio());
    return Math.max(0.5, clear / camera.sizeToFit(whole, 0));
  }

  @Override
  public void pan(double dx, double dy) {
    panListeners.forEach(Runnable::run);
    look(camera.panned(dx, dy));
  }

  /** Zooms about the middle of the view. */
  public void zoom(double factor) {
    look(camera.zoomed(factor, camera.width() / 2.0, camera.height() / 2.0));
  }

  @Override
  public void look(Camera wanted) {
    fitted = null;
    move(wanted.within(field));
  }

  /** Asks the listeners for a new frame, although the camera has not moved. */
  public void refresh() {
    move(camera);
  }

  /** Adopts the camera for which a frame was already drawn, and so tells no listener. */
  public void track(Camera drawn) {
    fitted = null;
    camera = drawn.onScreen(camera.width(), camera.height(), camera.ratio());
    repaint();
  }

  /** The view as links keep it, with the size of the screen, so that another can show as much. */
  public Data sharedView() {
    return fitted != null
        ? Data.create()
        : camera
            .aim()
            .put("width", (int) (camera.width() / camera.ratio()))
            .put("height", (int) (camera.height() / camera.ratio()));
  }

  /** A link of the first release has no size, and a phone shows the whole of its board instead. */
  public void showSharedView(Data shared) {
    if (shared.number("width") > 0 && shared.number("height") > 0) {
      double room =
          Math.min(
                  camera.width() / shared.number("width"),
                  camera.height() / shared.number("height"))
              / camera.ratio();
      restoreView(shared.put("zoom", shared.number("zoom") * (room < SIMILAR_SCREEN ? room : 1)));
    } else if (!Browser.isHandheld()) {
      restoreView(shared);
    }
  }

  /** The view as autosave keeps it. A fitted field stays fitted on another screen. */
  public Data savedView() {
    return field.isFinite() && Box.of(field).equals(fitted) ? Data.create() : camera.aim();
  }

  public void restoreView(Data saved) {
    if (saved.has("zoom")) {
      look(camera.aimed(saved));
    }
  }

  /** Colours the frame again, as after a change of palette. */
  public void recolour() {
    coloured = false;
    repaint();
  }

  @Override
  public void repaint() {
    if (!paintRequested) {
      paintRequested = true;
      Window.requestAnimationFrame(time -> paint());
    }
  }

  /** Reads the canvas's size, which is otherwise learnt a moment after each change of layout. */
  public void measure() {
    double ratio = Window.current().getDevicePixelRatio();
    Rectangle area = Rectangle.of(element);
    int width = (int) (area.width * ratio + 0.5);
    int height = (int) (area.height * ratio + 0.5);
    if (width == camera.width() && height == camera.height() && ratio == camera.ratio()) {
      return;
    }
    camera = camera.onScreen(width, height, ratio);
    element.setWidth(camera.width());
    element.setHeight(camera.height());
    refit();
    paint();
  }

  private void refit() {
    if (fitted != null) {
      fit(fitted);
    } else {
      move(camera);
    }
  }

  private void move(Camera moved) {
    camera = moved;
    cameraListeners.forEach(Runnable::run);
    repaint();
  }

  /** Has this run before each painting, which it may call off by answering false. */
  public void prepareWith(BooleanSupplier preparation) {
    prepare = preparation;
  }

  /** Paints at once, where {@link #repaint} waits for the screen. */
  public void paint() {
    boolean wanted = prepare.getAsBoolean();
    paintRequested = false;
    if (!wanted) {
      return;
    }
    if (frame != null && !coloured) {
      coloured = true;
      painter.load(frame, colouring);
    }
    CanvasRenderingContext2D context = (CanvasRenderingContext2D) element.getContext("2d");
    painter.paint(context, camera, field);
    List<@Nullable Overlay> layers = new ArrayList<>(overlays);
    layers.add(lingering);
    layers.add(pointers.gesture());
    layers.add(cursor);
    for (Overlay layer : layers) {
      if (layer != null) {
        context.save();
        layer.draw(context, camera);
        context.restore();
      }
    }
  }
}
