package dev.lifeboard.client.protocol;

import org.teavm.jso.JSObject;

/** Something that a worker says unasked, with the type of its body. */
@SuppressWarnings("UnusedTypeParameter") // It is what the compiler checks each use against.
public final class Report<B extends JSObject> {
  private final String name;

  public Report(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }
}
