package dev.lifeboard.client.browser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Turns Java's maps, lists, strings and numbers into JavaScript's, and back. */
public final class JsonTree {
  private JsonTree() {}

  public static JSObject toScript(Object value) {
    if (value instanceof Map<?, ?> map) {
      Data object = Data.create();
      map.forEach((key, member) -> object.put(key.toString(), toScript(member)));
      return object;
    }
    if (value instanceof List<?> list) {
      JSArray<JSObject> array = new JSArray<>();
      list.forEach(item -> array.push(toScript(item)));
      return array;
    }
    return value instanceof Number number
        ? JSNumber.valueOf(number.doubleValue())
        : JSString.valueOf(value.toString());
  }

  /** Anything but a string, a number or an array reads as a map. */
  public static Object toJava(JSObject value) {
    if (JSObjects.typeOf(value).equals("string")) {
      return ((JSString) value).stringValue();
    }
    if (JSObjects.typeOf(value).equals("number")) {
      return ((JSNumber) value).doubleValue();
    }
    Data object = Data.asData(value);
    Map<String, Object> members = new LinkedHashMap<>();
    for (String key : keysOf(object)) {
      members.put(key, toJava(object.get(key)));
    }
    return JSArray.isArray(value) ? new ArrayList<>(members.values()) : members;
  }

  @JSBody(params = "object", script = "return Object.keys(object);")
  private static native String[] keysOf(JSObject object);
}
