package dev.lifeboard.client.protocol;

import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.canvas.Cell;
import dev.lifeboard.engine.rule.Geometry;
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
  private int geometry;
  private boolean originFlipped;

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
    packed.geometry = Ordinals.of(camera.geometry());
    packed.originFlipped = camera.isFlipped(Cell.of(0, 0));
    return packed;
  }

  public final Camera unpack() {
    return aim(
        Camera.START
            .onScreen(width, height, ratio)
            .withGeometry(Ordinals.in(Geometry.values(), geometry), originFlipped));
  }

  /** Points another screen at the same place. */
  public final Camera aim(Camera screen) {
    return screen.aimed(new Cell(x.unpack(), y.unpack()), fractionX, fractionY, zoom);
  }
}
