package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.canvas.BoardPainter;
import dev.lifeboard.client.protocol.figure.FigureProtocol;
import dev.lifeboard.client.protocol.figure.FigureReport;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.engine.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.Blob;

/**
 * Plays a film's frames on a canvas for the browser's own recorder, which keeps real time. It is
 * paused while a frame is late or the tab is hidden, so the video's pace stays even.
 */
final class VideoRecorder {
  /** A loop is repeated until it lasts this long, as players do not loop by themselves. */
  private static final int SHORTEST_LOOP_SECONDS = 5;

  private static final int RETRY_MILLIS = 15;
  private static final Message FAILED = Message.of("export.noVideo");

  private final Channel worker;
  private final HTMLCanvasElement canvas = BoardPainter.newCanvas();
  private final CanvasRenderingContext2D context =
      (CanvasRenderingContext2D) canvas.getContext("2d");
  private final Later<Blob> video = new Later<>();
  private final int frames;
  private final double millis;
  private @Nullable ImageData next;
  private int shown;
  private double due;
  private int timer;

  /** For a film that the worker has begun. */
  VideoRecorder(Channel worker, FigureReport film) {
    this.worker = worker;
    canvas.setWidth(film.width);
    canvas.setHeight(film.height);
    frames = framesFor(film);
    millis = 1000.0 / film.rate;
  }

  static boolean isAvailable() {
    return !bestType().isEmpty();
  }

  static String extension() {
    return bestType().contains("mp4") ? "mp4" : "webm";
  }

  static int framesFor(FigureReport film) {
    return film.period == 0
        ? film.frames
        : film.frames * (int) Math.ceil((double) SHORTEST_LOOP_SECONDS * film.rate / film.frames);
  }

  Later<Blob> record() {
    Later<ImageData> first = new Later<>();
    video.otherwise(first::fail);
    first.then(frame -> begin());
    fetch().then(first::complete);
    return video.always(() -> Window.clearTimeout(timer));
  }

  /** From 0 to 1. */
  double progress() {
    return (double) shown / frames;
  }

  void cancel(Message why) {
    video.fail(why);
  }

  private void begin() {
    Recorder recorder =
        startRecorder(
            canvas, bestType(), made -> video.complete((Blob) made), failure -> video.fail(FAILED));
    if (recorder == null) {
      video.fail(FAILED);
      return;
    }
    video.otherwise(why -> stop(recorder));
    due = Performance.now();
    show(recorder);
  }

  private void show(Recorder recorder) {
    Redraw.request();
    ImageData frame = next;
    if (frame == null || Browser.isHidden()) {
      recorder.pause();
      due = Performance.now() + RETRY_MILLIS;
      timer = Window.setTimeout(() -> show(recorder), RETRY_MILLIS);
      return;
    }
    recorder.resume();
    context.putImageData(frame, 0, 0);
    due = Math.max(due, Performance.now() - millis / 2) + millis;
    if (++shown < frames) {
      fetch();
      timer = Window.setTimeout(() -> show(recorder), due - Performance.now());
    } else {
      // A frame lasts until the next, so the last is drawn once more.
      timer = Window.setTimeout(() -> end(recorder, frame), millis - RETRY_MILLIS);
    }
  }

  private void end(Recorder recorder, ImageData last) {
    context.putImageData(last, 0, 0);
    timer = Window.setTimeout(() -> stop(recorder), 8 * RETRY_MILLIS);
  }

  private Later<ImageData> fetch() {
    next = null;
    return worker
        .call(FigureProtocol.NEXT_FRAME)
        .then(frame -> next = frame)
        .otherwise(video::fail);
  }

  private interface Recorder extends JSObject {
    void pause();

    void resume();
  }

  /**
   * MP4 with H.264 plays nearly everywhere, and the others are for browsers that cannot write it.
   */
  @JSBody(
      script =
          "return self.MediaRecorder && HTMLCanvasElement.prototype.captureStream &&"
              + " ['video/mp4;codecs=avc1', 'video/webm;codecs=vp9', 'video/webm', 'video/mp4']"
              + ".find(function (type) { return MediaRecorder.isTypeSupported(type); }) || '';")
  private static native String bestType();

  @JSBody(
      params = {"canvas", "type", "done", "failed"},
      script =
          "try { var recorder = new MediaRecorder(canvas.captureStream(),"
              + " {mimeType: type, videoBitsPerSecond: 12e6});"
              + " recorder.ondataavailable = function (event) {"
              + " if (event.data.size) done(event.data); else failed(event); };"
              + " recorder.onerror = failed; recorder.start(); return recorder;"
              + " } catch (failure) { return null; }")
  private static native @Nullable Recorder startRecorder(
      HTMLCanvasElement canvas, String type, Callback done, Callback failed);

  @JSBody(
      params = "recorder",
      script =
          "if (recorder.state !== 'inactive') recorder.stop();"
              + " recorder.stream.getTracks().forEach(function (track) { track.stop(); });")
  private static native void stop(Recorder recorder);
}
