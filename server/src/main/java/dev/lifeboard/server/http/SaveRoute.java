package dev.lifeboard.server.http;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.BoardId;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.Entry;
import dev.lifeboard.server.store.Health;
import dev.lifeboard.server.store.Quota;
import dev.lifeboard.server.store.StoreException;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Optional;

/** Answers {@code POST /api/boards}: checks a board at the door, then stores it. */
final class SaveRoute implements Handler {
  private final BoardStore store;
  private final Health health;
  private final MemoryGuard memory;
  private final Callers callers;
  private final SaveLimiter limiter;
  private final Quota quota;

  SaveRoute(
      ServerSettings settings,
      Callers callers,
      BoardStore store,
      Health health,
      MemoryGuard memory) {
    this.store = store;
    this.health = health;
    this.memory = memory;
    this.callers = callers;
    this.limiter = new SaveLimiter(settings.savesPerMinute());
    this.quota = new Quota(store, settings.quota());
  }

  @Override
  public void handle(Context ctx) {
    try {
      InputStream body = ctx.bodyInputStream();
      try {
        admit(ctx);
        receive(ctx, body);
      } finally {
        discardRest(ctx, body);
      }
    } catch (IOException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST, "http.cutShort");
    }
  }

  private void admit(Context ctx) {
    long wait = limiter.secondsToWait(callers.address(ctx));
    if (wait > 0) {
      ctx.header(Header.RETRY_AFTER, Long.toString(wait));
      throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "http.tooOften", wait);
    }
    if (ctx.req().getContentLengthLong() > BoardDocument.MOST_BYTES) {
      throw tooLarge();
    }
  }

  /** Counts the bytes as they come, since a chunked body does not state its length. */
  private void receive(Context ctx, InputStream body) throws IOException {
    byte[] start = body.readNBytes(MemoryGuard.SMALL_BYTES + 1);
    int stated = ctx.contentLength() < 0 ? BoardDocument.MOST_BYTES : ctx.contentLength();
    if (start.length <= MemoryGuard.SMALL_BYTES) {
      save(ctx, BoardDocument.parse(start));
      return;
    }
    try (MemoryGuard.Lease room = memory.hold(stated)) {
      byte[] all =
          new SequenceInputStream(new ByteArrayInputStream(start), body)
              .readNBytes(BoardDocument.MOST_BYTES + 1);
      if (all.length > BoardDocument.MOST_BYTES) {
        throw tooLarge();
      }
      save(ctx, BoardDocument.parse(all));
    }
  }

  private void save(Context ctx, BoardDocument document) {
    String id = BoardId.of(document);
    Optional<Entry> known = store.find(id);
    if (known.isPresent() && known.get().isRemoved()) {
      throw Shelf.gone();
    }
    boolean added = known.isEmpty() && add(id, document);
    String url = callers.root(ctx) + "b/" + id;
    ctx.status(added ? HttpStatus.CREATED : HttpStatus.OK)
        .header(Header.LOCATION, url)
        .contentType(ContentType.JSON)
        .result(JsonNodeFactory.instance.objectNode().put("id", id).put("url", url).toString());
  }

  private boolean add(String id, BoardDocument document) {
    memory.checking(document::validate);
    if (!quota.take(document.json().length)) {
      throw new Refusal(HttpStatus.INSUFFICIENT_STORAGE, "http.quota");
    }
    try {
      return store.add(id, document);
    } catch (StoreException e) {
      health.saveFailed(document.json().length);
      throw e;
    }
  }

  /**
   * A browser that is cut off while it sends reports a network error in place of our answer, so a
   * refused body is read on, within reason.
   */
  private static void discardRest(Context ctx, InputStream body) throws IOException {
    long most = 4L * BoardDocument.MOST_BYTES;
    if (ctx.header(Header.EXPECT) == null && ctx.req().getContentLengthLong() <= most) {
      for (long left = most, skipped = 1; left > 0 && skipped > 0; left -= skipped) {
        skipped = body.skip(left);
      }
    }
  }

  private static Refusal tooLarge() {
    return new Refusal(HttpStatus.CONTENT_TOO_LARGE, "http.tooLarge", BoardDocument.MOST_MEGABYTES);
  }
}
