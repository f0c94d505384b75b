package dev.lifeboard.client.life.learn;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.storage.SavedLessons;
import dev.lifeboard.client.ui.CellPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Notices;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Channel;
import dev.lifeboard.engine.message.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.file.Blob;

/** Lists the lessons with the progress in each, and the ways to write one. */
final class LessonList {
  private static final int MAX_FILE_MEGABYTES = 8;

  /** One for each shipped lesson. */
  private static final List<String> PICTURES =
      List.of(
          ".O./..O/OOO",
          ".OO./O..O/.OO.",
          "..OOO/.O..O/O...O/O..O./OOO..",
          ".O...O./..O.O../OOO.OOO");

  private final Channel lessons;
  private final Notices notices;
  private final View shipped = View.of("ul.lesson-list");
  private final View received = View.of("ul.lesson-list");
  private final View drafts = View.of("ul.lesson-list");
  private final View chooser =
      Controls.fileChooser(files -> openFile(files[0])).attr("accept", ".json");
  private final Map<String, View> openers = new HashMap<>();
  private int fetching;

  LessonList(Channel lessons, Notices notices) {
    this.lessons = lessons;
    this.notices = notices;
  }

  /** The lessons to take. */
  View lessons() {
    return Controls.section(
        "learn.lessons",
        shipped,
        received,
        Controls.progress("learn.fetching", () -> 0).visible(() -> fetching > 0));
  }

  /** The lessons that are being written here. */
  View writing() {
    return Controls.section(
        "learn.own",
        Controls.hint("learn.own.hint"),
        drafts,
        Controls.button(
            "learn.write",
            "pencil",
            () -> run(lessons.call(LessonProtocol.WRITE, JSBoolean.valueOf(false)))),
        Controls.button(
            "learn.task",
            "flag",
            () -> run(lessons.call(LessonProtocol.WRITE, JSBoolean.valueOf(true)))),
        Controls.button("learn.file", "folder-open", () -> chooser.element().click())
            .styled("quiet"),
        chooser);
  }

  /** Shows that the lessons' script is on its way, and says so if a command is refused. */
  void run(Later<?> command) {
    fetching++;
    notices.dismiss("lesson");
    command
        .always(() -> fetching--)
        .otherwise(
            why -> {
              notices.warn("lesson", Message.of("learn.failed", why));
              notices.view().reveal("nearest");
            });
  }

  /** Reads the lists again from storage. A lesson's button keeps the focus. */
  void refresh() {
    String focused = "";
    for (Map.Entry<String, View> opener : openers.entrySet()) {
      focused =
          opener.getValue().element() == HTMLDocument.current().getActiveElement()
              ? opener.getKey()
              : focused;
    }
    openers.clear();
    shipped.clear();
    for (int at = 0; at < SavedLessons.SHIPPED.size(); at++) {
      String id = SavedLessons.SHIPPED.get(at);
      String key = "learn.lesson." + id;
      View button =
          opener(
              id,
              LessonProtocol.TAKE,
              () -> Texts.of(key),
              () -> Texts.of(key + ".about"),
              PICTURES.get(at));
      shipped.add(View.of("li", button));
    }
    list(received, SavedLessons.RECEIVED, LessonProtocol.TAKE);
    list(drafts, SavedLessons.DRAFTS, LessonProtocol.EDIT);
    View opener = openers.get(focused);
    if (opener != null) {
      opener.render();
      opener.element().focus();
    }
  }

  private void list(View list, SavedLessons saved, Command<JSString, None> command) {
    list.clear();
    for (String id : saved.ids()) {
      Data record = saved.get(id);
      Data lesson = record.child("lesson");
      int steps = lesson.children("steps").size();
      Supplier<String> title = () -> titleOf(lesson);
      View remove =
          Controls.plainButton("icon-button", () -> remove(saved, id, title.get()))
              .attr("aria-label", () -> Texts.of("learn.remove", title.get()))
              .add(Controls.icon("trash-2"));
      list.add(
          View.of(
              "li",
              opener(
                  id,
                  command,
                  title,
                  () -> Texts.of(steps == 1 ? "learn.steps.one" : "learn.steps", steps),
                  ""),
              remove));
    }
  }

  private static String titleOf(Data lesson) {
    Data titles = lesson.child("title");
    String title =
        lesson.text("title") + titles.text(titles.has(Texts.language()) ? Texts.language() : "en");
    return title.trim().isEmpty() ? Texts.of("learn.untitled") : title;
  }

  private View opener(
      String id,
      Command<JSString, None> command,
      Supplier<String> title,
      Supplier<String> about,
      String picture) {
    View words =
        View.of("span.words", View.of("strong").text(title), View.of("span.hint").text(about));
    List<Data> steps = SavedLessons.PROGRESS.get(id).children("steps");
    int solved = steps.stream().mapToInt(step -> step.integer("solved")).sum();
    if (solved > 0) {
      words.add(
          View.of("span.done")
              .style("--done", () -> 100 * solved / steps.size() + "%")
              .say(() -> Message.of("learn.progress", solved, steps.size())));
    }
    View button =
        Controls.plainButton(
            "lesson-opener", () -> run(lessons.call(command, JSString.valueOf(id))));
    if (!picture.isEmpty()) {
      button.add(View.of("span.emblem", CellPicture.of(picture)));
    }
    openers.put(id, button);
    return button.add(words);
  }

  private void remove(SavedLessons saved, String id, String title) {
    Data record = saved.get(id);
    saved.remove(id);
    refresh();
    View undo =
        Controls.button(
            "learn.undo",
            () -> {
              saved.put(id, record);
              refresh();
            });
    notices.show("removed " + id, Message.of("learn.removed", title), undo).render();
    undo.element().focus();
  }

  private void openFile(Blob file) {
    run(
        FileInput.textOf(file, MAX_FILE_MEGABYTES, "learn.file.tooLarge")
            .map(Data::parse)
            .map(json -> json.has("steps") ? Data.create().put("lesson", json) : json)
            .chain(
                document ->
                    document.has("lesson")
                        ? lessons.call(LessonProtocol.IMPORT, document)
                        : Later.failed(Message.of("learn.file.other"))));
  }
}
