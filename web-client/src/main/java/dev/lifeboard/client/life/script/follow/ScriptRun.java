package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.canvas.Overlay;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.bridge.ScriptView;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.Playhead;
import dev.lifeboard.engine.script.Script;
import dev.lifeboard.engine.script.Waypoint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** One script while it is being followed. */
final class ScriptRun implements Overlay {
  final Script script;
  final CameraFollower camera;
  private final LifeLink life;
  private final Box frame;
  private final Director director;
  private final BoardLook look;
  private String caption = "";
  private @Nullable Waypoint visited;

  /** It is fresh if its file was just opened, and only then sets the opening view and speed. */
  ScriptRun(LifeLink life, Script script, Box frame, boolean fresh) {
    this.life = life;
    this.script = script;
    this.frame = frame;
    director = new Director(life, script, fresh);
    camera = new CameraFollower(life, script, frame, fresh);
    look = new BoardLook(script.look());
    Colours.choose(look.colours);
    life.call(PageProtocol.RECOLOUR, look.colours);
  }

  /** Acts on the board as it is now, this many seconds after the last call. */
  void advance(double seconds) {
    director.advance(seconds);
    Playhead.Moment moment = camera.moment(director.playhead);
    camera.follow(moment, seconds);
    caption = moment.caption();
  }

  String caption() {
    return visited == null ? caption : visited.caption();
  }

  void visit(Waypoint place) {
    visited = place;
    camera.visit(place);
  }

  void resume() {
    visited = null;
    camera.resume();
  }

  @Override
  public void draw(CanvasRenderingContext2D context, Camera screen) {
    ScriptView view = new ScriptView(screen, frame);
    look.drawGrid(context, screen, life.field(), view.scale());
    new MarkPainter(context, view, life.status(), script.track()).paint(script.marks());
  }
}
