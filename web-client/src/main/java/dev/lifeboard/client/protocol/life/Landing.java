package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.PasteMode;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Where the ghost's top left corner lands. */
@WorkerMessage
public abstract class Landing implements JSObject {
  public PackedNumber x;
  public PackedNumber y;

  private int mode;

  public static Landing of(BigInteger x, BigInteger y, PasteMode mode) {
    Landing message = JSObjects.create();
    message.x = PackedNumber.of(x);
    message.y = PackedNumber.of(y);
    message.mode = Ordinals.of(mode);
    return message;
  }

  public final PasteMode mode() {
    return Ordinals.in(PasteMode.values(), mode);
  }
}
