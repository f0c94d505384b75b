package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.life.TypedText;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Keeps this screen on a {@link Leader}'s: it opens their start, and steps to where they are. */
final class Follower {
  private static final int REAPPLY_MILLIS = 1500;
  private static final int CLOSEST_ZOOM = 64;

  private final ClassPage page;
  private final LifeLink life;
  private final ClassApi api;
  private final OwnBoard own;
  private final RequestPacer requests = new RequestPacer();

  /** The path of the leader's start, or empty while nobody is followed. */
  private String source = "";

  private double opened;
  private String lessonId = "";
  private Run applied = Run.NONE;
  private double appliedAt;
  private String look = "";

  private @Nullable Message problem;

  Follower(ClassPage page, ClassApi api, OwnBoard own) {
    this.page = page;
    this.life = page.life;
    this.api = api;
    this.own = own;
  }

  /** Whether the leader's board is on screen. */
  boolean isShowing() {
    return opened > 0;
  }

  /** Whether the leader has a start that is not yet open here. */
  boolean isBehind(Run run) {
    return opened < run.start();
  }

  boolean isBusy() {
    return requests.isBusy();
  }

  @Nullable Message problem() {
    return problem;
  }

  /** Does whatever brings the screen closer. Call it often. */
  void follow(String path, Run run) {
    if (!path.equals(source)) {
      source = path;
      opened = 0;
      page.lock.set(true);
    }
    if (!requests.isReady() || run.start() == 0) {
      return;
    }
    if (isBehind(run) || isDisturbed()) {
      open(run.start());
    } else if (opened == run.start() && lessonId.isEmpty()) {
      runBoard(run);
    } else if (opened == run.start()) {
      turnLesson(run);
    }
  }

  /** Gives the screen back, paused where it is. */
  void release() {
    if (!source.isEmpty()) {
      if (isShowing()) {
        life.call(LifeProtocol.PAUSE);
      }
      source = "";
      opened = 0;
      applied = Run.NONE;
      problem = null;
      page.lock.set(false);
      holdLesson("");
    }
  }

  private boolean isDisturbed() {
    LessonReport lesson = page.learn.lesson();
    return lesson == null ? !lessonId.isEmpty() || !own.isForeign() : !lesson.id.equals(lessonId);
  }

  private void open(double wanted) {
    String asked = source;
    requests
        .track(
            api.get(asked + "?number=" + (int) wanted)
                .chain(
                    start ->
                        asked.equals(source)
                            ? own.show(start.child("document")).map(shown -> start.number("number"))
                            : Later.of(0.0)))
        .then(
            number -> {
              if (asked.equals(source)) {
                LessonReport lesson = page.learn.lesson();
                holdLesson(lesson == null ? "" : lesson.id);
                opened = number;
                applied = Run.NONE;
                look = "";
                problem = null;
              }
            })
        .otherwise(why -> problem = source.isEmpty() ? null : why);
  }

  private void holdLesson(String id) {
    if (id.isEmpty() != lessonId.isEmpty()) {
      life.set(LessonProtocol.FOLLOW, !id.isEmpty());
    }
    lessonId = id;
  }

  private void turnLesson(Run run) {
    LessonReport lesson = Objects.requireNonNull(page.learn.lesson());
    if (!run.equals(applied)) {
      boolean turns = lesson.step != run.step();
      applied = run;
      if (turns) {
        life.call(LessonProtocol.GO_TO, JSNumber.valueOf(run.step()));
      }
      if (run.generation().signum() > 0 || (!turns && lesson.generation > 0)) {
        life.call(LessonProtocol.SEEK, JSNumber.valueOf(Math.max(0, run.generation().intValue())));
      }
    }
  }

  private void runBoard(Run run) {
    // A script in the board's comments may have set it playing.
    boolean strays = !run.playing() && life.status().isPlaying();
    if (run.equals(applied) && (!strays || Performance.now() < appliedAt + REAPPLY_MILLIS)) {
      return;
    }
    if (!run.speed().isEmpty() && !run.speed().equals(applied.speed())) {
      life.call(LifeProtocol.TYPE, TypedText.of(Input.SPEED, run.speed()));
    }
    applied = run;
    appliedAt = Performance.now();
    lookAt(run);
    Status status = life.status();
    if (run.generation().signum() < 0) {
      return;
    }
    if (run.isPaced() && run.isNear(status.generation())) {
      play(run);
    } else {
      life.call(LifeProtocol.PAUSE);
      life.call(LifeProtocol.GO_TO, JSString.valueOf(run.generation().toString()))
          .then(arrived -> play(run));
    }
  }

  private void play(Run run) {
    if (run.isPaced() && run.equals(applied) && !life.status().isPlaying()) {
      life.set(LifeProtocol.PLAY, false);
    }
  }

  private void lookAt(Run run) {
    if (!run.look().equals(look)) {
      look = run.look();
      Box box = run.box();
      if (box == null) {
        life.call(LifeProtocol.FIT);
      } else {
        Camera camera = life.state().camera.unpack().fitted(box, 1, CLOSEST_ZOOM);
        life.call(PageProtocol.LOOK, PackedCamera.of(camera));
      }
    }
  }
}
