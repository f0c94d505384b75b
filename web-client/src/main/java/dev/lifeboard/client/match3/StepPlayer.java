package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.message.Message;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Shows the steps of a turn one after another, by the clock or at the learner's pace. */
final class StepPlayer {
  private enum Phase {
    /** A removal waits with its block still on the grid. */
    WAITING_BEFORE,
    MOVING,
    WAITING_AFTER
  }

  private final TileGrid tiles;
  private final TileAnimation motion;
  private final Sounds sounds;
  private final Consumer<Message> announcer;
  private Iterator<Step> rest = Collections.emptyIterator();
  private @Nullable Step step;
  private @Nullable Game outcome;
  private Runnable done = () -> {};
  private Phase phase = Phase.MOVING;
  private boolean pausing;
  private long score;
  private int timer;

  StepPlayer(TileGrid tiles, Sounds sounds, Consumer<Message> announcer) {
    this.tiles = tiles;
    this.sounds = sounds;
    this.announcer = announcer;
    motion = new TileAnimation(tiles);
  }

  /** Drops whatever is being shown for these steps, which lead to this game. */
  void play(List<Step> steps, boolean pausing, Game outcome, Runnable done) {
    this.pausing = pausing;
    this.outcome = outcome;
    this.done = done;
    tiles.setSymbols(outcome.setup().symbols());
    score = outcome.score();
    for (Step each : steps) {
      score -= each.points();
    }
    rest = steps.iterator();
    advance();
  }

  void cutTo(Game game) {
    play(List.of(), false, game, () -> {});
  }

  /** Goes on from a pause, or cuts short the movement that leads to one. */
  void next() {
    if (step != null && pausing) {
      if (phase == Phase.WAITING_BEFORE) {
        perform(step);
      } else {
        advance();
      }
    }
  }

  /** Jumps to the end of the turn. */
  void finish() {
    if (step != null) {
      rest = Collections.emptyIterator();
      advance();
    }
  }

  boolean isBusy() {
    return step != null;
  }

  /** The operation on show to a learner, if one is. */
  @Nullable Step operation() {
    return pausing ? step : null;
  }

  /** The score as far as the turn has been shown. */
  long score() {
    return score;
  }

  /** How the operation on show marks a position, if it does. */
  @Nullable String markOf(Position position) {
    Step shown = operation();
    if (shown == null) {
      return null;
    }
    boolean gone = shown.action().removes() && phase == Phase.MOVING;
    if (shown.focus().contains(position) && !gone) {
      boolean last = position.equals(shown.focus().get(shown.focus().size() - 1));
      return last && shown.depth() > 0 ? "last" : "found";
    }
    return shown.waiting().contains(position) ? "waiting" : null;
  }

  private void advance() {
    Window.clearTimeout(timer);
    motion.stop();
    Redraw.request();
    Step now = rest.hasNext() ? rest.next() : null;
    step = now;
    tiles.setBusy(now != null && !pausing);
    if (now == null) {
      Game game = Objects.requireNonNull(outcome);
      score = game.score();
      tiles.show(game.grid());
      done.run();
      return;
    }
    if (pausing) {
      Message name = Message.of(now.action().key());
      announcer.accept(Message.of("match3.steps.spoken", name, now.values(), now.account()));
    }
    if (pausing && now.action().removes()) {
      phase = Phase.WAITING_BEFORE;
    } else {
      perform(now);
    }
  }

  private void perform(Step now) {
    phase = Phase.MOVING;
    score += now.points();
    tiles.show(now.after());
    sounds.play(now);
    int millis = Browser.prefersReducedMotion() ? 0 : motion.start(now);
    if (pausing && !now.action().removes()) {
      phase = Phase.WAITING_AFTER;
    } else if (millis == 0) {
      advance();
    } else {
      timer = Window.setTimeout(this::advance, millis);
    }
  }
}
