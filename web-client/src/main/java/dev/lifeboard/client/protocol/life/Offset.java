package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** How far to move cells. */
@WorkerMessage
public abstract class Offset implements JSObject {
  public PackedNumber x;
  public PackedNumber y;

  public static Offset of(BigInteger x, BigInteger y) {
    Offset message = JSObjects.create();
    message.x = PackedNumber.of(x);
    message.y = PackedNumber.of(y);
    return message;
  }
}
