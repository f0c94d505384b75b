package dev.lifeboard.server.classroom;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.lifeboard.server.store.StoredClass;
import dev.lifeboard.server.store.StoredClass.Controls;
import dev.lifeboard.server.store.StoredClass.Pupil;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The teacher or one pupil, and what they may see of their class.
 *
 * @param pupil null for the teacher
 */
public record Member(StoredClass state, @Nullable Pupil pupil) {
  /** Whoever holds this secret. Digests are compared, so the time taken tells nothing of it. */
  public static Optional<Member> holding(StoredClass state, String secret) {
    String digest = ClassKeys.digest(state.code(), secret);
    return digest.equals(state.teacher())
        ? withId(state, StoredClass.TEACHER)
        : among(state, pupil -> pupil.digest().equals(digest));
  }

  public static Optional<Member> withId(StoredClass state, long id) {
    return id == StoredClass.TEACHER
        ? Optional.of(new Member(state, null))
        : among(state, pupil -> pupil.id() == id);
  }

  private static Optional<Member> among(StoredClass state, Predicate<Pupil> wanted) {
    return state.pupils().stream().filter(wanted).findAny().map(pupil -> new Member(state, pupil));
  }

  public String code() {
    return state.code();
  }

  public long id() {
    return pupil == null ? StoredClass.TEACHER : pupil.id();
  }

  public boolean isTeacher() {
    return pupil == null;
  }

  /** The number of their document of this name, or 0 if they have none. */
  public long document(String name) {
    return (pupil == null ? state.documents() : pupil.documents()).getOrDefault(name, 0L);
  }

  /** Whether the view is sure to be as it was earlier, as it is for most pupils at most changes. */
  boolean seesSameAs(Member earlier) {
    return pupil != null
        && pupil.equals(earlier.pupil)
        && state.controls().equals(earlier.state.controls())
        && state.documents().equals(earlier.state.documents());
  }

  /** The class as JSON. A pupil's tells nothing of the others, so it seldom changes. */
  public ObjectNode view() {
    Controls controls = state.controls();
    ObjectNode view =
        JsonNodeFactory.instance
            .objectNode()
            .put("code", code())
            .put("expires", Instant.ofEpochSecond(state.expires()).toString())
            .put("follow", controls.follow())
            .put("collections", controls.collections())
            .putRawValue("run", new RawValue(controls.run()));
    state.documents().forEach(view.putObject("documents")::put);
    if (pupil == null) {
      view.put("version", state.versions().latest())
          .put("locked", controls.locked())
          .put("projected", controls.projected());
      ArrayNode pupils = view.putArray("pupils");
      state.pupils().forEach(each -> describe(each, pupils.addObject()));
    } else {
      describe(pupil, view.putObject("you").put("projected", controls.projected() == pupil.id()));
    }
    return view;
  }

  private static void describe(Pupil pupil, ObjectNode json) {
    json.put("id", pupil.id())
        .put("nickname", pupil.nickname())
        .put("collected", pupil.collected())
        .put("work", pupil.work());
    pupil.documents().forEach(json.putObject("documents")::put);
  }
}
