package dev.lifeboard.client.browser;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * A plain JavaScript object: what travels to a worker, into storage or through JSON. It may come
 * from a stranger's link, so a value that is missing or of another type reads as empty or zero.
 */
public abstract class Data implements JSObject {
  @JSBody(script = "return {};")
  public static native Data create();

  /** The object that this JSON spells, or an empty one if it spells none. */
  public static Data parse(String json) {
    try {
      return asData(JSON.parse(json));
    } catch (RuntimeException notJson) {
      return create();
    }
  }

  public static Data asData(@Nullable JSObject value) {
    return value != null && JSObjects.typeOf(value).equals("object") ? (Data) value : create();
  }

  public final String json() {
    return JSON.stringify(this);
  }

  public final boolean has(String key) {
    return JSObjects.hasProperty(this, key);
  }

  @JSBody(script = "return Object.keys(this).length === 0;")
  public native boolean isEmpty();

  /** The value as it is, such as a typed array. */
  @JSIndexer
  public native JSObject get(String key);

  @JSIndexer
  private native void set(String key, JSObject value);

  public final String text(String key) {
    return holds(key, "string") ? ((JSString) get(key)).stringValue() : "";
  }

  public final double number(String key) {
    return holds(key, "number") ? ((JSNumber) get(key)).doubleValue() : 0;
  }

  public final int integer(String key) {
    return (int) number(key);
  }

  public final boolean flag(String key) {
    return holds(key, "boolean") && ((JSBoolean) get(key)).booleanValue();
  }

  /** An integer of any size, which travels as decimal text. */
  public final BigInteger big(String key) {
    return Objects.requireNonNullElse(NumberParser.integer(text(key)), BigInteger.ZERO);
  }

  /** The option of that name, or else the first. */
  public final <E extends Enum<E>> E choice(String key, E[] options) {
    for (E option : options) {
      if (option.name().equals(text(key))) {
        return option;
      }
    }
    return options[0];
  }

  public final Data child(String key) {
    return has(key) ? asData(get(key)) : create();
  }

  public final int[] ints(String key) {
    return get(key) instanceof Int32Array array ? array.toJavaArray() : new int[0];
  }

  public final List<Data> children(String key) {
    List<Data> children = new ArrayList<>();
    Data array = child(key);
    for (int index = 0; index < array.integer("length"); index++) {
      children.add(array.child(Integer.toString(index)));
    }
    return children;
  }

  public final Message message(String key) {
    List<Object> values = new ArrayList<>();
    for (Data value : child(key).children("values")) {
      if (value.has("message")) {
        values.add(value.message("message"));
      } else {
        values.add(value.has("count") ? value.big("count") : value.text("text"));
      }
    }
    return new Message(child(key).text("key"), values);
  }

  public final Data put(String key, JSObject value) {
    set(key, value);
    return this;
  }

  public final Data put(String key, String value) {
    return put(key, JSString.valueOf(value));
  }

  public final Data put(String key, Enum<?> option) {
    return put(key, option.name());
  }

  public final Data put(String key, double value) {
    return put(key, JSNumber.valueOf(value));
  }

  public final Data put(String key, boolean value) {
    return put(key, JSBoolean.valueOf(value));
  }

  public final Data put(String key, BigInteger value) {
    return put(key, value.toString());
  }

  public final Data put(String key, int[] values) {
    return put(key, Int32Array.fromJavaArray(values));
  }

  public final Data put(String key, List<Data> children) {
    JSArray<Data> array = new JSArray<>();
    for (Data child : children) {
      array.push(child);
    }
    return put(key, array);
  }

  public final Data put(String key, Message message) {
    List<Data> values = new ArrayList<>();
    for (Object value : message.values()) {
      if (value instanceof Message inner) {
        values.add(create().put("message", inner));
      } else {
        values.add(create().put(value instanceof BigInteger ? "count" : "text", value.toString()));
      }
    }
    return put(key, create().put("key", message.key()).put("values", values));
  }

  private boolean holds(String key, String type) {
    return typeAt(key).equals(type);
  }

  @JSBody(params = "key", script = "return typeof this[key];")
  private native String typeAt(String key);
}
