package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.rule.Topology;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The size and the edges of a field. */
@WorkerMessage
public abstract class PackedField implements JSObject {
  private int kind;
  private int width;
  private int height;
  private int shiftX;
  private int shiftY;

  public static PackedField of(Topology field) {
    PackedField packed = JSObjects.create();
    packed.kind = Ordinals.of(field.kind());
    packed.width = field.width();
    packed.height = field.height();
    packed.shiftX = field.shiftX();
    packed.shiftY = field.shiftY();
    return packed;
  }

  public final Topology unpack() {
    return new Topology(Ordinals.in(Topology.Kind.values(), kind), width, height, shiftX, shiftY);
  }
}
