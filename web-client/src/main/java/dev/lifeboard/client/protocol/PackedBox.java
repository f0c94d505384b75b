package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.pattern.Box;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A rectangle of cells. */
@WorkerMessage
public abstract class PackedBox implements JSObject {
  private PackedNumber x;
  private PackedNumber y;
  private PackedNumber width;
  private PackedNumber height;

  public static PackedBox of(Box box) {
    PackedBox packed = JSObjects.create();
    packed.x = PackedNumber.of(box.x());
    packed.y = PackedNumber.of(box.y());
    packed.width = PackedNumber.of(box.width());
    packed.height = PackedNumber.of(box.height());
    return packed;
  }

  public final Box unpack() {
    return new Box(x.unpack(), y.unpack(), width.unpack(), height.unpack());
  }
}
