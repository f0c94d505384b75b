package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.classes.ClassApi;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds work, across reloads too, until the server has said that it is stored. */
final class Outbox {
  private static final String KEPT = "outbox";

  private final ClassApi api;
  private final RequestPacer requests = new RequestPacer();
  private final List<Data> waiting;

  private @Nullable Message failure;

  Outbox(ClassApi api) {
    this.api = api;
    waiting = api.seat().kept(KEPT).children("waiting");
  }

  /** The collection is the teacher's that this answers, or 0. */
  void add(Data work, int collection) {
    waiting.add(Data.create().put("work", work).put("collection", collection));
    failure = null;
    requests.pause(0);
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
    if (waiting.isEmpty() || !requests.isReady()) {
      return;
    }
    Data next = waiting.get(0);
    requests
        .track(
            api.post("/work?collection=" + next.integer("collection"), next.child("work"))
                .chain(Outbox::confirmed))
        .then(
            answer -> {
              failure = null;
              dropOldest();
              stored.run();
            })
        .otherwise(this::fail);
  }

  /** A sign-in page on the network may answer in the server's place. */
  private static Later<Data> confirmed(Data answer) {
    return answer.has("number")
        ? Later.of(answer)
        : Later.failed(Message.of("browser.unreachable"));
  }

  private void fail(Message why) {
    failure = why;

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
