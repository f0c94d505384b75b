package dev.lifeboard.client.life.status;

import dev.lifeboard.client.life.simulation.Cycles;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;

/** Says for a moment, whichever tab is on show, that a running finite field has begun to repeat. */
public final class CycleNotice {
  private static final String TOPIC = "cycle";

  private CycleNotice() {}

  public static void install(Simulation simulation, Notices notices) {
    simulation.onStatus(
        (before, now) -> {
          Message settled = Cycles.wording(now);
          if (settled == null) {
            notices.dismiss(TOPIC);
          } else if (now.isPlaying() && before.cyclePeriod() == null) {
            notices.brief(TOPIC, settled);
          }
        });
  }
}
