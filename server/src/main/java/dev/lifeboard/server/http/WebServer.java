package dev.lifeboard.server.http;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.site.Asset;
import dev.lifeboard.server.site.Release;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Health;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.net.BindException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.server.handler.GracefulHandler;

/** Puts the routes together behind a port, and takes them away again. */
public final class WebServer implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(8);

  private final Database database;
  private final Javalin javalin;

  /**
   * Starts to listen. From here on the database is the server's to close.
   *
   * @throws InputException if the address is taken or is not this machine's
   */
  public WebServer(ServerSettings settings, Release release, Database database) {
    this.database = database;
    Callers callers = new Callers(settings);
    javalin =
        Javalin.create(
            config -> {
              configure(config, callers);
              route(config.routes, settings, callers, release, database);
            });
    try {
      javalin.start(settings.host(), settings.port());
    } catch (JavalinException e) {
      database.close();
      throw cannotListen(settings, e);
    }
  }

  public int port() {
    return javalin.port();
  }

  /** Each route as its method and path, such as {@code GET /b/{id}}. */
  public List<String> routes() {
    return javalin.unsafe.internalRouter.allHttpHandlers().stream()
        .map(handler -> handler.endpoint)
        .filter(endpoint -> endpoint.method.isHttpMethod())
        .map(endpoint -> endpoint.method + " " + endpoint.path)
        .toList();
  }

  /** Takes no more requests, and gives those under way a few seconds to finish. */
  public void closeGracefully() {
    javalin.jettyServer().server().setStopTimeout(GRACE.toMillis());
    close();
  }

  @Override
  public void close() {
    try (database) {
      javalin.stop();
    }
  }

  private static void configure(JavalinConfig config, Callers callers) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.prefer405over404 = true;
    config.jetty.modifyServer(
        server -> {
          server.setRequestLog(new RequestLines(callers));
          server.insertHandler(new GracefulHandler());
        });
  }

  private static void route(
      RoutesConfig routes,
      ServerSettings settings,
      Callers callers,
      Release release,
      Database database) {
    BoardStore store = new BoardStore(database);
    Shelf shelf = new Shelf(store);
    Health health = new Health(database);
    MemoryGuard memory = new MemoryGuard();
    Asset openApi = ApiDescription.asset();

    routes.before(Headers::setDefaults);
    Router router = new Router(routes, settings.prefix());
    router.post("/api/boards", new SaveRoute(settings, callers, store, health, memory));
    new BoardRoutes(shelf, memory).register(router);
    new LinkRoutes(router, release, shelf, callers).register();
    router.get("/api/openapi.json", ctx -> SiteRoutes.send(ctx, openApi));
    router.get(
        "/healthz",
        ctx -> {
          if (!health.isWritable()) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "http.storeDown");
          }
          ctx.contentType(ContentType.JSON).result("{\"status\":\"ok\"}");
        });
    SiteRoutes.register(router, release);
    new Problems(router, release.problemPage()).register(routes);
  }

  private static InputException cannotListen(ServerSettings settings, JavalinException failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String reason = Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    return cause instanceof BindException && reason.contains("in use")
        ? new InputException("serve.portInUse", settings.port())
        : new InputException("serve.cannotListen", settings.host(), settings.port(), reason);
  }
}
