package dev.lifeboard.client.life.script.follow;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedMetadata;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.script.Script;
import java.util.LinkedHashSet;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Takes up the script of each pattern that is opened, and shows its captions and its controls. */
public final class ScriptFollower {
  private static final Script NONE = Script.of(List.of());
  private static final Box NO_FRAME = Box.of(0, 0, 0, 0);

  /** A longer gap between frames means that the page was hidden. */
  private static final double LONGEST_TICK_SECONDS = 0.25;

  private final LifeLink life;
  private final View places = View.of("select").label("script.places");
  private Script script = NONE;
  private Box frame = NO_FRAME;
  private ScriptRun run;

  /** The number of the latest words that were taken up, which Undo may bring back. */
  private int newest;

  private boolean on = true;
  private boolean ticking;

  public ScriptFollower(LifeLink life) {
    this.life = life;
    run = new ScriptRun(life, NONE, frame, false);
    life.addOverlay((context, camera) -> run.draw(context, camera));
    HTMLSelectElement chosen = (HTMLSelectElement) places.element();
    places.on("change", event -> run.visit(script.places().get(chosen.getSelectedIndex() - 1)));
  }

  /**
   * What lies over the board, whose renders also drive the script. Without a panel, it is the only
   * place to say that a run differs.
   */
  public View stage(boolean hasPanel) {
    View controls =
        View.of(
            "div.script-controls",
            places.visible(() -> !run.script.places().isEmpty()),
            Controls.button("script.resume", "locate-fixed", () -> run.resume())
                .visible(() -> run.camera.hasGivenWay() && run.script.movesCamera()));
    View stage =
        View.of(
            "div.script-stage",
            View.of("p.script-caption")
                .text(() -> run.caption())
                .visible(() -> !run.caption().isEmpty()),
            View.of("p.script-caption.hint")
                .say("script.differs")
                .visible(() -> !hasPanel && script.changesCells()),
            controls);
    return stage.watch(() -> life.status().report().metadata, this::fetch).onRender(this::advance);
  }

  public View panel() {
    return View.of(
        "div.script-panel",
        Controls.toggle("script.follow", () -> on, this::turn),
        View.of("p.hint").say("script.differs").visible(() -> script.changesCells()),
        Controls.button("script.view", () -> run.resume()).visible(() -> run.camera.hasGivenWay()),
        Controls.fold(
                "script.unfollowed",
                View.of("p.hint.script-unfollowed")
                    .text(() -> String.join(", ", new LinkedHashSet<>(script.unfollowed()))))
            .visible(() -> !script.unfollowed().isEmpty()));
  }

  private void fetch(int number) {
    StatusReport status = life.status().report();
    boolean fresh = status.fresh && number > newest;
    newest = Math.max(newest, number);
    if (fresh || !status.scripted) {
      run = new ScriptRun(life, NONE, frame, false);
    }
    life.call(LifeProtocol.METADATA)
        .then(
            words -> {
              if (number == life.status().report().metadata) {
                take(words, fresh);
              }
            });
  }

  private void take(PackedMetadata words, boolean fresh) {
    script = words.scriptFrame == null ? NONE : Script.of(words.comments());
    frame = words.scriptFrame == null ? NO_FRAME : words.scriptFrame.unpack();
    on |= fresh;
    run = new ScriptRun(life, on ? script : NONE, frame, fresh);
    run.advance(0);
    places
        .clear()
        .add(View.of("option").say("script.places").attr("disabled", "").attr("selected", ""));
    for (int at = 0; at < script.places().size(); at++) {
      places.add(
          View.of("option").text((at + 1) + " " + Excerpt.of(script.places().get(at).caption())));
    }
    Origin origin = Ordinals.in(Origin.values(), life.status().report().origin);
    // What a program loads opens paused.
    if (fresh
        && script.autostart()
        && origin != Origin.PATTERN
        && !Browser.prefersReducedMotion()) {
      int number = life.status().report().metadata;
      whenSeen(
          life.board(),
          seen -> {
            if (number == life.status().report().metadata && life.status().isPaused()) {
              Director.play(life);
            }
          });
    }
  }

  private void turn(boolean wanted) {
    on = wanted;
    run = new ScriptRun(life, on ? script : NONE, frame, false);
    if (run.camera.hasGivenWay()) {
      run.resume();
    }
  }

  /** Time passes only between the screen's frames, so a render never sets off another. */
  private void advance() {
    run.advance(0);
    if (!ticking
        && life.status().isPlaying()
        && (run.script.isTimed() || run.script.movesCamera())) {
      ticking = true;
      double began = Performance.now();
      Window.requestAnimationFrame(
          time -> {
            ticking = false;
            run.advance(Math.min(LONGEST_TICK_SECONDS, (Performance.now() - began) / 1000));
            Redraw.request();
          });
    }
  }

  /** An embedded board may be far down its page. */
  @JSBody(
      params = {"element", "action"},
      script =
          "new IntersectionObserver(function(changes, observer) {"
              + " if (changes[changes.length - 1].isIntersecting) { observer.disconnect(); action(changes); }"
              + " }).observe(element);")
  private static native void whenSeen(HTMLElement element, Callback action);
}
