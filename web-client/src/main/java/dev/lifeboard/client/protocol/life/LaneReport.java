package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.analysis.Lane;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A {@link Lane}. */
@WorkerMessage
public abstract class LaneReport implements JSObject {
  private int dx;
  private int dy;
  private int period;
  private double low;
  private double high;

  public static LaneReport of(Lane lane) {
    LaneReport message = JSObjects.create();
    message.dx = lane.dx();
    message.dy = lane.dy();
    message.period = lane.period();
    message.low = lane.low();
    message.high = lane.high();
    return message;
  }

  public final Lane unpack() {
    return new Lane(dx, dy, period, low, high);
  }
}
