package dev.lifeboard.server.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.store.StoreException;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.web.site.Page;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns every failure into an answer: a page for a browser, RFC 9457's document for a program. */
final class ErrorResponses {
  private static final Logger LOG = LoggerFactory.getLogger(ErrorResponses.class);

  private final Router router;
  private final Page page;

  ErrorResponses(Router router, Page page) {
    this.router = router;
    this.page = page;
  }

  void register(RoutesConfig routes) {
    routes.exception(Refusal.class, this::answer);
    routes.exception(
        InputException.class,
        (e, ctx) -> answer(new Refusal(HttpStatus.BAD_REQUEST, e.problem()), ctx));
    routes.exception(
        StoreException.class,
        (e, ctx) -> {
          LOG.warn("The database failed: {}", e.getMessage());
          answer(new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.storeDown"), ctx);
        });
    routes.exception(HttpResponseException.class, (e, ctx) -> answer(fromJavalin(e, ctx), ctx));
    routes.exception(
        Exception.class,
        (e, ctx) -> {
          LOG.error("Failed to answer {} {}", ctx.method(), RequestLogger.shortened(ctx.path()), e);
          answer(new Refusal(HttpStatus.INTERNAL_SERVER_ERROR, "http.fault"), ctx);
        });
  }

  private static Refusal fromJavalin(HttpResponseException e, Context ctx) {
    HttpStatus status = HttpStatus.forStatus(e.getStatus());
    if (status == HttpStatus.METHOD_NOT_ALLOWED) {
      ctx.header(Header.ALLOW, String.join(", ", e.getDetails().values()));
    }
    return status == HttpStatus.NOT_FOUND
        ? Refusal.noSuchPage()
        : new Refusal(status, "http.refused", status.getMessage());
  }

  private void answer(Refusal refusal, Context ctx) {
    Messages messages = Headers.language(ctx);
    String detail = messages.format(refusal.problem);
    ctx.status(refusal.status).header(Header.CACHE_CONTROL, "no-store");
    if (refusal.status == HttpStatus.SERVICE_UNAVAILABLE) {
      ctx.header(Header.RETRY_AFTER, "5");
    }
    if (wantsPage(ctx)) {
      String heading = messages.format(headingKey(refusal.status));
      Map<String, String> texts =
          Map.ofEntries(
              Map.entry("language", messages.language()),
              Map.entry("heading", heading),
              Map.entry("detail", detail),
              Map.entry("home", messages.format("http.page.home")));
      SiteRoutes.send(ctx, router, page.filled(texts));
    } else {
      String document =
          JsonNodeFactory.instance
              .objectNode()
              .put("type", "about:blank")
              .put("title", refusal.status.getMessage())
              .put("status", refusal.status.getCode())
              .put("detail", detail)
              .put("code", refusal.problem.key())
              .toString();
      ctx.contentType("application/problem+json").result(document.getBytes(StandardCharsets.UTF_8));
    }
  }

  /** The API never answers with a page; elsewhere only a request for JSON gets JSON. */
  private boolean wantsPage(Context ctx) {
    String path = router.pathOf(ctx);
    String accept = ctx.header(Header.ACCEPT);
    return !path.startsWith("/api/")
        && !path.equals("/healthz")
        && (accept == null || !accept.contains("json"));
  }

  private static String headingKey(HttpStatus status) {
    return switch (status) {
      case NOT_FOUND -> "http.page.notFound";
      case GONE -> "http.page.gone";
      default -> "http.page.failed";
    };
  }
}
