package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.life.FrameReport;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.rule.Geometry;
import org.teavm.jso.browser.Performance;

/**
 * Sends the pupil's tile of the teacher's wall when it changes, and now and then if it does not.
 */
final class ScreenReporter {
  /** A pupil who has been silent for twice this long is away. */
  static final int STILL_HERE_MILLIS = 15_000;

  private static final int REST_MILLIS = 2000;

  private final ClassPage page;
  private final ClassApi api;
  private final LessonProgress lessons;
  private Data run = Data.create();
  private String sent = "";
  private double sentAt = -STILL_HERE_MILLIS;
  private double lookAt;
  private boolean busy;

  ScreenReporter(ClassPage page, ClassApi api, LessonProgress lessons) {
    this.lessons = lessons;
    this.page = page;
    this.api = api;
  }

  /** Call it often, saying whether the pupil is on the projector. */
  void report(boolean projected) {
    run = projected ? run : Data.create();
    double now = Performance.now();
    if (busy || now < lookAt) {
      return;
    }
    Data screen = screen();
    boolean due =
        !screen.json().equals(sent) || (now - sentAt >= STILL_HERE_MILLIS && !Browser.isHidden());
    lookAt = now + (due && screen.has("picture") ? REST_MILLIS : REST_MILLIS / 4);
    if (due) {
      send(screen);
    }
  }

  /** Sends it at once, with how far the board has run. */
  Later<Data> lead(Data reached) {
    run = reached;
    return send(screen());
  }

  private Later<Data> send(Data screen) {
    busy = true;
    sentAt = Performance.now();
    return api.put("/screen", screen).always(() -> busy = false).then(done -> sent = screen.json());
  }

  private Data screen() {
    Data screen = Data.create().put("run", run).put("progress", lessons.latest());
    LessonReport lesson = page.learn.lesson();
    if (lesson != null) {

      return screen
          .put("step", lesson.step + 1)
          .put("picture", WallPicture.of(lesson.picture.unpack(), lesson.marks.unpack()));
    }
    FrameReport frame = page.frame();
    return frame == null
        ? screen
        : screen
            .put(
                "picture",
                WallPicture.of(
                    frame.frame.unpack(), Ordinals.in(Geometry.values(), frame.status.geometry)))
            .put("generation", Excerpt.of(frame.status.generation.digits()))
            .put("population", Excerpt.of(frame.status.population.digits()));
  }
}
