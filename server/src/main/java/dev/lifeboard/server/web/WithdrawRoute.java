package dev.lifeboard.server.web;

import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.BoardStore.Withdrawn;
import dev.lifeboard.server.store.Entry;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;

/** Answers {@code DELETE /api/boards/ID}: takes back a share, for whoever holds its secret. */
final class WithdrawRoute implements Handler {
  private final BoardStore store;
  private final BoardLookup lookup;

  WithdrawRoute(BoardStore store, BoardLookup lookup) {
    this.store = store;
    this.lookup = lookup;
  }

  @Override
  public void handle(Context ctx) {
    String secret = WriteAccess.secret(ctx);
    Entry entry = lookup.anyEntry(ctx.pathParam("id"));
    if (entry.isTakenDown()) {
      throw BoardLookup.takenDown();
    }
    Withdrawn outcome =
        secret == null ? Withdrawn.WRONG_SECRET : store.withdraw(entry.id(), secret);
    if (outcome == Withdrawn.WRONG_SECRET) {
      throw new Refusal(HttpStatus.FORBIDDEN, "http.wrongSecret");
    }
    Bodies.send(ctx, Bodies.json().put("stillShared", outcome == Withdrawn.STILL_SHARED));
  }
}
