package dev.lifeboard.server.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.classroom.Admission;
import dev.lifeboard.server.classroom.ClassJson;
import dev.lifeboard.server.classroom.ClassKeys;
import dev.lifeboard.server.classroom.Member;
import dev.lifeboard.server.store.ClassScreens;
import dev.lifeboard.server.store.StoredClass;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/** Starts, joins, controls and ends a class, and carries its views and its pupils' screens. */
final class ClassRoutes {
  static final String CLASS = "/api/classes/{code}";
  private static final int STARTS_AN_HOUR = 100;

  private final Classes classes;
  private final ClassAccess access;
  private final RequestOrigins callers;
  private final Duration life;
  private final RateLimiter starts =
      new RateLimiter(STARTS_AN_HOUR, Duration.ofHours(1), "class.tooManyStarts");

  ClassRoutes(Classes classes, RequestOrigins callers, Duration life) {
    this.classes = classes;
    this.access = classes.access;
    this.callers = callers;
    this.life = life;
  }

  void register(Router router) {
    router.get("/api/classes", this::limits);
    router.post("/api/classes", this::start);
    router.get(CLASS, ctx -> Bodies.send(ctx, access.member(ctx).view()));
    router.patch(CLASS, this::control);
    router.delete(CLASS, this::end);
    router.get(CLASS + "/events", this::listen);
    router.post(CLASS + "/pupils", this::join);
    router.delete(CLASS + "/pupils/{id}", this::remove);
    router.put(CLASS + "/screen", this::show);
    router.get(CLASS + "/wall", this::wall);
    // Neither looks the class up, so they tell a guesser nothing.
    router.get("/c/{code}", ctx -> ctx.redirect(router.rootFrom(ctx) + "?class=" + code(ctx)));
    router.get(
        "/qr/c/{code}.svg",
        ctx -> ctx.contentType(ContentType.IMAGE_SVG).result(QrCode.svg(link(ctx, code(ctx)))));
  }

  /** The number in the path or the query, or -1, which names nothing. */
  static long number(String text) {
    return text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
  }

  private void limits(Context ctx) {
    Bodies.send(
        ctx,
        Bodies.json()
            .put("days", life.toDays())
            .put("pupils", Admission.MAX_PUPILS)
            .put("root", callers.rootForPage(ctx)));
  }

  private void start(Context ctx) {
    WriteAccess.refuseOtherSites(ctx, callers);
    starts.take(ctx, access.network(ctx));
    classes.reserve(ClassScreens.MAX_BYTES);
    String secret = ClassKeys.newSecret();
    long expires = Instant.now().plus(life).getEpochSecond();
    String code;
    do {
      code = ClassKeys.newCode();
    } while (!classes.store.create(code, ClassKeys.digest(code, secret), expires));
    access.noteKnown(ctx, code);
    Bodies.send(
        ctx.status(HttpStatus.CREATED), seat(code, secret, expires).put("url", link(ctx, code)));
  }

  private static ObjectNode seat(String code, String secret, long expires) {
    return Bodies.json()
        .put("code", code)
        .put("secret", secret)
        .put("expires", Instant.ofEpochSecond(expires).toString());
  }

  private void control(Context ctx) throws IOException {
    String code = access.teacher(ctx).code();
    ObjectNode change = body(ctx);
    classes.store.control(code, before -> ClassJson.changed(before, change));
    changed(ctx, code);
  }

  private void end(Context ctx) {
    String code = access.teacher(ctx).code();
    classes.store.delete(code);
    changed(ctx, code);
  }

  private void listen(Context ctx) throws IOException {
    Member member = access.member(ctx);
    if (classes.rooms.isFull()) {
      throw Refusal.busy();
    }
    if (ctx.req().getMethod().equals("GET")) {
      EventStream.open(ctx, stream -> classes.rooms.listen(member, stream));
    }
  }

  private void join(Context ctx) throws IOException {
    WriteAccess.refuseOtherSites(ctx, callers);
    String typed = body(ctx).path("nickname").textValue();
    String nickname = Admission.nickname(Objects.toString(typed, ""));
    String secret = Objects.requireNonNullElseGet(WriteAccess.secret(ctx), ClassKeys::newSecret);
    StoredClass joined = access.newcomer(ctx);
    String code = joined.code();
    String digest = ClassKeys.digest(code, secret);
    classes.reserve(ClassScreens.MAX_BYTES);
    StoredClass.Pupil pupil =
        classes.store.join(code, digest, nickname, state -> Admission.check(state, nickname));
    classes.announce(code);
    Bodies.send(
        ctx.status(HttpStatus.CREATED),
        seat(code, secret, joined.expires())
            .put("id", pupil.id())
            .put("nickname", pupil.nickname()));
  }

  private void remove(Context ctx) {
    String code = access.teacher(ctx).code();
    if (!classes.store.remove(code, number(ctx.pathParam("id")))) {
      throw new InputException("class.noSuchPupil");
    }
    changed(ctx, code);
  }

  private void show(Context ctx) throws IOException {
    Member member = access.recentMember(ctx);
    if (member.isTeacher()) {
      throw new InputException("class.pupilOnly");
    }
    classes.screens.put(member.code(), member.id(), body(ctx).toString());
    ctx.status(HttpStatus.NO_CONTENT);
  }

  private void wall(Context ctx) {
    Member teacher = access.teacher(ctx);
    long since = number(Objects.toString(ctx.queryParam("since"), ""));
    ObjectNode wall = Bodies.json().put("version", teacher.state().versions().latest());
    ArrayNode screens = wall.putArray("screens");
    for (ClassScreens.Screen screen : classes.screens.since(teacher.code(), since)) {
      screens
          .addObject()
          .put("pupil", screen.pupil())
          .put("age", screen.age())
          .putRawValue("screen", new RawValue(screen.json()));
    }
    Bodies.send(ctx, wall);
  }

  private void changed(Context ctx, String code) {
    classes.announce(code);
    ctx.status(HttpStatus.NO_CONTENT);
  }

  private String link(Context ctx, String code) {
    return callers.rootForPage(ctx) + "c/" + code;
  }

  private static String code(Context ctx) {
    return ClassKeys.code(ctx.pathParam("code"));
  }

  private static ObjectNode body(Context ctx) throws IOException {
    byte[] body = ctx.bodyInputStream().readNBytes(ClassScreens.MAX_BYTES + 1);
    if (body.length > ClassScreens.MAX_BYTES) {
      Bodies.discardRest(ctx, ctx.bodyInputStream());
      throw new InputException("class.tooLarge", ClassScreens.MAX_BYTES >> 10);
    }
    return ClassJson.object(body);
  }
}
