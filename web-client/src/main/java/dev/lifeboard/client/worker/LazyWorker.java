package dev.lifeboard.client.worker;

import dev.lifeboard.client.browser.Data;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A worker that is started when it is first needed, and again after it is stopped or has crashed.
 */
public final class LazyWorker {
  private final String name;
  private final Consumer<Data> onProgress;
  private @Nullable WorkerLink link;

  /** For the script with this name under static/js, which may emit "progress". */
  public LazyWorker(String name, Consumer<Data> onProgress) {
    this.name = name;
    this.onProgress = onProgress;
  }

  public WorkerLink link() {
    if (link == null) {
      link = new WorkerLink(name);
      link.on("progress", onProgress);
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
