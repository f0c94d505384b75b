package dev.lifeboard.server.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;

/**
 * Mounts each route both under the path prefix and without it, so that a proxy in front may pass
 * the prefix on or strip it.
 */
final class Router {
  private final RoutesConfig routes;
  private final String prefix;
  private final UnaryOperator<Handler> wrapper;

  private Router(Router plain, UnaryOperator<Handler> wrapper) {
    this.routes = plain.routes;
    this.prefix = plain.prefix;
    this.wrapper = handler -> plain.wrapper.apply(wrapper.apply(handler));
  }

  Router(RoutesConfig routes, String prefix) {
    this.routes = routes;
    this.prefix = prefix;
    this.wrapper = UnaryOperator.identity();
    if (!prefix.isEmpty()) {
      routes.before(
          prefix,
          ctx -> {
            if (ctx.path().equals(prefix)) {
              ctx.redirect(prefix + "/");
              ctx.skipRemainingHandlers();
            }
          });
    }
  }

  /** A router that puts something round each of its handlers. */
  Router wrapped(UnaryOperator<Handler> around) {
    return new Router(this, around);
  }

  /** A router whose routes together hold at most this many threads, and refuse what comes then. */
  Router limitedTo(int threads) {
    Semaphore free = new Semaphore(threads);
    return wrapped(
        handler ->
            ctx -> {
              if (!free.tryAcquire()) {
                throw Refusal.busy();
              }
              try {
                handler.handle(ctx);
              } finally {
                free.release();
              }
            });
  }

  /** Answers HEAD too, to which Javalin alone would say 200 without asking the handler. */
  void get(String path, Handler handler) {
    add(HandlerType.GET, path, handler);
    add(HandlerType.HEAD, path, handler);
  }

  void post(String path, Handler handler) {
    add(HandlerType.POST, path, handler);
  }

  void put(String path, Handler handler) {
    add(HandlerType.PUT, path, handler);
  }

  void patch(String path, Handler handler) {
    add(HandlerType.PATCH, path, handler);
  }

  void delete(String path, Handler handler) {
    add(HandlerType.DELETE, path, handler);
  }

  /** The request's path from the app's root. */
  String pathOf(Context ctx) {
    return ctx.path().startsWith(prefix + "/") ? ctx.path().substring(prefix.length()) : ctx.path();
  }

  /** The app's root relative to this request, which holds under any prefix, known or not. */
  String rootFrom(Context ctx) {
    int depth = (int) pathOf(ctx).chars().filter(c -> c == '/').count() - 1;
    return depth <= 0 ? "./" : "../".repeat(depth);
  }

  private void add(HandlerType method, String path, Handler handler) {
    routes.addHttpHandler(method, prefix + path, wrapper.apply(handler));
    if (!prefix.isEmpty()) {
      routes.addHttpHandler(method, path, wrapper.apply(handler));
    }
  }
}
