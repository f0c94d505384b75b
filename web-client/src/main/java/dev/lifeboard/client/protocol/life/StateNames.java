package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What a rule calls its states, from 0 up. Empty if they are only dead, alive and ageing. */
@WorkerMessage
public abstract class StateNames implements JSObject {
  private PackedText[] names;

  public static StateNames of(Rule rule) {
    List<Message> names = new ArrayList<>();
    rule.styles().forEach(style -> names.add(style.name()));
    StateNames message = JSObjects.create();
    message.names = PackedText.ofAll(names);
    return message;
  }

  public final List<Message> unpack() {
    return PackedText.unpackAll(names);
  }
}
