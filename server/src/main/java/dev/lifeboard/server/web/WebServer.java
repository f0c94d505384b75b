package dev.lifeboard.server.web;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Health;
import dev.lifeboard.server.store.Quota;
import dev.lifeboard.server.web.site.Asset;
import dev.lifeboard.server.web.site.Release;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.util.JavalinException;
import java.net.BindException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Puts the routes together behind a port, and takes them away again. */
public final class WebServer implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(8);

  /** The routes that need the database leave the rest of the threads to pages and files. */
  private static final int BOARD_THREADS = 500;

  /** Fewer than may wait for the database, so that classes always leave room there for boards. */
  private static final int CLASS_THREADS = 150;

  private static final int THREADS = BOARD_THREADS + CLASS_THREADS + 100;

  private final Database database;
  private final Classes classes;
  private final Javalin javalin;

  /**
   * Starts to listen. From here on the database is the server's to close.
   *
   * @throws InputException if the address is taken or is not this machine's
   */
  public WebServer(ServerSettings settings, Release release, Database database) {
    this.database = database;
    RequestOrigins callers = new RequestOrigins(settings);
    Quota quota = new Quota(database, settings.quota());
    classes = new Classes(settings, callers, database, quota);
    javalin =
        Javalin.create(
            config -> {
              configure(config, callers);
              route(config.routes, settings, callers, release, quota);
            });
    try {
      javalin.start(settings.host(), settings.port());
    } catch (JavalinException e) {
      classes.close();
      database.close();
      throw cannotListen(settings, e);
    }
  }

  public int port() {
    return javalin.port();
  }

  /** Names the database, with no secret. */
  public String store() {
    return database.location().describe();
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
    classes.close();
    try (database) {
      javalin.stop();
    }
  }

  private static void configure(JavalinConfig config, RequestOrigins callers) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.prefer405over404 = true;
    config.jetty.threadPool = new QueuedThreadPool(THREADS);
    // The cache takes about 100 KB for each connection, and every pupil keeps two open.
    config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
    config.jetty.modifyServer(
        server -> {
          server.setRequestLog(new RequestLogger(callers));
          server.insertHandler(new GracefulHandler());
        });
  }

  private void route(
      RoutesConfig routes,
      ServerSettings settings,
      RequestOrigins callers,
      Release release,
      Quota quota) {
    BoardStore store = new BoardStore(database);
    BoardLookup lookup = new BoardLookup(store);
    Health health = new Health(database);
    MemoryQueues memory = new MemoryQueues();
    Asset openApi = ApiDescription.asset();

    routes.before(Headers::setDefaults);
    Router router = new Router(routes, settings.prefix());
    Router boards = router.limitedTo(BOARD_THREADS);
    boards.post("/api/boards", new SaveRoute(settings, callers, store, health, quota, memory));
    new BoardRoutes(lookup, memory).register(boards);
    boards.delete("/api/boards/{id}", new WithdrawRoute(store, lookup));
    new LinkRoutes(boards, release, lookup, callers).register();
    boards.get("/healthz", new HealthRoute(health, quota));
    classes.register(router.limitedTo(CLASS_THREADS), memory);
    router.get("/api/openapi.json", ctx -> SiteRoutes.send(ctx, openApi));
    SiteRoutes.register(router, release);
    new ErrorResponses(router, release.problemPage()).register(routes);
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
