package dev.lifeboard.client.match3;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.player.Playable;
import dev.lifeboard.client.player.Player;
import dev.lifeboard.client.player.PlayerSlots;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Step;
import dev.lifeboard.engine.match3.Turn;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Replays a shared game in the small player, a move at a time. */
public final class Match3Playable implements Playable {
  private static final int REST_MILLIS = 500;

  private final TileGrid tiles = new TileGrid();
  private final StepPlayer stepPlayer;
  private @Nullable Game shared;
  private @Nullable Game shown;

  /** The settling of an author's own grid, while that grid is on show as it was written. */
  private @Nullable Turn opening;

  private boolean running;
  private int timer;

  private Match3Playable(PlayerSlots screen) {
    stepPlayer = new StepPlayer(tiles, new Sounds(), spoken -> {});
    screen.addStyle("css/tiles.css");
    screen.stage().add(View.of("div.player-square", tiles.view()));
    screen
        .figures()
        .add(
            Controls.readout("match3.moves", () -> made(shown) + " / " + made(shared)),
            Controls.readout("match3.score", () -> Texts.number((double) stepPlayer.score())));
  }

  public static void main(String[] args) {
    Texts.include("match3");
    Player.start(Match3Playable::new);
  }

  @Override
  public Later<Data> open(Data document) {
    shared = GameText.read(document.text("pattern"));
    reset();
    return Later.of(document);
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public boolean canAdvance() {
    return opening != null || made(shown) < made(shared);
  }

  @Override
  public void play() {
    running = true;
    move();
  }

  @Override
  public void pause() {
    running = false;
    Window.clearTimeout(timer);
    Redraw.request();
  }

  @Override
  public void step() {
    pause();
    move();
  }

  @Override
  public void reset() {
    pause();
    Turn dealt = Game.deal(Objects.requireNonNull(shared).setup());
    shown = dealt.game();
    stepPlayer.cutTo(shown);
    boolean settles = dealt.waves() > 0 || dealt.isReshuffled();
    opening = shown.setup().own() != null && settles ? dealt : null;
    if (opening != null) {
      tiles.show(dealt.operations().get(0).after());
    }
  }

  private void move() {
    if (shown == null || shared == null || !canAdvance()) {
      return;
    }
    Turn turn = opening != null ? opening : shown.play(shared.moves().get(shown.movesMade()));
    List<Step> steps = opening != null ? turn.operations() : turn.steps();
    opening = null;
    shown = turn.game();
    running &= canAdvance();
    stepPlayer.play(steps, false, turn.game(), this::restThenMove);
  }

  private void restThenMove() {
    if (running) {
      timer = Window.setTimeout(this::move, REST_MILLIS);
    }
  }

  private static int made(@Nullable Game game) {
    return game == null ? 0 : game.movesMade();
  }
}
