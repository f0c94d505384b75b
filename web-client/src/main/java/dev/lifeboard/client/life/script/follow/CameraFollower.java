package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.PackedCamera;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.Playhead;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.Shot;
import dev.lifeboard.engine.script.Track;
import dev.lifeboard.engine.script.Waypoint;
import org.jspecify.annotations.Nullable;

/** Points the camera where a script says, until the reader moves it. */
final class CameraFollower {
  /** How quickly the camera closes in on a pattern that it keeps in view, as a rate a second. */
  private static final double FIT_RATE = 8;

  private final LifeLink life;
  private final Script script;
  private final Box frame;
  private boolean following;

  /** A saved view stays until play begins. */
  private boolean awaitingPlay;

  /** The cells when the script was taken up, at this generation, and as they were last heard of. */
  private @Nullable Box opening;

  private final double openedAt;
  private @Nullable Box cells;
  private double measuredAt = -1;
  private boolean measuring;

  /** Where the camera was left, so any other place is the reader's doing. */
  private String left = "";

  private @Nullable Shot shown;
  private double scale;
  private int starts;

  CameraFollower(LifeLink life, Script script, Box frame, boolean fresh) {
    this.life = life;
    this.script = script;
    this.frame = frame;
    openedAt = life.status().generation().doubleValue();
    following = script.hasView() && fresh && life.state().fitted;
    awaitingPlay = script.movesCamera();
  }

  boolean hasGivenWay() {
    return script.hasView() && !following;
  }

  void resume() {
    following = true;
    shown = null;
    left = "";
  }

  /** Goes to a point of interest, and stays there. */
  void visit(Waypoint place) {
    following = false;
    awaitingPlay = false;
    ScriptView view = view();
    look(view, place.shot().or(script.waypoints().get(0).shot()).or(fitted(view)));
  }

  Playhead.Moment moment(Playhead playhead) {
    Box posted = opening == null ? frame : opening;
    return playhead.moment(
        fitted(view()),
        posted.width().doubleValue(),
        posted.height().doubleValue(),
        Browser.prefersReducedMotion());
  }

  void follow(Playhead.Moment moment, double seconds) {
    Status status = life.status();
    ScriptView view = view();
    String now = view.camera().aim().json();
    if (status.report().starts != starts) {
      // A new start may have been brought into view by the page.
      starts = status.report().starts;
      shown = null;
    } else if (!left.isEmpty() && !now.equals(left) && !(awaitingPlay && view.scale() != scale)) {
      following = false;
      awaitingPlay = false;
    }
    left = now;
    following |= awaitingPlay && status.isPlaying();
    boolean fits = moment.waypoint().fits();
    if (opening == null || (following && fits)) {
      measure(status);
    }
    if (following && opening != null) {
      Shot wanted = fits && cells != null ? view.fitting(cells) : moment.shot();
      if (fits && shown != null && status.isPlaying() && !Browser.prefersReducedMotion()) {
        wanted = shown.towards(wanted, 1 - Math.exp(-FIT_RATE * seconds));
      }
      if (!wanted.equals(shown) || view.scale() != scale) {
        look(view, wanted);
      }
    }
    scale = view.scale();
  }

  private ScriptView view() {
    return new ScriptView(life.state().camera.unpack(), frame);
  }

  /** The view of the whole pattern, taken back to where a tracking camera began. */
  private Shot fitted(ScriptView view) {
    Shot whole = view.fitting(opening == null ? frame : opening);
    Track track = script.track();
    return new Shot(
        whole.x() - track.dx() * openedAt, whole.y() - track.dy() * openedAt, whole.zoom());
  }

  private void look(ScriptView view, Shot shot) {
    shown = shot;
    life.call(PageProtocol.LOOK, PackedCamera.of(view.cameraFor(shot)));
    left = view().camera().aim().json();
  }

  private void measure(Status status) {
    if (measuring || measuredAt == status.generation().doubleValue()) {
      return;
    }
    measuring = true;
    measuredAt = status.generation().doubleValue();
    life.call(LifeProtocol.DESCRIBE)
        .always(() -> measuring = false)
        .then(
            board -> {
              cells = board.bounds == null ? cells : board.bounds.unpack();
              if (opening == null) {
                opening =
                    life.field().isFinite() ? Box.of(life.field()) : cells == null ? frame : cells;
              }
            });
  }
}
