package dev.lifeboard.client.life.export;

import static java.util.Objects.requireNonNull;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.figure.FigureProtocol;
import dev.lifeboard.client.protocol.figure.FigureReport;
import dev.lifeboard.client.protocol.figure.FigureRequest;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.file.Blob;

/** The part of Export that draws: it previews each choice, and makes the file, in a worker. */
final class PictureExport {
  private static final Message CANCELLED = Message.of("export.cancelled");

  /** A preview waits this long for more typing. */
  private static final int PREVIEW_DELAY_MILLIS = 200;

  private final LifeLink life;
  private final Supplier<String> format;
  private final PictureChoices choices;
  private double progress;
  private final LazyWorker worker =
      new LazyWorker(
          "analysis-worker", FigureProtocol.PROGRESS, share -> progress = share.doubleValue());

  /** What the worker is doing, which fails at once if it is cancelled. */
  private @Nullable Later<FigureReport> job;

  private @Nullable VideoRecorder recorder;
  private @Nullable FigureReport previewed;
  private @Nullable String previewAddress;
  private @Nullable Message problem;
  private boolean outdated;
  private int timer;

  PictureExport(LifeLink life, Supplier<String> format) {
    this.life = life;
    this.format = format;
    choices = new PictureChoices(life, format);
  }

  static List<String> formats() {
    List<String> formats = new ArrayList<>();
    for (FigureFormat each : FigureFormat.values()) {
      if (each != FigureFormat.VIDEO || VideoRecorder.isAvailable()) {
        formats.add(each.id());
      }
    }
    return formats;
  }

  boolean isChosen() {
    return FigureFormat.withId(format.get()) != null;
  }

  String extension() {
    return isVideo() ? VideoRecorder.extension() : format.get();
  }

  /** Why the preview failed, which is why the file would. */
  @Nullable Message problem() {
    return isChosen() ? problem : null;
  }

  /** From 0 to 1. */
  double progress() {
    return recorder != null ? recorder.progress() : progress;
  }

  /** For a dialog that is opening on another board. */
  void reset() {
    choices.reset();
    show(null);
  }

  /** The listener hears each choice, before its preview is asked for. */
  View view(Runnable onChoice) {
    View picture =
        View.of("img")
            .attr("src", () -> previewAddress)
            .attr("alt", () -> Texts.of("export.preview"))
            .visible(() -> previewAddress != null);
    View preview =
        View.of(
                "div.preview",
                picture,
                Controls.progress("export.previewing", () -> progress)
                    .visible(() -> outdated && problem == null))
            .state("aria-busy", () -> outdated);
    return View.of(
            "div.stack.picture", preview, View.of("p.hint.facts").say(this::facts), choices.view())
        .visible(this::isChosen)
        .watch(
            () -> format.get() + choices.changes(),
            changed -> {
              onChoice.run();
              previewSoon();
            });
  }

  Later<Blob> make() {
    if (!isVideo()) {
      return ask(FigureProtocol.MAKE).map(made -> requireNonNull(made.file)).always(this::catchUp);
    }
    return ask(FigureProtocol.BEGIN_VIDEO)
        .chain(
            film -> {
              recorder = new VideoRecorder(worker.link(), film);
              return recorder.record();
            })
        .always(() -> recorder = null)
        .always(this::catchUp);
  }

  void cancel() {
    Window.clearTimeout(timer);
    Later<FigureReport> unfinished = job;
    job = null;
    if (unfinished != null) {
      unfinished.fail(CANCELLED);
      worker.stop();
    }
    if (recorder != null) {
      recorder.cancel(CANCELLED);
    }
  }

  /** For a dialog that has closed. */
  void close() {
    outdated = false;
    cancel();
    worker.stop();
    show(null);
  }

  private boolean isVideo() {
    return format.get().equals(FigureFormat.VIDEO.id());
  }

  /** Making the file has taken the place of a preview. */
  private void catchUp() {
    if (outdated) {
      timer = Window.setTimeout(this::previewSoon, 0);
    }
  }

  private void previewSoon() {
    cancel();
    outdated = isChosen();
    progress = 0;
    problem = null;
    if (outdated) {
      timer = Window.setTimeout(this::preview, previewed == null ? 0 : PREVIEW_DELAY_MILLIS);
    }
  }

  private void preview() {
    ask(FigureProtocol.PREVIEW)
        .then(
            report -> {
              outdated = false;
              show(report);
            })
        .otherwise(why -> problem = why.key().equals(CANCELLED.key()) ? null : why);
  }

  private void show(@Nullable FigureReport report) {
    if (previewAddress != null) {
      Browser.revokeObjectUrl(previewAddress);
    }
    previewed = report;
    previewAddress = report == null ? null : Browser.createObjectUrl(requireNonNull(report.file));
  }

  private Later<FigureReport> ask(Command<FigureRequest, FigureReport> command) {
    cancel();
    Later<FigureReport> answer = new Later<>();
    job = answer;
    progress = 0;
    answer.always(() -> job = answer.equals(job) ? null : job);
    life.call(LifeProtocol.BOARD)
        .chain(
            board ->
                answer.equals(job)
                    ? worker.link().call(command, choices.request(board.file))
                    : answer)
        .then(answer::complete)
        .otherwise(
            why ->
                answer.fail(
                    why.key().equals("worker.stopped") ? Message.of("export.noPicture") : why));
    return answer;
  }

  private @Nullable Message facts() {
    FigureReport report = previewed;
    if (report == null || outdated) {
      return null;
    }
    Message size = Message.of("export.facts.size", report.width, report.height);
    if (report.frames == 0) {
      return report.shrunken ? Message.of("export.facts.shrunken", size) : size;
    }
    String kind = report.period > 0 ? "loop" : choices.asksForPeriod() ? "noPeriod" : "run";
    Message length =
        isVideo()
            ? Message.of(
                "export.facts.seconds",
                (VideoRecorder.framesFor(report) + report.rate - 1) / report.rate)
            : Message.of(
                report.frames == 1 ? "export.facts.frame" : "export.facts.frames", report.frames);
    Message facts = Message.of("export.facts." + kind, size, length, report.period);
    return report.ignoresEdges ? Message.of("export.facts.ignoresEdges", facts) : facts;
  }
}
