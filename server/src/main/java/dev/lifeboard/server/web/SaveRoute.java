package dev.lifeboard.server.web;

import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.BoardId;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.BoardStore.Saved;
import dev.lifeboard.server.store.Entry;
import dev.lifeboard.server.store.Health;
import dev.lifeboard.server.store.Quota;
import dev.lifeboard.server.store.StoreException;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Answers {@code POST /api/boards}: checks a board at the door, then stores it. */
final class SaveRoute implements Handler {
  private record Link(String id, boolean isNew) {}

  private final BoardStore store;
  private final Health health;
  private final MemoryQueues memory;
  private final RequestOrigins callers;
  private final RateLimiter limiter;
  private final Quota quota;

  SaveRoute(
      ServerSettings settings,
      RequestOrigins callers,
      BoardStore store,
      Health health,
      Quota quota,
      MemoryQueues memory) {
    this.store = store;
    this.health = health;
    this.memory = memory;
    this.callers = callers;
    this.limiter =
        new RateLimiter(settings.savesPerMinute(), Duration.ofMinutes(1), "http.tooOften");
    this.quota = quota;
  }

  @Override
  public void handle(Context ctx) {
    try {
      InputStream body = ctx.bodyInputStream();
      try {
        admit(ctx);
        receive(ctx, body);
      } finally {
        Bodies.discardRest(ctx, body);
      }
    } catch (IOException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST, "http.cutShort");
    }
  }

  private void admit(Context ctx) {
    WriteAccess.refuseOtherSites(ctx, callers);
    limiter.take(ctx, RateLimiter.networkOf(callers.address(ctx)));
    if (ctx.req().getContentLengthLong() > BoardDocument.MAX_BYTES) {
      throw tooLarge();
    }
  }

  /** Counts the bytes as they come, since a chunked body does not state its length. */
  private void receive(Context ctx, InputStream body) throws IOException {
    String secret = WriteAccess.secret(ctx);
    try (Spool spool = new Spool()) {
      spool.fill(body, BoardDocument.MAX_BYTES);
      if (spool.size() > BoardDocument.MAX_BYTES) {
        throw tooLarge();
      }
      // A small board needs a turn only to be checked, and so holds nobody up in an outage.
      Link link =
          spool.size() <= MemoryQueues.SMALL_BYTES
              ? save(BoardDocument.parse(spool.bytes()), secret, this::validateInTurn)
              : memory.inTurn(
                  spool.size(),
                  megabytes ->
                      save(
                          BoardDocument.parse(spool.bytes()),
                          secret,
                          board -> board.validate(megabytes)));
      String url = callers.rootForPage(ctx) + "b/" + link.id();
      ctx.status(link.isNew() ? HttpStatus.CREATED : HttpStatus.OK).header(Header.LOCATION, url);
      Bodies.send(ctx, Bodies.json().put("id", link.id()).put("url", url));
    }
  }

  private Link save(
      BoardDocument document, @Nullable String secret, IOConsumer<BoardDocument> validator)
      throws IOException {
    String id = BoardId.of(document);
    try {
      Entry known = store.find(id).orElse(null);
      if (known != null && known.isTakenDown()) {
        throw BoardLookup.takenDown();
      }
      if (known == null || known.isRemoved()) {
        validator.accept(document);
        if (!quota.take(document.json().length)) {
          throw Refusal.overQuota();
        }
      } else if (secret == null && !known.claimed()) {
        return new Link(id, false);
      }
      Saved saved = store.save(id, document, secret);
      if (saved == Saved.TAKEN_DOWN) {
        throw BoardLookup.takenDown();
      }
      return new Link(id, saved == Saved.NEW);
    } catch (StoreException e) {
      health.saveFailed(document.json().length);
      throw e;
    }
  }

  private void validateInTurn(BoardDocument document) throws IOException {
    memory.inTurn(
        document.json().length,
        megabytes -> {
          document.validate(megabytes);
          return true;
        });
  }

  private static Refusal tooLarge() {
    return new Refusal(HttpStatus.CONTENT_TOO_LARGE, "http.tooLarge", BoardDocument.MAX_MEGABYTES);
  }
}
