package dev.lifeboard.client.life.status;

import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Playback;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.StatusReport;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;

/** Shows the figures of the run over the board, and speaks them when it is paused. */
public final class Readouts {
  private static final String BLANK = "–";

  /** From figures of about 130,000 on, a phone has no room for the births and deaths. */
  private static final int CROWDED_BITS = 17;

  private static final int SHORT_RULE = "B36/S23".length();
  private static final String B0 = "b0";

  private Readouts() {}

  public static void install(LifeContext life) {
    View panel =
        View.of(
            "dl.floating.readouts",
            Controls.readout("life.generation", () -> Texts.figure(life.status().generation())),
            Controls.readout("life.population", () -> Texts.figure(life.status().population())),
            Controls.readout("life.turnover", () -> turnover(life.status().report())),
            Controls.readout("life.rule", () -> life.status().rule()));
    panel.state(
        "data-crowded",
        () ->
            life.status().generation().max(life.status().population()).bitLength() > CROWDED_BITS);
    panel.state("data-long-rule", () -> life.status().rule().length() > SHORT_RULE);
    panel.state("data-plane", () -> !life.status().field().isFinite());
    life.shell().stage().add(panel.visible(() -> life.status() != Status.NONE));

    life.simulation().onStatus((before, now) -> announce(life.shell(), before, now));
    life.simulation().onStatus((before, now) -> explainB0(life.shell().notices(), before, now));
  }

  private static String turnover(StatusReport status) {
    return status.births != null && status.deaths != null
        ? Texts.figure(status.births.unpack()) + " / " + Texts.figure(status.deaths.unpack())
        : BLANK;
  }

  private static void announce(Shell shell, Status before, Status now) {
    if (now.isPlaying() && !before.isPlaying()) {
      shell.announce(Message.of("life.playing"));
    } else if (now.isPaused() && (!before.isPaused() || differ(before, now))) {
      shell.announce(Message.of("life.paused", now.generation(), now.population()));
    }
  }

  private static boolean differ(Status before, Status now) {
    return now.changes() != before.changes() || !now.generation().equals(before.generation());
  }

  private static void explainB0(Notices notices, Status before, Status now) {
    String note = b0Note(now);
    if (note.isEmpty()) {
      notices.dismiss(B0);
    } else if (!note.equals(b0Note(before))) {
      notices.show(B0, Message.of(note, Playback.FLASHING_PER_SECOND));
    }
  }

  private static String b0Note(Status status) {
    if (status.report().slowed) {
      return "life.b0.finite";
    }
    return status.report().bornFromNothing && !status.field().isFinite() ? "life.b0.infinite" : "";
  }
}
