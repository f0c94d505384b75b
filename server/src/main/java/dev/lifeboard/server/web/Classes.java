package dev.lifeboard.server.web;

import static io.javalin.http.HttpStatus.CONFLICT;
import static io.javalin.http.HttpStatus.CONTENT_TOO_LARGE;
import static io.javalin.http.HttpStatus.FORBIDDEN;
import static io.javalin.http.HttpStatus.NOT_FOUND;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.classroom.ClassTimers;
import dev.lifeboard.server.classroom.Rooms;
import dev.lifeboard.server.store.ClassDocuments;
import dev.lifeboard.server.store.ClassScreens;
import dev.lifeboard.server.store.ClassStore;
import dev.lifeboard.server.store.Database;
import dev.lifeboard.server.store.Quota;
import dev.lifeboard.server.store.StoreException;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** Puts together all that serves classes, and holds what their routes share. */
final class Classes implements AutoCloseable {
  private static final Map<String, HttpStatus> STATUSES =
      Map.ofEntries(
          Map.entry("class.unknown", NOT_FOUND),
          Map.entry("class.noSuchPupil", NOT_FOUND),
          Map.entry("class.noSuchDocument", NOT_FOUND),
          Map.entry("class.notMember", FORBIDDEN),
          Map.entry("class.teacherOnly", FORBIDDEN),
          Map.entry("class.pupilOnly", FORBIDDEN),
          Map.entry("class.locked", FORBIDDEN),
          Map.entry("class.full", CONFLICT),
          Map.entry("class.nicknameTaken", CONFLICT),
          Map.entry("class.tooMuchWork", CONFLICT),
          Map.entry("class.tooLarge", CONTENT_TOO_LARGE));

  final ClassStore store;
  final ClassDocuments documents;
  final ClassScreens screens;
  final Rooms rooms;
  final ClassAccess access;
  private final ServerSettings settings;
  private final RequestOrigins callers;
  private final Quota quota;
  private final ClassTimers timers;

  /** Classes expire even while they are turned off. */
  Classes(ServerSettings settings, RequestOrigins callers, Database database, Quota quota) {
    this.settings = settings;
    this.callers = callers;
    this.quota = quota;
    store = new ClassStore(database);
    documents = new ClassDocuments(database);
    screens = new ClassScreens(database);
    rooms = new Rooms(store);
    access = new ClassAccess(rooms, callers);
    timers = new ClassTimers(store, screens, rooms);
  }

  void register(Router plain, MemoryQueues memory) {
    Router router = plain.wrapped(handler -> ctx -> answer(ctx, handler));
    new ClassRoutes(this, callers, Duration.ofDays(settings.classDays())).register(router);
    new ClassDocumentRoutes(this, memory).register(router);
  }

  /** Tells those who listen on this server of a change that is stored. */
  void announce(String code) {
    try {
      if (rooms.recent(code).isPresent()) {
        rooms.current(code);
      }
    } catch (StoreException later) {
      // The change stands, and the next poll finds it.
    }
  }

  void reserve(int bytes) {
    if (!quota.take(bytes)) {
      throw Refusal.overQuota();
    }
  }

  @Override
  public void close() {
    timers.close();
  }

  private void answer(Context ctx, Handler handler) throws Exception {
    if (!settings.classes()) {
      throw new Refusal(NOT_FOUND, "class.off");
    }
    try {
      handler.handle(ctx.header(Header.CACHE_CONTROL, "no-store"));
    } catch (InputException e) {
      throw new Refusal(
          STATUSES.getOrDefault(e.problem().key(), HttpStatus.BAD_REQUEST), e.problem());
    } catch (IOException e) {
      throw new Refusal(HttpStatus.BAD_REQUEST, "http.cutShort");
    }
  }
}
