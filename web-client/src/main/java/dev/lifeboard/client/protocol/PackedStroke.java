package dev.lifeboard.client.protocol;

import dev.lifeboard.client.canvas.Stroke;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The path of one drag. */
@WorkerMessage
public abstract class PackedStroke implements JSObject {
  private PackedNumber x;
  private PackedNumber y;
  private int[] points;

  public static PackedStroke of(Stroke stroke) {
    PackedStroke packed = JSObjects.create();
    packed.x = PackedNumber.of(stroke.x());
    packed.y = PackedNumber.of(stroke.y());
    packed.points = stroke.points();
    return packed;
  }

  public final Stroke unpack() {
    return new Stroke(x.unpack(), y.unpack(), points);
  }
}
