package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;

/** Somewhere to send commands, which run in the order sent. A refusal arrives as the failure. */
public interface Channel {
  /** For passing on a request that was typed where it was made. */
  Later<JSObject> send(String command, JSObject argument);

  @SuppressWarnings("unchecked") // The handler was held to the same command's types.
  default <A extends JSObject, R extends JSObject> Later<R> call(
      Command<A, R> command, A argument) {
    return (Later<R>) send(command.name(), argument);
  }

  default <R extends JSObject> Later<R> call(Command<None, R> command) {
    return call(command, None.get());
  }

  /** Sends a command that turns something on or off. */
  default void set(Command<JSBoolean, None> command, boolean on) {
    call(command, JSBoolean.valueOf(on));
  }
}
