package dev.lifeboard.client.battle;

import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Slider;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Fills the bar under the board: Reset, Play, Step, the graph and Speed. */
final class BattleBar {
  /** Less than this would be shown as no time at all. */
  private static final double MIN_SECONDS_TO_REPORT = 0.05;

  private BattleBar() {}

  static void install(Shell shell, BattleModel model, Playback playback) {
    // These stay in the tab order, and say why when they are pressed in vain.
    BooleanSupplier stuck = () -> model.game().whyNoStep() != null;
    shell
        .bar()
        .add(
            Controls.iconButton("ui.reset", "rotate-ccw", playback::reset),
            Controls.playButton(playback::isRunning, playback::toggle)
                .state("aria-disabled", stuck),
            Controls.iconButton("ui.step", "step-forward", playback::step)
                .state("aria-disabled", stuck),
            PopulationGraph.of(model),
            speed(model, playback));
    shell.shortcuts().addPlayback(playback::toggle, playback::step, playback::reset);
  }

  private static View speed(BattleModel model, Playback playback) {
    return new Slider(
            "ui.speed",
            0,
            Playback.SPEEDS.size() - 1,
            () -> Playback.SPEEDS.indexOf(playback.speed()),
            stop -> playback.setSpeed(Playback.SPEEDS.get(stop)))
        .worded(() -> Texts.of("battle.speed", playback.speed()))
        .onRelease(stop -> model.changed())
        .view()
        .styled("speed")
        .add(View.of("p.speed-note").say(() -> discarded(playback.discardedSeconds())));
  }

  private static @Nullable Message discarded(double seconds) {
    return seconds < MIN_SECONDS_TO_REPORT
        ? null
        : Message.of("battle.discarded", Texts.number(seconds));
  }
}
