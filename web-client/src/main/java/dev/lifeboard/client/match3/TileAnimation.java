package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.match3.Step.Action;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * Animates a step whose grid is already on show, by starting each tile where it came from. Stopping
 * at any moment therefore leaves every tile in its right place.
 */
final class TileAnimation {
  private static final int SWAP_MILLIS = 170;
  private static final int REFUSE_MILLIS = 400;
  private static final int BURST_MILLIS = 170;
  private static final int SHUFFLE_PAUSE_MILLIS = 350;
  private static final int SHUFFLE_MILLIS = 650;

  /** A fall of n rows takes this times the root of n, as under gravity. */
  private static final int FALL_MILLIS = 170;

  private static final int BOUNCE_MILLIS = 110;
  private static final int DEAL_MILLIS_A_COLUMN = 22;
  private static final String GLIDE = "cubic-bezier(.4,0,.2,1)";

  private final TileGrid tiles;
  private final Effects effects;
  private final List<Animation> running = new ArrayList<>();

  TileAnimation(TileGrid tiles) {
    this.tiles = tiles;
    effects = new Effects(tiles.effects());
  }

  /** Gives the milliseconds until the tiles are at rest. */
  int start(Step step) {
    effects.celebrate(step);
    if (step.action() == Action.REFUSE) {
      goAndComeBack(step.focus().get(0), step.focus().get(1));
      goAndComeBack(step.focus().get(1), step.focus().get(0));
      return REFUSE_MILLIS;
    }
    int millis = 0;
    int size = step.after().size();
    for (int index = 0; index < step.origins().size(); index++) {
      Position place = new Position(index / size, index % size);
      Position origin = step.origins().get(index);
      if (!origin.equals(place)) {
        millis = Math.max(millis, bring(step.action(), origin, place));
      }
    }
    return millis;
  }

  void stop() {
    for (Animation animation : running) {
      animation.cancel();
    }
    running.clear();
  }

  private int bring(Action action, Position origin, Position place) {
    return switch (action) {
      case SWAP -> glide(origin, place, 0, SWAP_MILLIS);
      case RESHUFFLE -> glide(origin, place, SHUFFLE_PAUSE_MILLIS, SHUFFLE_MILLIS);
      case GENERATE -> fall(origin, place, DEAL_MILLIS_A_COLUMN * place.column());
      default -> fall(origin, place, BURST_MILLIS);
    };
  }

  private int glide(Position origin, Position place, int delay, int millis) {
    return animate(place, delay, millis, at(origin, place, GLIDE), at(place, place, GLIDE));
  }

  private int fall(Position origin, Position place, int delay) {
    int drop = (int) (FALL_MILLIS * Math.sqrt(place.row() - origin.row()));
    int millis = drop + BOUNCE_MILLIS;
    return animate(
        place,
        delay,
        millis,
        at(origin, place, "cubic-bezier(.33,0,.67,.33)"),
        at(place, place, "ease-out").put("offset", (double) drop / millis),
        Data.create().put("transform", "translate(0,-7%)").put("easing", "ease-in"),
        at(place, place, "linear"));
  }

  private void goAndComeBack(Position place, Position other) {
    Data home = at(place, place, GLIDE);
    animate(place, 0, REFUSE_MILLIS, home, at(other, place, GLIDE), home);
  }

  private int animate(Position place, int delay, int millis, Data... frames) {
    Data timing =
        Data.create().put("delay", delay).put("duration", millis).put("fill", "backwards");
    running.add(((Animated) tiles.tileAt(place)).animate(JSArray.of(frames), timing));
    return delay + millis;
  }

  /** A keyframe that shows the tile of one place at another. */
  private static Data at(Position shown, Position place, String easing) {
    int right = 100 * (shown.column() - place.column());
    int down = 100 * (shown.row() - place.row());
    return Data.create()
        .put("transform", "translate(" + right + "%," + down + "%)")
        .put("easing", easing);
  }

  private interface Animated extends JSObject {
    Animation animate(JSArray<Data> keyframes, Data timing);
  }

  private interface Animation extends JSObject {
    void cancel();
  }
}
