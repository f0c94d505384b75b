package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Where the ghost's top left corner lands. */
@WorkerMessage
public abstract class Landing implements JSObject {
  public PackedNumber x;
  public PackedNumber y;

  /** Whether its rectangle is emptied first. */
  public boolean inPlace;

  public static Landing of(BigInteger x, BigInteger y, boolean inPlace) {
    Landing message = JSObjects.create();
    message.x = PackedNumber.of(x);
    message.y = PackedNumber.of(y);
    message.inPlace = inPlace;
    return message;
  }
}
