package dev.lifeboard.client.life.lesson.parts;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.mode.Mode;

/** Carries a lesson in a board's document, whose own board is that of the first step. */
public final class LessonDocuments {
  private LessonDocuments() {}

  public static Data write(Lesson lesson) {
    Data document =
        Data.create()
            .put("kind", Mode.LIFE.kind())
            .put("pattern", Rle.write(lesson.steps().get(0).board()));
    if (!lesson.title().isBlank()) {
      document.put("title", lesson.title().in(Texts.language()).trim());
    }
    return document.put("lesson", JsonTree.toScript(LessonFormat.write(lesson)));
  }

  /**
   * Reads the "lesson" of a document or of a stored record.
   *
   * @throws InputException if it is none
   */
  public static Lesson read(Data document) {
    return LessonFormat.read(JsonTree.toJava(document.child("lesson")));
  }

  /** The same for equal lessons, on every device. */
  public static String idOf(Lesson lesson) {
    String json = write(lesson).child("lesson").json();
    return Integer.toHexString(json.hashCode()) + "-" + json.length();
  }
}
