package dev.lifeboard.client.life.lesson.editor;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.lesson.parts.LessonDocuments;
import dev.lifeboard.client.storage.SavedLessons;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.message.Message;

/** Saves a draft after every change, and never over what another tab has saved meanwhile. */
final class DraftKeeper {

  private String id;
  private double savedAt;
  private Message state = Message.of("editor.saved");
  private boolean kept = true;

  /** A draft with no id is given one when it is first saved. */
  DraftKeeper(String id) {
    this.id = id;

    savedAt = SavedLessons.DRAFTS.get(id).number("savedAt");
  }

  String id() {
    return id;
  }

  Message state() {
    return state;
  }

  boolean isKept() {
    return kept;
  }

  void save(Lesson lesson) {
    double stored = SavedLessons.DRAFTS.get(id).number("savedAt");
    boolean overtaken = stored != 0 && stored != savedAt;
    if (id.isEmpty() || overtaken) {
      id = Browser.newSeed() + "-" + Browser.newSeed();
    }
    Data record = Data.create().put("lesson", LessonDocuments.write(lesson).child("lesson"));
    kept = SavedLessons.DRAFTS.put(id, record);
    if (kept) {
      savedAt = record.number("savedAt");
    }
    if (overtaken || !kept || !state.key().equals("editor.copied")) {
      state = Message.of(!kept ? "editor.unsaved" : overtaken ? "editor.copied" : "editor.saved");
    }
  }
}
