package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.Report;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.workers.Worker;

/** The page's end of the line to a worker: it sends commands and hands out replies and events. */
public final class WorkerLink implements Channel {
  private static final Message STOPPED = Message.of("worker.stopped");

  private final String name;
  private final Map<Integer, Later<JSObject>> awaited = new HashMap<>();
  private final Map<String, List<Consumer<JSObject>>> listeners = new HashMap<>();
  private final List<Consumer<Message>> refusalListeners = new ArrayList<>();
  private Runnable onCrash = () -> {};
  private boolean stopped;
  private Worker worker;
  private int lastId;

  /** Starts the script with this name under static/js. */
  public WorkerLink(String name) {
    this.name = name;
    worker = spawn();
  }

  @Override
  public Later<JSObject> send(String command, JSObject argument) {
    if (stopped) {
      return Later.failed(STOPPED);
    }
    Later<JSObject> reply = new Later<>();
    awaited.put(++lastId, reply);
    worker.postMessage(Request.of(lastId, command, argument));
    return reply;
  }

  @SuppressWarnings("unchecked") // The worker was held to the same report's type.
  public <B extends JSObject> void on(Report<B> report, Consumer<B> listener) {
    listeners
        .computeIfAbsent(report.name(), unheard -> new ArrayList<>())
        .add((Consumer<JSObject>) listener);
  }

  /** Hears every refusal, whoever sent the command. */
  public void onRefusal(Consumer<Message> listener) {
    refusalListeners.add(listener);
  }

  /** Hears that the worker failed to load or met a fault. It stays stopped until restarted. */
  public void onCrash(Runnable action) {
    onCrash = action;
  }

  /** Replaces the worker with a new one that knows nothing. */
  public void restart() {
    stop();
    worker = spawn();
  }

  private Worker spawn() {
    stopped = false;
    Worker spawned = newWorker(Browser.asset("js/start.js"), name);
    spawned.onMessage(event -> receive((Response) event.getData()));
    spawned.onError(
        event -> {
          stop();
          onCrash.run();
          Redraw.request();
        });
    return spawned;
  }

  @JSBody(
      params = {"loader", "name"},
      script = "return new Worker(loader, {name: name});")
  private static native Worker newWorker(String loader, String name);

  /** Ends the worker at once, whatever it is doing, and fails every command not yet answered. */
  public void stop() {
    stopped = true;
    worker.terminate();
    List<Later<JSObject>> lost = new ArrayList<>(awaited.values());
    awaited.clear();
    lost.forEach(reply -> reply.fail(STOPPED));
  }

  private void receive(Response response) {
    Redraw.request();
    Later<JSObject> reply = awaited.remove(response.id);
    PackedText refusal = response.problem;
    if (reply == null) {
      listeners
          .getOrDefault(response.report, List.of())
          .forEach(listener -> listener.accept(response.body));
    } else if (refusal == null) {
      reply.complete(response.body);
    } else {
      Message problem = refusal.unpack();
      refusalListeners.forEach(listener -> listener.accept(problem));
      reply.fail(problem);
    }
  }
}
