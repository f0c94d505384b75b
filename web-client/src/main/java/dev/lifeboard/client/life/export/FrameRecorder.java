package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.life.board.AgeColouring;
import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.worker.Wire;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.typedarrays.Int32Array;

/** Makes one picture or animation of the board, painted just as the page paints it. */
final class FrameRecorder {
  private static final Message CANCELLED = Message.of("export.cancelled");
  private static final int STILL_SIDE = 2048;
  private static final int MOVING_SIDE = 800;
  private static final int LARGEST_CELL = 32;

  /** The cells of room around a pattern on the plane. */
  private static final int MARGIN = 2;

  private final LifeContext life;
  private final Topology field;
  private final AgeColouring colouring = new AgeColouring();
  private final BoardPainter painter = new BoardPainter();
  private final HTMLCanvasElement canvas =
      (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
  private final CanvasRenderingContext2D context = readableContext(canvas);
  private final int frames;
  private final BigInteger step;
  private final int passes;
  private @Nullable Box area;
  private Camera camera = Camera.START;
  private int framesDone;
  private boolean cancelled;

  /** It shows what is in view now, or else the whole field or all that the run will reach. */
  FrameRecorder(LifeContext life, boolean ofView, int frames, BigInteger step) {
    this.life = life;
    this.field = life.status().field();
    this.frames = frames;
    this.step = step;
    colouring.setAgeing(frames > 1 && life.board().coloursByAge());
    area = ofView ? inView(life.canvas().camera()) : field.isFinite() ? Box.of(field) : null;
    passes = area == null ? 2 : 1;
  }

  Later<JSObject> png() {
    return shoot(STILL_SIDE, () -> Later.of(Data.create()), () -> Later.of(Data.create()))
        .chain(shot -> Later.from(toPng(canvas), Message.of("export.noPicture")));
  }

  Later<JSObject> gif(double framesASecond) {
    int hundredths = (int) Math.rint(100 / framesASecond);
    return shoot(
            MOVING_SIDE,
            () -> life.files().call("gif.begin", camera.toData()),
            () -> life.files().call("gif.frame", pixels().put("hundredths", hundredths)))
        .chain(shot -> life.files().call("gif.finish", Data.create()))
        .map(gif -> gifBlob(gif.get("bytes")));
  }

  /** From 0 to 1. */
  double progress() {
    return (double) framesDone / (passes * frames);
  }

  void cancel() {
    cancelled = true;
  }

  private Later<Data> shoot(int side, Supplier<Later<Data>> begin, Supplier<Later<Data>> keep) {
    return call("film.begin", Data.create())
        .chain(begun -> area == null ? eachFrame(this::survey) : Later.of(begun))
        .chain(
            surveyed -> {
              aim(side);
              return begin.get();
            })
        .chain(ready -> eachFrame(reached -> paint().chain(painted -> keep.get())))
        .always(() -> life.simulation().link().call("film.end"));
  }

  /** Runs from the first frame to the last, doing something at each. */
  private Later<Data> eachFrame(Function<Data, Later<Data>> action) {
    Later<Data> ended = new Later<>();
    call("film.rewind", Data.create())
        .then(rewound -> next(frames, BigInteger.ZERO, action, ended))
        .otherwise(ended::fail);
    return ended;
  }

  private void next(
      int framesLeft, BigInteger due, Function<Data, Later<Data>> action, Later<Data> ended) {
    if (framesLeft == 0) {
      ended.complete(Data.create());
      return;
    }
    call("film.advance", Data.create().put("generations", due))
        .otherwise(ended::fail)
        .then(
            reached -> {
              if (reached.big("left").signum() > 0) {
                next(framesLeft, reached.big("left"), action, ended);
              } else {
                framesDone++;
                action
                    .apply(reached)
                    .then(done -> next(framesLeft - 1, step, action, ended))
                    .otherwise(ended::fail);
              }
            });
  }

  private Later<Data> survey(Data reached) {
    if (reached.has("bounds")) {
      Box cells = Wire.box(reached.child("bounds"));
      Cell corner = new Cell(cells.x(), cells.y()).moved(-MARGIN, -MARGIN);
      Cell opposite = new Cell(cells.right(), cells.bottom()).moved(MARGIN - 1, MARGIN - 1);
      Box roomy = corner.box().union(opposite.box());
      area = area == null ? roomy : area.union(roomy);
    }
    return Later.of(reached);
  }

  /** Gives the picture the area's shape, and each cell whole pixels if there are enough. */
  private void aim(int side) {
    Box box = area == null ? Box.of(-8, -8, 16, 16) : area;
    double fitting = side / box.width().max(box.height()).doubleValue();
    double cell = fitting < 1 ? fitting : Math.min(LARGEST_CELL, Math.floor(fitting));
    int width = (int) Math.ceil(cell * box.width().doubleValue());
    int height = (int) Math.ceil(cell * box.height().doubleValue());
    camera = Camera.START.onScreen(width, height, 1).fitted(box, 1, cell);
    canvas.setWidth(camera.width());
    canvas.setHeight(camera.height());
  }

  private Later<Data> paint() {
    return call("film.frame", camera.toData())
        .then(
            frame -> {
              colouring.describeNext(new Status(frame));
              painter.load(Frame.from(frame), colouring);
              painter.paint(context, camera, field);
            });
  }

  private Data pixels() {
    Int32Array pixels =
        new Int32Array(
            context.getImageData(0, 0, camera.width(), camera.height()).getData().getBuffer());
    return Data.create().put("pixels", pixels);
  }

  private Later<Data> call(String command, Data arguments) {
    return cancelled ? Later.failed(CANCELLED) : life.simulation().link().call(command, arguments);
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
