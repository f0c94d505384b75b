package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.ShapePainter;
import dev.lifeboard.client.files.FileLink;
import dev.lifeboard.client.life.board.AgeColouring;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.GifFrame;
import dev.lifeboard.client.protocol.files.GifSize;
import dev.lifeboard.client.protocol.life.FilmFrame;
import dev.lifeboard.client.protocol.life.FilmProgress;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** Makes one picture or animation of the board, painted just as the page paints it. */
final class FrameRecorder {
  private static final Message CANCELLED = Message.of("export.cancelled");
  private static final int STILL_SIDE = 2048;
  private static final int MOVING_SIDE = 800;
  private static final int LARGEST_CELL = 32;

  /** The cells of room around a pattern on the plane. */
  private static final int MARGIN = 2;

  private final LifeLink life;
  private final FileLink files;
  private final Status status;
  private final Topology field;
  private final AgeColouring colouring = new AgeColouring();
  private final BoardPainter painter = new BoardPainter();
  private final HTMLCanvasElement canvas = BoardPainter.newCanvas();
  private final CanvasRenderingContext2D context = readableContext(canvas);
  private final int frames;
  private final BigInteger step;
  private final int passes;
  private @Nullable Box area;
  private Camera camera = Camera.START;
  private int framesDone;
  private boolean cancelled;

  /** It shows what is in view now, or else the whole field or all that the run will reach. */
  FrameRecorder(LifeLink life, FileLink files, boolean ofView, int frames, BigInteger step) {
    this.life = life;
    this.files = files;
    this.status = life.status();
    this.field = status.field();
    BoardPainter.useShapes(new ShapePainter());
    this.frames = frames;
    this.step = step;
    colouring.setAgeing(frames > 1 && life.state().coloursByAge);
    area = ofView ? inView(life.state().camera.unpack()) : field.isFinite() ? Box.of(field) : null;
    passes = area == null ? 2 : 1;
  }

  Later<JSObject> png() {
    return shoot(STILL_SIDE, () -> Later.of(None.get()), () -> Later.of(None.get()))
        .chain(shot -> Later.from(toPng(canvas), Message.of("export.noPicture")));
  }

  Later<JSObject> gif(double framesASecond) {
    int hundredths = (int) Math.rint(100 / framesASecond);
    return shoot(
            MOVING_SIDE,
            () -> files.call(FileProtocol.BEGIN_GIF, GifSize.of(camera.width(), camera.height())),
            () -> files.call(FileProtocol.ADD_TO_GIF, GifFrame.of(pixels(), hundredths)))
        .chain(shot -> files.call(FileProtocol.FINISH_GIF))
        .map(gif -> gifBlob(gif));
  }

  /** From 0 to 1. */
  double progress() {
    return (double) framesDone / (passes * frames);
  }

  void cancel() {
    cancelled = true;
  }

  private Later<None> shoot(int side, Supplier<Later<None>> begin, Supplier<Later<None>> keep) {
    return call(LifeProtocol.BEGIN_FILM, None.get())
        .chain(begun -> area == null ? eachFrame(this::survey) : Later.of(begun))
        .chain(
            surveyed -> {
              aim(side);
              return begin.get();
            })
        .chain(ready -> eachFrame(reached -> paint().chain(painted -> keep.get())))
        .always(() -> life.call(LifeProtocol.END_FILM));
  }

  /** Runs from the first frame to the last, doing something at each. */
  private Later<None> eachFrame(Function<FilmProgress, Later<None>> action) {
    Later<None> ended = new Later<>();
    call(LifeProtocol.REWIND_FILM, None.get())
        .then(rewound -> next(frames, BigInteger.ZERO, action, ended))
        .otherwise(ended::fail);
    return ended;
  }

  private void next(
      int framesLeft,
      BigInteger due,
      Function<FilmProgress, Later<None>> action,
      Later<None> ended) {
    if (framesLeft == 0) {
      ended.complete(None.get());
      return;
    }
    call(LifeProtocol.ADVANCE_FILM, PackedNumber.of(due))
        .otherwise(ended::fail)
        .then(
            reached -> {
              if (reached.left.unpack().signum() > 0) {
                next(framesLeft, reached.left.unpack(), action, ended);
              } else {
                framesDone++;
                action
                    .apply(reached)
                    .then(done -> next(framesLeft - 1, step, action, ended))
                    .otherwise(ended::fail);
              }
            });
  }

  private Later<None> survey(FilmProgress reached) {
    if (reached.bounds != null) {
      Box cells = reached.bounds.unpack();
      Cell corner = new Cell(cells.x(), cells.y()).moved(-MARGIN, -MARGIN);
      Cell opposite = new Cell(cells.right(), cells.bottom()).moved(MARGIN - 1, MARGIN - 1);
      Box roomy = corner.box().union(opposite.box());
      area = area == null ? roomy : area.union(roomy);
    }
    return Later.of(None.get());
  }

  /** Gives the picture the area's shape, and each cell whole pixels if there are enough. */
  private void aim(int side) {
    Box box = (area == null ? Box.of(-8, -8, 16, 16) : area).spanning(field);
    Geometry geometry = status.geometry();
    double across = geometry.width(box.width().doubleValue(), box.height().doubleValue());
    double down = geometry.height(box.height().doubleValue());
    double fitting = side / Math.max(across, down);
    double cell = fitting < 1 ? fitting : Math.min(LARGEST_CELL, Math.floor(fitting));
    camera =
        Camera.START
            .withGeometry(geometry, field)
            .onScreen((int) Math.ceil(cell * across), (int) Math.ceil(cell * down), 1)
            .fitted(box, 1, cell);
    canvas.setWidth(camera.width());
    canvas.setHeight(camera.height());
  }

  private Later<FilmFrame> paint() {
    return call(LifeProtocol.FILM_FRAME, PackedCamera.of(camera))
        .then(
            frame -> {
              StatusReport moment = StatusReport.blank();
              moment.generation = frame.generation;
              moment.rule = status.rule();
              moment.plainRule = status.report().plainRule;
              moment.states = status.report().states;
              moment.colours = status.report().colours;
              colouring.describeNext(new Status(moment));
              painter.load(frame.frame.unpack(), colouring);
              painter.paint(context, camera, field);
            });
  }

  private Int32Array pixels() {
    return new Int32Array(
        context.getImageData(0, 0, camera.width(), camera.height()).getData().getBuffer());
  }

  private <A extends JSObject, R extends JSObject> Later<R> call(
      Command<A, R> command, A arguments) {
    return cancelled ? Later.failed(CANCELLED) : life.call(command, arguments);
  }

  private static Box inView(Camera screen) {
    return screen.cellAt(0, 0).box().union(screen.cellAt(screen.width(), screen.height()).box());
  }

  @JSBody(params = "canvas", script = "return canvas.getContext('2d', {willReadFrequently: true});")
  private static native CanvasRenderingContext2D readableContext(HTMLCanvasElement canvas);

  @JSBody(
      params = "canvas",
      script =
          "return new Promise(function(resolve, reject) {"
              + " canvas.toBlob(function(png) { if (png) resolve(png); else reject(); }); });")
  private static native JSObject toPng(HTMLCanvasElement canvas);

  @JSBody(params = "bytes", script = "return new Blob([bytes], {type: 'image/gif'});")
  private static native JSObject gifBlob(JSObject bytes);
}
