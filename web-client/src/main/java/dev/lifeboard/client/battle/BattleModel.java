package dev.lifeboard.client.battle;

import dev.lifeboard.client.battle.session.BattleSession;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the page's game: every change goes through here, to be heard or refused out loud. */
final class BattleModel {
  /** The notice about the last thing tried, which the next change takes away. */
  static final String ADVICE = "battle";

  private final Notices notices;
  private final BattleSession game;
  private @Nullable Setup watched;
  private final List<Runnable> listeners = new ArrayList<>();

  BattleModel(Notices notices) {
    this.notices = notices;
    game = new BattleSession(new Setup(Armies.none(1, 1), Terms.DEFAULT, null));
  }

  /** For reading; change it through {@link #change} or {@link #attempt}. */
  BattleSession game() {
    return game;
  }

  @Nullable Challenge challenge() {
    return game.start().challenge();
  }

  /**
   * The colour that the player has in a challenge, or {@link Colour#EMPTY} in free play and while
   * watching.
   */
  Colour turn() {
    Challenge challenge = challenge();
    return challenge == null || isWatching() ? Colour.EMPTY : challenge.turn();
  }

  /**
   * Whether the armies came by a link with both in place, so that neither is known to be the
   * player's.
   */
  boolean isWatching() {
    return game.start().equals(watched);
  }

  void setWatching(boolean on) {
    watched = on ? game.start() : null;
    changed();
  }

  int count(Colour colour) {
    return game.populations().count(colour, game.populations().size() - 1);
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Changes the game, or says in a notice why not. */
  void change(Consumer<BattleSession> action) {
    advise(attempt(action));
  }

  /** Changes the game and gives null, or gives the reason why it stays as it was. */
  @Nullable Message attempt(Consumer<BattleSession> action) {
    try {
      action.accept(game);
    } catch (InputException refusal) {
      return refusal.problem();
    }
    changed();
    return null;
  }

  /** Tells the listeners to look again. */
  void changed() {
    listeners.forEach(Runnable::run);
    Redraw.request();
  }

  /** Shows this until the next change, in place of any earlier advice. */
  void announce(Message news) {
    notices.show(ADVICE, news);
  }

  /** Shows this for a few seconds in place of any earlier advice; null only takes that away. */
  void advise(@Nullable Message advice) {
    if (advice == null) {
      notices.dismiss(ADVICE);
    } else {
      notices.brief(ADVICE, advice);
    }
  }
}
