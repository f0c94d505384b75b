package dev.lifeboard.client.protocol;

import org.teavm.jso.JSObject;

/** Something that can be asked, with the types of its argument and its reply. */
@SuppressWarnings("UnusedTypeParameter") // They are what the compiler checks each use against.
public final class Command<A extends JSObject, R extends JSObject> {
  private final String name;

  public Command(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }
}
