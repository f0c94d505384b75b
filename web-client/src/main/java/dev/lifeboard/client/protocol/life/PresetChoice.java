package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.life.session.Preset;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.rule.Topology;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A preset to place, perhaps on another field. */
@WorkerMessage
public abstract class PresetChoice implements JSObject {
  private int preset;
  public @Nullable PackedField field;

  public static PresetChoice of(Preset preset, @Nullable Topology field) {
    PresetChoice message = JSObjects.create();
    message.preset = Ordinals.of(preset);
    message.field = field == null ? null : PackedField.of(field);
    return message;
  }

  public final Preset preset() {
    return Ordinals.in(Preset.values(), preset);
  }
}
