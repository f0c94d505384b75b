package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.Report;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The worker's end of the line: it runs the page's commands, and replies or reports. */
public final class WorkerHost extends Handlers {
  private final List<Consumer<Request>> beforeReply = new ArrayList<>();

  public WorkerHost() {
    listen(request -> receive((Request) request));
  }

  /** Whether this script was started as a worker. */
  @JSBody(script = "return 'importScripts' in self;")
  public static native boolean isHere();

  /** Runs after each command, accepted or refused, so that its effects arrive before its reply. */
  public void beforeReply(Consumer<Request> action) {
    beforeReply.add(action);
  }

  public <B extends JSObject> void emit(Report<B> report, B body) {
    post(Response.of(0, report.name(), body, null));
  }

  private void receive(Request request) {
    Later<JSObject> result = handle(request);
    beforeReply.forEach(action -> action.accept(request));
    result
        .then(body -> post(Response.success(request.id, body)))
        .otherwise(problem -> post(Response.failure(request.id, problem)));
  }

  @JSBody(
      params = "listener",
      script = "self.onmessage = function (event) { listener(event.data); };")
  private static native void listen(Callback listener);

  @JSBody(params = "response", script = "self.postMessage(response);")
  private static native void post(Response response);
}
