package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.classes.ClassStream;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.storage.Secrets;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLDocument;

/** Starts a class or joins one, and then connects the teacher's or the pupil's part to the page. */
public final class ClassroomFeature {
  /** In the teacher's link, what comes before the secret. */
  static final String KEY = "#key=";

  private static final int ACT_MILLIS = 200;

  private final ClassPage page;
  private final Attempt attempt = new Attempt();
  private final View panel = View.of("div");

  /** One strip is among the page's notices, and one above a lesson, which covers those. */
  private final List<View> strips =
      List.of(View.of("div.notice.class-strip"), View.of("div.class-strip"));

  private @Nullable Seat seat;
  private @Nullable Role role;
  private @Nullable ClassStream stream;
  private @Nullable Message reasonForLeaving;
  private boolean isNew;
  private int timer;

  private ClassroomFeature(FeatureScript script, FeatureHost host) {
    page = new ClassPage(host);
    HTMLDocument document = HTMLDocument.current();
    View entrance =
        Controls.section(
            "learn.class",
            Controls.hint("learn.class.hint"),
            Controls.row(
                Controls.button("learn.class.start", this::start),
                Controls.button("learn.class.join", this::join)),
            attempt.problemView());
    script.show(View.of("div", entrance.visible(() -> seat == null), panel));
    script.mount(page.dialogs.onRender(this::act), document.querySelector(".app"));
    script.mount(strips.get(0), document.querySelector(".side-column > .notices"));
    script.mount(strips.get(1).attr("aria-live", "polite"), page.learn.banner());
    strips.forEach(strip -> strip.visible(() -> role != null || reasonForLeaving != null));
    script.on("learn.class.start", this::start);
    script.on("learn.class.join", this::join);
    resume(Browser.parameter("class"));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Texts.include(ClassApi.MESSAGES);
    return new FeatureScript(host).start(script -> new ClassroomFeature(script, host));
  }

  /** Only a tab that was already a pupil's goes on unasked, since a computer may be shared. */
  private void resume(String code) {
    if (code.isEmpty()) {
      return;
    }
    boolean teaches = Browser.parameter("as").equals("teacher");
    String fragment = Location.current().getHash();
    Seat found = Seat.find(code, teaches);
    if (teaches && fragment.startsWith(KEY)) {
      found = new Seat(code, fragment.substring(KEY.length()), "");
      // The address may well be on the projector.
      dropFragment();
    }
    if (found != null && (teaches || found.isThisTabs())) {
      enter(found);
    } else if (teaches) {
      attempt.run(() -> Later.failed(Message.of("class.noKey", code)));
    } else {
      new JoinDialog(page, code, this::enter);
    }
  }

  private void start() {
    if (seat == null) {
      attempt.run(
          () ->
              Http.post(ClassApi.ROOT, Data.create(), Secrets.headers(Secrets.create()))
                  .map(ClassApi::accepted)
                  .then(
                      started -> {
                        Seat teachers = new Seat(started.text("code"), started.text("secret"), "");
                        teachers.take(started.text("expires"));
                        isNew = true;
                        enter(teachers);
                      }));
    }
  }

  private void join() {
    if (seat == null) {
      new JoinDialog(page, "", this::enter);
    }
  }

  private void enter(Seat taken) {
    seat = taken;
    reasonForLeaving = null;
    remember(taken);
    timer = Window.setInterval(Redraw::request, ACT_MILLIS);
  }

  private void act() {
    if (role != null) {
      role.act();
    } else if (seat != null && page.isReady()) {
      connect(seat);
    }
  }

  private void connect(Seat taken) {
    ClassApi api = new ClassApi(taken);
    Role part =
        taken.isTeacher()
            ? new Teacher(page, api, isNew, () -> leave(Message.of("class.ended")))
            : new Pupil(page, api, () -> leave(Message.of("class.removed")));
    boolean[] heard = {false};
    ClassStream line =
        new ClassStream(
            api,
            view -> {
              if (!heard[0]) {
                heard[0] = true;
                taken.take(view.text("expires"));
              }
              part.hear(view);
            },
            this::leave);
    role = part;
    stream = line;
    isNew = false;
    panel.add(part.panel());
    for (View strip : strips) {
      strip.clear().add(part.strip(), View.of("p.class-offline").say(() -> troubleOf(line)));
    }
    if (!taken.isTeacher()) {
      page.life.call(PageProtocol.CLOSE_SHEET);
    }
  }

  private static @Nullable Message troubleOf(ClassStream line) {
    Message trouble = line.trouble();
    return trouble == null || ClassApi.isFinal(trouble) ? trouble : Message.of("class.offline");
  }

  private void leave(Message why) {
    if (seat == null || role == null || stream == null) {
      return;
    }
    Window.clearInterval(timer);
    stream.close();
    role.end();
    seat.forget();
    seat = null;
    role = null;
    reasonForLeaving = why;
    remember(null);
    panel.clear();
    page.dialogs.clear();
    for (View strip : strips) {
      strip
          .clear()
          .add(
              View.of(
                  "div",
                  View.of("p").say(() -> why),
                  Controls.iconButton("ui.dismiss", "x", () -> reasonForLeaving = null)));
    }
  }

  /** Has a reload come back to this place, or to none. */
  private static void remember(@Nullable Seat seat) {
    Browser.setParameter("class", seat == null ? "" : seat.code());
    Browser.setParameter("as", seat != null && seat.isTeacher() ? "teacher" : "");
  }

  @JSBody(script = "history.replaceState(null, '', location.pathname + location.search);")
  private static native void dropFragment();
}
