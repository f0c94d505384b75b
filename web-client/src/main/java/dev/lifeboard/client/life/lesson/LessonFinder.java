package dev.lifeboard.client.life.lesson;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.lesson.parts.LessonDocuments;
import dev.lifeboard.client.storage.SavedLessons;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/** Finds lessons by their ids: those that are shipped, and those that are kept in this browser. */
final class LessonFinder {
  /** Older lessons from others make way, unless the pupil has worked in them. */
  private static final int MAX_RECEIVED = 20;

  private LessonFinder() {}

  static Later<Lesson> find(String id) {
    if (SavedLessons.SHIPPED.contains(id)) {
      return Http.asset("lessons/" + id + ".json", Message.of("browser.unreachable"))
          .map(json -> LessonFormat.read(JsonTree.toJava(json)));
    }
    Data draft = SavedLessons.DRAFTS.get(id);
    Data record = draft.isEmpty() ? SavedLessons.RECEIVED.get(id) : draft;
    return record.isEmpty()
        ? Later.failed(Message.of("lesson.gone"))
        : Later.of(record).map(LessonDocuments::read);
  }

  /** Keeps a lesson that came from elsewhere, unless it is a shipped one, and gives its id. */
  static Later<String> receive(Lesson lesson) {
    Later<String> found = Later.of("");
    for (String id : SavedLessons.SHIPPED) {
      Later<Boolean> same = find(id).map(lesson::equals).recover(why -> Later.of(false));
      found = found.chain(earlier -> same.map(is -> is ? id : earlier));
    }
    return found.map(id -> id.isEmpty() ? keep(lesson) : id);
  }

  private static String keep(Lesson lesson) {
    String id = LessonDocuments.idOf(lesson);
    SavedLessons.RECEIVED.put(
        id, Data.create().put("lesson", LessonDocuments.write(lesson).child("lesson")));
    List<String> all = SavedLessons.RECEIVED.ids();
    for (String old : all.subList(Math.min(MAX_RECEIVED, all.size()), all.size())) {
      if (!isBegun(old)) {
        SavedLessons.RECEIVED.remove(old);
        SavedLessons.PROGRESS.remove(old);
      }
    }
    return id;
  }

  private static boolean isBegun(String id) {
    return SavedLessons.PROGRESS.get(id).children("steps").stream()
        .anyMatch(
            step -> step.has("work") || step.integer("attempts") + step.integer("solved") > 0);
  }

  /** The documents of all the lessons that a pupil could do. */
  static Later<List<Data>> documents() {
    List<String> ids = new ArrayList<>(SavedLessons.SHIPPED);
    ids.addAll(SavedLessons.DRAFTS.ids());
    ids.addAll(SavedLessons.RECEIVED.ids());
    List<Data> documents = new ArrayList<>();
    Later<Boolean> all = Later.of(true);
    for (String id : ids) {
      Later<Data> document = find(id).map(lesson -> LessonDocuments.write(lesson.checked()));
      all = all.chain(earlier -> document.map(documents::add).recover(unsound -> Later.of(false)));
    }
    return all.map(done -> documents);
  }
}
