package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.canvas.Viewport;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.life.PageState;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/**
 * Lets others follow this screen. It sends the board whenever that is changed by anything but
 * running, and otherwise only says how far it has run.
 */
final class Leader {

  private static final int BETWEEN_STARTS_MILLIS = 150;

  private final ClassPage page;
  private final ClassApi api;
  private final RequestPacer requests = new RequestPacer();
  private final Function<Data, Later<?>> publish;

  /** Tells the start that was last sent from any other. */
  private String startKey = "";

  private double start;
  private Run sent = Run.NONE;
  private double sentAt;
  private double startAllowedAt;

  private @Nullable Message problem;

  Leader(ClassPage page, ClassApi api, Function<Data, Later<?>> publish) {
    this.page = page;
    this.api = api;
    this.publish = publish;
  }

  static Data dataOf(Run run) {
    return Data.create()
        .put("start", run.start())
        .put("generation", run.generation())
        .put("playing", run.playing())
        .put("speed", run.speed())
        .put("look", run.look())
        .put("step", run.step());
  }

  static Run runOf(Data run) {
    return new Run(
        run.number("start"),
        run.big("generation"),
        run.flag("playing"),
        run.text("speed"),
        run.text("look"),
        run.integer("step"));
  }

  /** Why the others cannot follow, such as a board that is too large. */
  @Nullable Message problem() {
    return problem;
  }

  /** Whether the others were last told to play. */
  boolean isPlaying() {
    return sent.playing();
  }

  /** Sends whatever is due. Call it often, with the numbers of the leader's stored documents. */
  void lead(boolean followed, Data documents) {
    double now = Performance.now();
    if (!followed) {
      startKey = "";
      problem = null;
    } else if (requests.isReady()) {
      Run run = run();
      // A new start's run goes first, or drawing without a rest would keep it from ever going.
      if (!startKey.isEmpty() && start != sent.start() && !key().equals(startKey)) {
        sendRun(
            new Run(start, BigInteger.ONE.negate(), false, run.speed(), run.look(), run.step()));
      } else if (!key().equals(startKey)) {
        if (now >= startAllowedAt) {
          sendStart();
        }
      } else if (run.isDue(sent, now - sentAt)) {
        // Another tab or device of the same person may have sent a start since.
        if (start > 0 && documents.number("lead") > start) {
          sendStart();
        } else {
          sendRun(run);
        }
      }
    }
  }

  /** A teacher leads through a lesson, while a pupil shows only what they have made of a step. */
  private boolean leadsLessons() {
    return api.seat().isTeacher();
  }

  private String key() {
    LessonReport lesson = page.learn.lesson();
    if (lesson == null) {
      return "board " + page.life.status().changes();
    }
    return leadsLessons() ? lesson.id : lesson.step + " " + lesson.pattern;
  }

  private Run run() {
    LessonReport lesson = page.learn.lesson();
    if (lesson != null) {
      String look = Run.lookAt(lesson.view.unpack());
      return new Run(start, BigInteger.valueOf(lesson.generation), false, "", look, lesson.step);
    }
    Status status = page.life.status();
    // A hidden tab's board waits, though it says that it plays.
    boolean playing = status.isPlaying() && !Browser.isHidden();
    return new Run(start, status.generation(), playing, status.input(Input.SPEED), look(), 0);
  }

  private String look() {
    PageState state = page.life.state();
    if (state.fitted) {
      return "";
    }
    Viewport seen = state.camera.unpack().viewport();
    return Run.lookAt(
        new Box(
            seen.x(),
            seen.y(),
            BigInteger.valueOf(seen.columns()).shiftLeft(seen.shrink()),
            BigInteger.valueOf(seen.rows()).shiftLeft(seen.shrink())));
  }

  private void sendStart() {
    String key = key();
    startAllowedAt = Performance.now() + BETWEEN_STARTS_MILLIS;
    requests.track(
        (leadsLessons() ? page.boardOrLesson() : page.board())
            .chain(document -> api.put("/documents/lead", document))
            .then(
                stored -> {
                  startKey = key;
                  start = stored.number("number");
                  problem = null;
                })
            .otherwise(
                why -> {
                  if (ClassApi.isFinal(why)) {
                    startKey = key;
                    start = 0;
                    problem = why;
                  }
                }));
  }

  private void sendRun(Run run) {
    sentAt = Performance.now();
    requests.track(publish.apply(dataOf(run)).then(done -> sent = run));
  }
}
