package dev.lifeboard.client.protocol;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A screen, and where on the board it looks. */
@WorkerMessage
public abstract class PackedCamera implements JSObject {
  private PackedNumber x;
  private PackedNumber y;
  private double fractionX;
  private double fractionY;
  private double zoom;
  private double ratio;
  private int width;
  private int height;

  public static PackedCamera of(Camera camera) {
    PackedCamera packed = JSObjects.create();
    packed.x = PackedNumber.of(camera.centre().x());
    packed.y = PackedNumber.of(camera.centre().y());
    packed.fractionX = camera.fractionX();
    packed.fractionY = camera.fractionY();
    packed.zoom = camera.zoom();
    packed.ratio = camera.ratio();
    packed.width = camera.width();
    packed.height = camera.height();
    return packed;
  }

  public final Camera unpack() {
    return aim(Camera.START.onScreen(width, height, ratio));
  }

  /** Points another screen at the same place. */
  public final Camera aim(Camera screen) {
    return screen.aimed(new Cell(x.unpack(), y.unpack()), fractionX, fractionY, zoom);
  }
}
