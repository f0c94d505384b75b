package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Does the teacher's part: sends, leads, projects a pupil, and holds the class's controls. */
final class Teacher implements Role {

  private static final int WALL_MILLIS = 500;
  private static final String LEADING = "leading";

  final ClassPage page;
  final ClassApi api;
  final Attempt attempt = new Attempt();
  private final OwnBoard own;
  private final RequestPacer wallRequests = new RequestPacer();
  private final Leader leader;
  private final Follower follower;
  private final TeacherControls controls;
  private final Map<Integer, Screen> screens = new HashMap<>();
  private Data view = Data.create();
  private double wallVersion = -1;

  /** Whether following was turned on in this browser. A second device only watches. */
  private boolean leading;

  /** What a pupil's screen last showed, and when by this page's clock. */
  record Screen(Data shown, double at) {}

  Teacher(ClassPage page, ClassApi api, boolean isNew, Runnable ended) {
    this.page = page;
    this.api = api;
    leading = api.seat().kept(LEADING).flag("here");
    own = new OwnBoard(page, api.seat());
    leader = new Leader(page, api, run -> api.patch(Data.create().put("run", run)));
    follower = new Follower(page, api, own);
    controls = new TeacherControls(this, isNew, ended);
  }

  @Override
  public void hear(Data now) {
    if (view.flag("follow") && !now.flag("follow")) {
      setLeading(false);
    }
    view = now;
  }

  @Override
  public void act() {
    Data projected = projected();
    if (projected != null || controls.isWallOpen()) {
      readWall();
    }
    if (projected != null) {
      follower.follow(
          pathOf(projected) + "/documents/lead",
          Leader.runOf(screenOf(projected).shown().child("run")));
    } else if (!follower.isBusy()) {
      boolean wasProjecting = follower.isShowing();
      follower.release();
      if (wasProjecting && own.isAside()) {
        own.restore();
      }
    }
    own.check();
    // Of two tabs of the teacher's, the one in sight leads.
    leader.lead(
        isOn("follow") && leading && (!Browser.isHidden() || leader.isPlaying()),
        view.child("documents"));
  }

  @Override
  public void end() {
    follower.release();
  }

  @Override
  public View panel() {
    return controls.panel();
  }

  @Override
  public View strip() {
    return controls.strip();
  }

  Data view() {
    return view;
  }

  List<Data> pupils() {
    return view.children("pupils");
  }

  Screen screenOf(Data pupil) {
    return screens.getOrDefault(pupil.integer("id"), new Screen(Data.create(), Performance.now()));
  }

  /** The pupil who is on the projector. */
  @Nullable Data projected() {
    for (Data pupil : view.number("projected") == 0 ? List.<Data>of() : pupils()) {
      if (pupil.number("id") == view.number("projected")) {
        return pupil;
      }
    }
    return null;
  }

  boolean isProjectorWaiting() {
    return !follower.isShowing();
  }

  @Nullable Message problem() {
    return leader.problem() == null ? follower.problem() : leader.problem();
  }

  boolean isOn(String control) {
    return view.flag(control);
  }

  /** An old run is dropped, so that nobody follows it before the new one comes. */
  Later<Data> follow(boolean on) {
    return api.patch(Data.create().put("follow", on).put("run", Data.create()))
        .then(done -> setLeading(on));
  }

  Later<Data> project(int pupil) {
    screens.values().forEach(screen -> screen.shown().put("run", Data.create()));
    return api.patch(Data.create().put("projected", pupil));
  }

  /** While the screens follow, a lesson must be on the teacher's to reach them. */
  Later<Data> send(Data document) {
    boolean shows = isOn("follow") && document.has("lesson") && page.learn.lesson() == null;
    return api.put("/documents/sent", document)
        .chain(sent -> shows ? own.show(document).map(shown -> sent) : Later.of(sent));
  }

  /** Opens the last board that a pupil handed in. */
  Later<None> openWork(Data pupil) {
    return api.get(pathOf(pupil) + "/documents/work")
        .chain(work -> own.show(work.child("document").child("board")));
  }

  OwnBoard own() {
    return own;
  }

  static String pathOf(Data pupil) {
    return "/pupils/" + pupil.integer("id");
  }

  private void setLeading(boolean here) {
    leading = here;
    api.seat().keep(LEADING, Data.create().put("here", here));
  }

  private void readWall() {
    if (!wallRequests.isReady() || view.number("version") <= wallVersion) {
      return;
    }
    wallRequests
        .track(api.get("/wall?since=" + (int) Math.max(0, wallVersion)))
        .then(
            wall -> {
              wallVersion = wall.number("version");
              wallRequests.pause(projected() == null ? WALL_MILLIS : 0);
              for (Data each : wall.children("screens")) {
                double at = Performance.now() - 1000 * each.number("age");
                screens.put(each.integer("pupil"), new Screen(each.child("screen"), at));
              }
            });
  }
}
