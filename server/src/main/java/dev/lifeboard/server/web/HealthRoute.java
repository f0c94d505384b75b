package dev.lifeboard.server.web;

import dev.lifeboard.server.store.Health;
import dev.lifeboard.server.store.Quota;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;

/** Answers {@code GET /healthz}: whether a board could be saved now. */
final class HealthRoute implements Handler {
  /** About the size of a board from the Life mode's first screen. */
  private static final int USUAL_BYTES = 4096;

  private final Health health;
  private final Quota quota;

  HealthRoute(Health health, Quota quota) {
    this.health = health;
    this.quota = quota;
  }

  @Override
  public void handle(Context ctx) {
    if (!health.isWritable()) {
      throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.storeDown");
    }
    if (!quota.hasRoomFor(USUAL_BYTES)) {
      throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.quota");
    }
    ctx.contentType(ContentType.JSON).result("{\"status\":\"ok\"}");
  }
}
