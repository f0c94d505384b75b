package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** All the objects of a census that share an apgcode. */
@WorkerMessage
public abstract class TallyReport implements JSObject {
  public String apgcode;
  public int count;
  public int period;

  /** Empty unless it moves. */
  public String speed;

  /** Its picture, or empty if it is large. */
  public String rows;

  /** How far it moves in a period, where those that go one way are counted apart; otherwise 0. */
  public int dx;

  public int dy;

  public static TallyReport of(String apgcode, int count, int period, String speed, String rows) {
    TallyReport message = JSObjects.create();
    message.apgcode = apgcode;
    message.count = count;
    message.period = period;
    message.speed = speed;
    message.rows = rows;
    message.dx = 0;
    message.dy = 0;
    return message;
  }
}
