package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.protocol.PackedFrame;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** One picture of the run that is being filmed. */
@WorkerMessage
public abstract class FilmFrame implements JSObject {
  public PackedFrame frame;
  public PackedNumber generation;

  public static FilmFrame of(Frame frame, BigInteger generation) {
    FilmFrame message = JSObjects.create();
    message.frame = PackedFrame.of(frame);
    message.generation = PackedNumber.of(generation);

    return message;
  }
}
