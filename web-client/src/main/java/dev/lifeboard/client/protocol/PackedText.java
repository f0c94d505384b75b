package dev.lifeboard.client.protocol;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A message for a person, in no language yet, or one of the values in its slots. */
@WorkerMessage
public abstract class PackedText implements JSObject {
  /** A message's key, or else a value as text. */
  private String text;

  private boolean isMessage;
  private boolean isCount;
  private PackedText[] values;

  public static PackedText of(Message message) {
    return ofValue(message);
  }

  public static PackedText[] ofAll(List<?> values) {
    PackedText[] packed = new PackedText[values.size()];
    for (int at = 0; at < packed.length; at++) {
      packed[at] = ofValue(values.get(at));
    }
    return packed;
  }

  public static List<Message> unpackAll(PackedText[] packed) {
    List<Message> messages = new ArrayList<>();
    for (PackedText message : packed) {
      messages.add(message.unpack());
    }
    return messages;
  }

  /** The keys of all that are anywhere in a worker's message. */
  @JSBody(
      params = "message",
      script =
          "var keys = [];"
              + " var parts = [message];"
              + " while (parts.length) {"
              + "   var part = parts.pop();"
              + "   if (part && typeof part === 'object' && !ArrayBuffer.isView(part)) {"
              + "     if (part.isMessage) keys.push(part.text);"
              + "     Object.values(part).forEach(function (each) { parts.push(each); });"
              + "   }"
              + " }"
              + " return keys;")
  public static native String[] keysIn(JSObject message);

  public final Message unpack() {
    List<Object> slots = new ArrayList<>();
    for (PackedText value : values) {
      slots.add(
          value.isMessage
              ? value.unpack()
              : value.isCount
                  ? Objects.requireNonNull(NumberParser.integer(value.text))
                  : value.text);
    }
    return new Message(text, slots);
  }

  private static PackedText ofValue(Object value) {
    PackedText packed = JSObjects.create();
    packed.isMessage = value instanceof Message;
    packed.isCount = value instanceof BigInteger;
    packed.text = value instanceof Message message ? message.key() : value.toString();
    packed.values = ofAll(value instanceof Message message ? message.values() : List.of());
    return packed;
  }
}
