package dev.lifeboard.client.life.setup;

import dev.lifeboard.client.life.context.LifeContext;
import dev.lifeboard.client.life.session.Preset;
import dev.lifeboard.client.life.simulation.Simulation;
import dev.lifeboard.client.life.simulation.Status;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PresetChoice;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import org.jspecify.annotations.Nullable;

/** Places a preset, and offers the rule and the field on which it behaves as described. */
final class PresetAdvice {
  private static final String RULE = "presetRule";
  private static final String FIELD = "presetField";

  private final Simulation simulation;
  private final Notices notices;

  PresetAdvice(LifeContext life) {
    simulation = life.simulation();
    notices = life.shell().notices();
    simulation.onStatus(this::dropOutdated);
  }

  void place(Preset preset) {
    place(preset, null);
  }

  private void place(Preset preset, @Nullable Topology field) {
    simulation
        .run(LifeProtocol.PLACE_PRESET, PresetChoice.of(preset, field))
        .then(done -> advise(preset));
  }

  private void advise(Preset preset) {
    Status status = simulation.status();
    String life = LifeRule.LIFE.toString();
    if (!status.rule().equals(life)) {
      notices.show(
          RULE,
          Message.of("life.preset.otherRule", status.rule()),
          Controls.button("life.preset.useLife", () -> simulation.setRule(life)));
    }
    Topology better = preset.betterField(status.field());
    if (better != null) {
      Message offer =
          better.isFinite()
              ? Message.of("life.preset.useTorus", better.width(), better.height())
              : Message.of("life.preset.usePlane");
      notices.show(
          FIELD,
          Message.of(harm(preset, status.field(), better)),
          Controls.plainButton("button", () -> place(preset, better)).say(() -> offer));
    }
  }

  private static String harm(Preset preset, Topology field, Topology better) {
    if (better.isFinite()) {
      return better.width() == field.width() && better.height() == field.height()
          ? "life.preset.gliderCrashes"
          : "life.preset.cramped";
    }
    boolean walled = field.kind() == Topology.Kind.WALL;
    return "life.preset." + preset.key() + (walled ? ".hitsWall" : ".meetsItself");
  }

  private void dropOutdated(Status before, Status now) {
    boolean restarted = now.report().starts != before.report().starts;
    if (restarted || !now.rule().equals(before.rule())) {
      notices.dismiss(RULE);
    }
    if (restarted || !now.field().equals(before.field())) {
      notices.dismiss(FIELD);
    }
  }
}
