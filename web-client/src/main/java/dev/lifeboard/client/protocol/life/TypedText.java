package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.life.session.Input;
import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.WorkerMessage;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What a person has typed in one field. */
@WorkerMessage
public abstract class TypedText implements JSObject {
  private int input;
  public String text;

  public static TypedText of(Input input, String text) {
    TypedText message = JSObjects.create();
    message.input = Ordinals.of(input);
    message.text = text;
    return message;
  }

  public final Input input() {
    return Ordinals.in(Input.values(), input);
  }
}
