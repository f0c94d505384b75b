package dev.lifeboard.client.worker;

import dev.lifeboard.client.protocol.Report;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * A worker that is started when it is first needed, and again after it is stopped or has crashed.
 */
public final class LazyWorker {
  private final String name;
  private final Consumer<WorkerLink> subscribe;
  private @Nullable WorkerLink link;

  /** For the script with this name under static/js. */
  public LazyWorker(String name) {
    this.name = name;
    this.subscribe = started -> {};
  }

  /** The same, with a listener for one kind of report from it. */
  public <B extends JSObject> LazyWorker(String name, Report<B> report, Consumer<B> listener) {
    this.name = name;
    this.subscribe = started -> started.on(report, listener);
  }

  public WorkerLink link() {
    if (link == null) {
      link = new WorkerLink(name);
      subscribe.accept(link);
      link.onCrash(() -> link = null);
    }
    return link;
  }

  /** Ends it at once, which fails whatever it was asked. */
  public void stop() {
    WorkerLink working = link;
    link = null;
    if (working != null) {
      working.stop();
    }
  }
}
