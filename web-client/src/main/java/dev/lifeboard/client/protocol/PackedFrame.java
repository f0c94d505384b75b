package dev.lifeboard.client.protocol;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.canvas.Viewport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int8Array;

/** What a viewport shows. Its samples are not copied until it is sent. */
@WorkerMessage
public abstract class PackedFrame implements JSObject {
  private PackedNumber x;
  private PackedNumber y;
  private int shrink;
  private int columns;
  private int rows;
  private Int8Array samples;

  public static PackedFrame of(Frame frame) {
    PackedFrame packed = JSObjects.create();
    packed.x = PackedNumber.of(frame.viewport().x());
    packed.y = PackedNumber.of(frame.viewport().y());
    packed.shrink = frame.viewport().shrink();
    packed.columns = frame.viewport().columns();
    packed.rows = frame.viewport().rows();
    packed.samples = Int8Array.fromJavaArray(frame.samples());
    return packed;
  }

  public final Frame unpack() {
    return new Frame(
        new Viewport(x.unpack(), y.unpack(), shrink, columns, rows), samples.toJavaArray());
  }
}
