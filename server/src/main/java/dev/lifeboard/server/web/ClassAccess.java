package dev.lifeboard.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.server.classroom.ClassKeys;
import dev.lifeboard.server.classroom.Member;
import dev.lifeboard.server.classroom.Rooms;
import dev.lifeboard.server.store.StoredClass;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds which member of which class makes a request. Only wrong codes count against an address, and
 * one that has had its share can still reach the classes that it knows, so neither a full room nor
 * one guessing pupil shuts a school out.
 */
final class ClassAccess {
  private static final int WRONG_CODES = 100;
  private static final int REQUESTS = 300;

  private final Rooms rooms;
  private final RequestOrigins callers;
  private final RateLimiter wrongCodes =
      new RateLimiter(WRONG_CODES, Duration.ofMinutes(10), "class.tooManyGuesses");
  private final RateLimiter requests =
      new RateLimiter(REQUESTS, Duration.ofSeconds(15), "class.tooOften");

  /** Each network with a code that it has been seen to know. */
  private final Cache<String, Boolean> known =
      Caffeine.newBuilder().maximumSize(50_000).expireAfterAccess(Duration.ofDays(1)).build();

  ClassAccess(Rooms rooms, RequestOrigins callers) {
    this.rooms = rooms;
    this.callers = callers;
  }

  String network(Context ctx) {
    return RateLimiter.networkOf(callers.address(ctx));
  }

  void noteKnown(Context ctx, String code) {
    known.put(network(ctx) + code, true);
  }

  /** The class in the path, for someone who has only its code. */
  StoredClass newcomer(Context ctx) {
    StoredClass state = revealed(ctx, rooms.current(codeOf(ctx)));
    requests.take(ctx, state.code() + network(ctx));
    return state;
  }

  /** Whoever holds the request's secret, in the class as it is now. */
  Member member(Context ctx) {
    Optional<StoredClass> state = rooms.current(codeOf(ctx));
    Optional<Member> member = holder(ctx, state);
    if (member.isEmpty()) {
      revealed(ctx, state);
      throw new InputException("class.notMember");
    }
    return counted(ctx, member.get());
  }

  /** The same without asking the database if it can be helped, and so a moment out of date. */
  Member recentMember(Context ctx) {
    return holder(ctx, rooms.recent(codeOf(ctx)))
        .map(member -> counted(ctx, member))
        .orElseGet(() -> member(ctx));
  }

  Member teacher(Context ctx) {
    Member member = member(ctx);
    if (!member.isTeacher()) {
      throw new InputException("class.teacherOnly");
    }
    return member;
  }

  private static String codeOf(Context ctx) {
    return ClassKeys.code(ctx.pathParam("code"));
  }

  private static Optional<Member> holder(Context ctx, Optional<StoredClass> state) {
    String secret = Objects.toString(WriteAccess.secret(ctx), "");
    return state.flatMap(found -> Member.holding(found, secret));
  }

  private Member counted(Context ctx, Member member) {
    noteKnown(ctx, member.code());
    requests.take(ctx, member.code() + " " + member.id());
    return member;
  }

  /** Past the limit a right guess is refused just as a wrong one is, or the limit would be none. */
  private StoredClass revealed(Context ctx, Optional<StoredClass> state) {
    String code = codeOf(ctx);
    if (known.getIfPresent(network(ctx) + code) == null) {
      // Another site's page must not be able to use up a school's share.
      WriteAccess.refuseOtherSites(ctx, callers);
      if (state.isEmpty()) {
        wrongCodes.take(ctx, network(ctx));
      } else {
        wrongCodes.check(ctx, network(ctx));
        noteKnown(ctx, code);
      }
    }
    return state.orElseThrow(() -> new InputException("class.unknown"));
  }
}
