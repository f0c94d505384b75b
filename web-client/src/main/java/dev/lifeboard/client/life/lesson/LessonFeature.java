package dev.lifeboard.client.life.lesson;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LearnHost;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.lesson.draft.Draft;
import dev.lifeboard.client.life.lesson.editor.LessonEditor;
import dev.lifeboard.client.life.lesson.parts.LessonDocuments;
import dev.lifeboard.client.life.lesson.screen.LessonScreen;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.lesson.LessonProtocol;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.SavedLessons;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.client.worker.Handlers;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Answers the Learn tab's commands about lessons. It puts one on a screen over the page, and shows
 * the editor in the tab. The page's address names either, so a reload comes back to it.
 */
public final class LessonFeature implements LessonEditor.Owner {
  /** What the page would take as meant for its own board, which is out of sight. */
  private static final List<String> WITHHELD = List.of("keydown", "paste", "copy", "cut");

  private final FeatureHost host;
  private final LearnHost learn;
  private final LifeLink life;
  private final View cover = View.of("div.lesson-screen");
  private final View holder = View.of("div.lesson-holder");
  private final View panel = View.of("div");
  private @Nullable OpenLesson open;
  private @Nullable LessonEditor editor;
  private @Nullable HTMLElement focusedBefore;
  private @Nullable Message problem;
  private boolean following;

  private LessonFeature(FeatureScript script, FeatureHost host) {
    this.host = host;
    learn = (LearnHost) host.mode();
    life = new LifeLink(host);
    HTMLDocument page = HTMLDocument.current();
    cover.element().appendChild(learn.banner());
    cover
        .add(holder)
        .visible(() -> open != null)
        .watch(
            () ->
                open == null && editor != null && host.isShowing()
                    ? "editing"
                    : "" + (open != null),
            state -> page.querySelector(".app").setAttribute("data-lesson", state))
        .watch(this::address, now -> Browser.setParameter("learn", now));

    script.mount(cover, page.querySelector("main"));
    script.show(View.of("div", Controls.problem(() -> problem), panel));
    for (String type : WITHHELD) {
      page.getBody()
          .addEventListener(
              type,
              event -> {
                if (open != null) {
                  event.stopPropagation();
                }
              });
    }
    Window.current()
        .addEventListener(
            "beforeunload",
            event -> {
              if (editor != null && !editor.isKept()) {
                event.preventDefault();
              }
            });
    Handlers handlers = handlers();
    learn.serveLessons(
        (request, answer) -> Handlers.reply(request, handlers.handle(request), answer));
  }

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    Texts.include("library");
    Texts.include("lessons");
    return new FeatureScript(host).start(script -> new LessonFeature(script, host));
  }

  private Handlers handlers() {
    Handlers handlers = new Handlers();
    handlers.answerLater(
        LessonProtocol.LIST,
        none -> LessonFinder.documents().map(all -> Data.create().put("lessons", all)));
    handlers.answerLater(LessonProtocol.CURRENT, none -> current());
    handlers.answerLater(LessonProtocol.OPEN, this::openDocument);
    handlers.answerLater(LessonProtocol.TAKE, id -> take(id.stringValue()));
    handlers.answerLater(
        LessonProtocol.EDIT,
        id ->
            LessonFinder.find(id.stringValue())
                .map(lesson -> startEditing(lesson, id.stringValue())));
    handlers.answerLater(LessonProtocol.WRITE, task -> write(task.booleanValue()));
    handlers.answer(
        LessonProtocol.IMPORT, document -> startEditing(LessonDocuments.read(document), ""));
    handlers.on(LessonProtocol.GO_TO, step -> onScreen(screen -> screen.follow(step.intValue())));
    handlers.on(LessonProtocol.SEEK, to -> onScreen(screen -> screen.seek(to.intValue())));
    handlers.on(LessonProtocol.FOLLOW, on -> following = on.booleanValue());
    handlers.run(LessonProtocol.CLOSE, this::close);
    return handlers;
  }

  private void onScreen(Consumer<LessonScreen> action) {
    if (open != null) {
      action.accept(open.screen());
    }
  }

  private Later<Data> current() {
    return open != null
        ? Later.of(LessonDocuments.write(open.session().lesson()))
        : life.call(PageProtocol.DOCUMENT).map(document -> document.put("kind", Mode.LIFE.kind()));
  }

  private Later<None> openDocument(Data document) {
    if (!document.has("lesson")) {
      close();
      return life.open(document, Origin.LINK);
    }
    Lesson lesson = LessonDocuments.read(document).checked();
    return LessonFinder.receive(lesson).map(id -> show(id, lesson));
  }

  Later<None> take(String id) {
    return LessonFinder.find(id).map(lesson -> show(id, lesson.checked()));
  }

  None show(String id, Lesson lesson) {
    if (open == null) {
      focusedBefore = HTMLDocument.current().getActiveElement();
      life.call(LifeProtocol.PAUSE);
    }
    onScreen(LessonScreen::stop);
    OpenLesson opened = new OpenLesson(this, learn, id, lesson);
    open = opened;
    problem = null;
    holder.clear().add(opened.screen().view());
    cover.render();
    opened.screen().goTo(opened.session().index());
    return None.get();
  }

  void close() {
    if (open == null) {
      return;
    }
    onScreen(LessonScreen::stop);
    open = null;
    problem = null;
    holder.clear();
    cover.render();
    learn.report(null);
    boolean returns =
        focusedBefore != null
            && !focusedBefore.getTagName().equals("BODY")
            && focusedBefore.getOffsetWidth() > 0;
    (returns ? Objects.requireNonNull(focusedBefore) : life.board()).focus();
  }

  boolean isFollowing() {
    return following;
  }

  @Nullable Message problem() {
    return problem;
  }

  /** Has the person told if this fails. */
  void report(Later<?> work) {
    problem = null;
    work.otherwise(why -> problem = why);
  }

  void explore(Board board) {
    report(
        life.open(Data.create().put("pattern", Rle.write(board)), Origin.PATTERN)
            .then(done -> close()));
  }

  /** Leaves a lesson for the editor: on its own draft if it has one, and otherwise on a copy. */
  void edit(String id, Lesson lesson) {
    close();
    if (!id.isEmpty()) {
      startEditing(lesson, id);
    }
  }

  private None startEditing(Lesson lesson, String id) {
    return startEditing(
        new Draft(lesson, Texts.language()), SavedLessons.DRAFTS.get(id).isEmpty() ? "" : id);
  }

  private Later<None> write(boolean task) {
    Goal.Kind goal = task ? Goal.Kind.PREDICT : Goal.Kind.WATCH;
    return life.call(LifeProtocol.BOARD)
        .map(
            held ->
                startEditing(
                    new Draft(held.file.unpack().board(), life.status().selection(), goal), ""));
  }

  /** A draft that storage would not take stays in the editor, where it can be downloaded. */
  private None startEditing(Draft draft, String id) {
    if (editor == null || editor.isKept() || Window.confirm(Texts.of("editor.abandon"))) {
      editor = new LessonEditor(draft, id, life, this);
      panel.clear().add(editor.view());
    }
    LessonEditor shown = editor;
    learn.show(host.name());
    Window.setTimeout(shown::focus, 0);
    return None.get();
  }

  private String address() {
    if (open != null && !open.id().isEmpty()) {
      return open.id();
    }
    return editor != null && (host.isShowing() || open != null)
        ? LessonProtocol.EDITING + editor.id()
        : "";
  }

  @Override
  public void tryOut(Lesson lesson, int step) {
    show("", lesson);
    onScreen(screen -> screen.goTo(step));
  }

  @Override
  public void share(Lesson lesson) {
    report(life.call(PageProtocol.SHARE, LessonDocuments.write(lesson)));
  }
}
