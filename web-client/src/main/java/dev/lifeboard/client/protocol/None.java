package dev.lifeboard.client.protocol;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The argument or the reply of a command that has none. */
public abstract class None implements JSObject {
  public static None get() {
    return JSObjects.create();
  }
}
