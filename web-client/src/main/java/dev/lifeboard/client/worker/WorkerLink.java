package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Redraw;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.Report;
import dev.lifeboard.client.protocol.Request;
import dev.lifeboard.client.protocol.Response;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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

  /** What has come, in order, while the first waits for the words of its messages. */
  private final List<Response> inbox = new ArrayList<>();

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

  /** The next report of this kind. */
  public <B extends JSObject> Later<B> once(Report<B> report) {
    Later<B> first = new Later<>();
    on(report, first::complete);
    return first;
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
    spawned.onMessage(
        event -> {
          inbox.add((Response) event.getData());
          deliver();
        });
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
    inbox.clear();
    List<Later<JSObject>> lost = new ArrayList<>(awaited.values());
    awaited.clear();
    lost.forEach(reply -> reply.fail(STOPPED));
  }

  private void deliver() {
    while (!inbox.isEmpty()) {
      Later<Data> words = missingWords(inbox.get(0));
      if (words != null) {
        words.then(fetched -> deliver()).otherwise(why -> deliverAll());
        return;
      }
      receive(inbox.remove(0));
    }
  }

  private void deliverAll() {
    while (!inbox.isEmpty()) {
      receive(inbox.remove(0));
    }
  }

  private static @Nullable Later<Data> missingWords(Response response) {
    Later<Data> words = null;
    for (String key : PackedText.keysIn(response)) {
      words = words == null ? Texts.fetchFor(key) : words;
    }
    return words;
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
