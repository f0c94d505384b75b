package dev.lifeboard.client.protocol;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A command on its way. */
@WorkerMessage
public abstract class Request implements JSObject {
  public int id;
  public String command;
  public JSObject argument;

  public static Request of(int id, String command, JSObject argument) {
    Request message = JSObjects.create();
    message.id = id;
    message.command = command;
    message.argument = argument;
    return message;
  }

  public final boolean is(Command<?, ?> asked) {
    return command.equals(asked.name());
  }
}
