package dev.lifeboard.server.web;

import static dev.lifeboard.server.web.ClassRoutes.CLASS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.board.BoardId;
import dev.lifeboard.server.classroom.ClassJson;
import dev.lifeboard.server.classroom.ClassResults;
import dev.lifeboard.server.classroom.Member;
import dev.lifeboard.server.store.ClassDocuments;
import dev.lifeboard.server.store.StoredClass;
import dev.lifeboard.server.web.site.Asset;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** Takes and gives out what the teacher sends and what pupils hand in. */
final class ClassDocumentRoutes {
  private static final int MAX_KILOBYTES = 512;
  private static final int CACHE_BYTES = 16 << 20;
  private static final Set<String> TEACHERS = Set.of("sent", "lead", "tournament");
  private static final Set<String> PUPILS = Set.of("lead", "army");

  private record Key(String code, long number) {}

  private final Classes classes;
  private final ClassAccess access;
  private final MemoryQueues memory;
  private final RateLimiter downloads =
      new RateLimiter(10, Duration.ofMinutes(1), "class.tooOften");

  /** A whole class asks for the same document at once. */
  private final Cache<Key, Asset> answers =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_BYTES)
          .weigher((Key key, Asset answer) -> answer.plain().length + answer.gzipped().length)
          .expireAfterWrite(Duration.ofSeconds(30))
          .build();

  ClassDocumentRoutes(Classes classes, MemoryQueues memory) {
    this.classes = classes;
    this.access = classes.access;
    this.memory = memory;
  }

  void register(Router router) {
    router.put(CLASS + "/documents/{name}", this::put);
    router.get(CLASS + "/documents/{name}", this::ofTeacher);
    router.get(CLASS + "/pupils/{id}/documents/{name}", this::ofPupil);
    router.post(CLASS + "/work", this::handIn);
    router.get(CLASS + "/work.zip", this::download);
  }

  private void put(Context ctx) throws IOException {
    Member member = access.member(ctx);
    String name = ctx.pathParam("name");
    if (!(member.isTeacher() ? TEACHERS : PUPILS).contains(name)) {
      throw new InputException(
          TEACHERS.contains(name) ? "class.teacherOnly" : "class.noSuchDocument");
    }
    receive(
        ctx,
        member,
        (body, megabytes) ->
            switch (name) {
              case "lead" -> ClassJson.board(body, Mode.LIFE, megabytes);
              case "army" -> ClassJson.board(body, Mode.BATTLE, megabytes);
              default -> body.toString();
            },
        json -> classes.documents.put(member.code(), member.id(), name, json));
  }

  private void handIn(Context ctx) throws IOException {
    Member member = access.member(ctx);
    if (member.isTeacher()) {
      throw new InputException("class.pupilOnly");
    }
    long answered = ClassRoutes.number(String.valueOf(ctx.queryParam("collection")));
    int collection = (int) Math.min(answered, member.state().controls().collections());
    receive(
        ctx,
        member,
        ClassJson::work,
        json ->
            classes.documents.handIn(
                member.code(), member.id(), BoardId.of(json.getBytes(UTF_8)), json, collection));
  }

  /** Answers only once the document is stored. */
  private void receive(
      Context ctx,
      Member member,
      BiFunction<ObjectNode, Integer, String> check,
      ToLongFunction<String> store)
      throws IOException {
    long number;
    try (Spool spool = new Spool()) {
      spool.fill(ctx.bodyInputStream(), MAX_KILOBYTES << 10);
      if (spool.size() > MAX_KILOBYTES << 10) {
        Bodies.discardRest(ctx, ctx.bodyInputStream());
        throw new InputException("class.tooLarge", MAX_KILOBYTES);
      }
      classes.reserve((int) spool.size());
      MemoryQueues.Work<String> read =
          megabytes -> check.apply(ClassJson.object(spool.bytes()), megabytes);
      // As with a saved board, only a large one keeps its turn while it waits for the database.
      number =
          spool.size() <= MemoryQueues.SMALL_BYTES
              ? store.applyAsLong(memory.inTurn(spool.size(), read))
              : memory.inTurn(spool.size(), megabytes -> store.applyAsLong(read.within(megabytes)));
    }
    classes.announce(member.code());
    Bodies.send(ctx, Bodies.json().put("number", number));
  }

  /** A whole class asks at once. Those who say which number they want spare the database. */
  private void ofTeacher(Context ctx) {
    long wanted = ClassRoutes.number(String.valueOf(ctx.queryParam("number")));
    Member member = wanted > 0 ? access.recentMember(ctx) : access.member(ctx);
    boolean behind = member.state().versions().settled() < wanted;
    give(ctx, behind ? access.member(ctx) : member, StoredClass.TEACHER);
  }

  private void ofPupil(Context ctx) {
    Member member = access.member(ctx);
    long owner = ClassRoutes.number(ctx.pathParam("id"));
    if (!member.isTeacher() && owner != member.id()) {
      throw new InputException("class.teacherOnly");
    }
    give(ctx, member, owner);
  }

  private void give(Context ctx, Member reader, long owner) {
    String name = ctx.pathParam("name");
    long number = Member.withId(reader.state(), owner).map(of -> of.document(name)).orElse(0L);
    if (number == 0) {
      throw new InputException("class.noSuchDocument");
    }
    SiteRoutes.send(
        ctx, answers.get(new Key(reader.code(), number), key -> read(key.code(), owner, name)));
  }

  private Asset read(String code, long owner, String name) {
    ClassDocuments.Text text =
        classes
            .documents
            .read(code, owner, name)
            .orElseThrow(() -> new InputException("class.noSuchDocument"));
    String answer = "{\"number\":" + text.number() + ",\"document\":" + text.json() + "}";
    return new Asset(name + ".json", answer.getBytes(UTF_8));
  }

  /** Through a file, so that a failure half way is an error and not half of the work. */
  private void download(Context ctx) throws IOException {
    StoredClass state = access.teacher(ctx).state();
    downloads.take(ctx, state.code());
    Path file = Files.createTempFile("lifeboard", null);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      memory.inTurn(
          MAX_KILOBYTES << 10,
          megabytes -> {
            new ClassResults(state, classes.documents, classes.screens, out)
                .write(Headers.language(ctx));
            return true;
          });
    } catch (IOException | RuntimeException e) {
      Files.delete(file);
      throw e;
    }
    ctx.disableCompression()
        .contentType("application/zip")
        .header(Header.CONTENT_LENGTH, Long.toString(Files.size(file)))
        .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + state.code() + ".zip\"")
        .result(Files.newInputStream(file, DELETE_ON_CLOSE));
  }
}
