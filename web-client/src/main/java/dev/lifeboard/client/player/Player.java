package dev.lifeboard.client.player;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Lays out the small player of Battle and match three, and keeps it from running or taking input
 * when nobody is looking.
 */
public final class Player {
  private final PlayerSlots screen = new PlayerSlots();
  private final View room = View.of("div.player-room", screen.stage(), screen.notices().view());
  private final View buttons = View.of("div.bar-buttons");
  private boolean ready;

  /** The link is to the same board in the whole app. */
  private Player(String link) {
    View bar =
        View.of(
            "div.player-bar",
            buttons.visible(() -> ready),
            screen.figures(),
            PlayerSlots.appLink(() -> link));
    screen.figures().visible(() -> ready);
    View.mount(View.of("main.player", View.of("h1.unseen").text("Lifeboard"), room, bar));
  }

  /**
   * Takes over the page, and shows the board that its address names in whatever the mode makes of
   * the screen. A mode's main method calls this.
   */
  public static void start(Function<PlayerSlots, Playable> mode) {
    Theme.install(/* mayStore= */ false);
    Texts.load().then(messages -> open(Browser.served("board"), mode));
  }

  private static void open(String id, Function<PlayerSlots, Playable> mode) {
    Player player = new Player("b/" + id);
    Links.fetch(id).chain(board -> player.show(board, mode)).otherwise(player::fail);
  }

  private Later<?> show(Data document, Function<PlayerSlots, Playable> mode) {
    Playable board = mode.apply(screen);
    buttons.add(
        Controls.iconButton("ui.reset", "rotate-ccw", board::reset),
        Controls.playButton(board::isRunning, () -> toggle(board)).enabled(board::canAdvance),
        Controls.iconButton("ui.step", "step-forward", board::step).enabled(board::canAdvance));
    ScrollGuard shield = new ScrollGuard(screen.stage());
    if (screen.stage().element().querySelector("canvas") != null) {
      room.add(shield.view());
    }
    onOutOfView(
        room.element(),
        nothing -> {
          board.pause();
          shield.lower();
        });
    Browser.onVisibilityChange(board::pause);
    return board.open(document).then(opened -> ready = true);
  }

  private void fail(Message why) {
    screen.notices().warn("player", why);
  }

  private static void toggle(Playable board) {
    if (board.isRunning()) {
      board.pause();
    } else {
      board.play();
    }
  }

  /**
   * With no root given, the observer judges by the top page's viewport, even from another origin.
   */
  @JSBody(
      params = {"element", "action"},
      script =
          "new IntersectionObserver(function(changes) {"
              + " if (!changes[changes.length - 1].isIntersecting) { action(changes); }"
              + " }).observe(element);")
  private static native void onOutOfView(HTMLElement element, Callback action);
}
