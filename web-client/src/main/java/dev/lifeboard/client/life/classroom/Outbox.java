package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Holds work, across reloads too, until the server has said that it is stored. */
final class Outbox {
  private static final String KEPT = "outbox";
  private static final int RETRY_MILLIS = 2000;

  private final ClassApi api;
  private final List<Data> waiting;
  private boolean busy;
  private double retryAt;
  private @Nullable Message failure;

  Outbox(ClassApi api) {
    this.api = api;
    waiting = api.seat().kept(KEPT).children("waiting");
  }

  /** The collection is the teacher's that this answers, or 0. */
  void add(Data work, int collection) {
    waiting.add(Data.create().put("work", work).put("collection", collection));
    failure = null;
    retryAt = 0;
    keep();
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** The last of the teacher's collections that something here answers. */
  int collection() {
    int last = 0;
    for (Data each : waiting) {
      last = Math.max(last, each.integer("collection"));
    }
    return last;
  }

  /** Why the last try failed. */
  @Nullable Message failure() {
    return failure;
  }

  /** Sends the oldest if it is time to, and runs the action once that is stored. Call it often. */
  void send(Runnable stored) {
    if (busy || waiting.isEmpty() || Performance.now() < retryAt) {
      return;
    }
    busy = true;
    Data next = waiting.get(0);
    api.post("/work?collection=" + next.integer("collection"), next.child("work"))
        .always(() -> busy = false)
        .then(
            answer -> {
              if (answer.has("number")) {
                failure = null;
                dropOldest();
                stored.run();
              } else {
                // A sign-in page on the network has answered in the server's place.
                fail(Message.of("browser.unreachable"));
              }
            })
        .otherwise(this::fail);
  }

  private void fail(Message why) {
    failure = why;
    retryAt = Performance.now() + RETRY_MILLIS * (0.5 + Math.random());
    if (ClassApi.isFinal(why)) {
      dropOldest();
    }
  }

  private void dropOldest() {
    waiting.remove(0);
    keep();
  }

  private void keep() {
    api.seat().keep(KEPT, Data.create().put("waiting", waiting));
  }
}
