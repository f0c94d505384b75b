package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.engine.message.InputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.JSObject;

/**
 * Finds and runs the handler of each command. A handler refuses by throwing {@link InputException}.
 */
public class Handlers {
  private final Map<String, Function<JSObject, Later<JSObject>>> byName = new HashMap<>();
  private Runnable registerMore = () -> {};

  /** A command with nothing to report. */
  public <A extends JSObject> void on(Command<A, None> command, Consumer<A> handler) {
    answer(
        command,
        argument -> {
          handler.accept(argument);
          return None.get();
        });
  }

  /** A command with no argument either. */
  public void run(Command<None, None> command, Runnable handler) {
    on(command, none -> handler.run());
  }

  /** A command with a result. */
  public <A extends JSObject, R extends JSObject> void answer(
      Command<A, R> command, Function<A, R> handler) {
    answerLater(command, argument -> Later.of(handler.apply(argument)));
  }

  /** A command that finishes in a later turn, as long work must. */
  @SuppressWarnings("unchecked") // The sender was held to the same command's types.
  public <A extends JSObject, R extends JSObject> void answerLater(
      Command<A, R> command, Function<A, Later<R>> handler) {
    byName.put(command.name(), (Function<JSObject, Later<JSObject>>) (Function<?, ?>) handler);
  }

  /** Has more handlers registered when a command comes that has none. It may refuse. */
  public void beforeUnknown(Runnable register) {
    registerMore = register;
  }

  public boolean has(Request request) {
    return byName.containsKey(request.command);
  }

  public Later<JSObject> handle(Request request) {
    return Later.of(request.argument).chain(argument -> handlerOf(request).apply(argument));
  }

  /** Gives another script the {@link Response} to its request. */
  public static void reply(Request request, Later<JSObject> result, Callback answer) {
    result
        .then(body -> answer.accept(Response.success(request.id, body)))
        .otherwise(problem -> answer.accept(Response.failure(request.id, problem)));
  }

  private Function<JSObject, Later<JSObject>> handlerOf(Request request) {
    if (!has(request)) {
      registerMore.run();
    }
    return Objects.requireNonNull(byName.get(request.command), request.command);
  }
}
