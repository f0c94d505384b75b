package dev.lifeboard.client.life.lesson.editor;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.lesson.draft.Draft;
import dev.lifeboard.client.life.lesson.parts.LessonDocuments;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.message.Message;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The form for one draft: its title, the list of its steps, and the step that is being written. */
public final class LessonEditor {
  /** What the editor has done for it. */
  public interface Owner {

    /** Shows the lesson as a pupil will see it, from a step. */
    void tryOut(Lesson lesson, int step);

    void share(Lesson lesson);
  }

  private final Draft draft;
  private final DraftKeeper keeper;
  private final Form form;
  private final View steps = View.of("div.step-list").attr("role", "group").label("lesson.steps");
  private final View title;
  private final View view;

  /** With no id the draft is a new one, and is saved at once. */
  public LessonEditor(Draft draft, String id, LifeLink life, Owner owner) {
    this.draft = draft;
    keeper = new DraftKeeper(id);
    form = new Form(draft, keeper);
    if (id.isEmpty()) {
      keeper.save(draft.lesson());
    }
    BoardSection boards = new BoardSection(life, form);
    title = form.line("editor.title", () -> draft.title, text -> draft.title = text);
    steps.watch(draft::size, this::listSteps);
    view =
        View.of(
            "div.groups.lesson-editor",
            Controls.section(
                "editor.heading",
                title,
                steps,
                Controls.row(
                        Controls.button(
                            "editor.add",
                            "plus",
                            () ->
                                boards.withBoard(
                                    board ->
                                        form.apply(
                                            () -> draft.add(board, life.status().selection())))),
                        tool(
                            "editor.earlier",
                            "arrow-left",
                            () -> draft.index() > 0,
                            () -> draft.move(-1)),
                        tool(
                            "editor.later",
                            "arrow-right",
                            () -> draft.index() < draft.size() - 1,
                            () -> draft.move(1)),
                        tool("editor.remove", "trash-2", () -> draft.size() > 1, draft::remove),
                        tool("editor.undo", "undo-2", draft::canUndo, draft::undo))
                    .styled("step-tools")),
            View.of(
                "section.group",
                View.of("h2")
                    .say(() -> Message.of("lesson.stepOf", draft.index() + 1, draft.size())),
                form.line(
                    "editor.stepTitle", () -> form.step().title, text -> form.step().title = text),
                form.paragraph(
                    "editor.text", 3, () -> form.step().text, text -> form.step().text = text)),
            boards.view(),
            new GoalSection(form).view(boards),
            Controls.section(
                "lesson.more",
                form.paragraph(
                    "editor.hint", 2, () -> form.step().hint, text -> form.step().hint = text),
                form.paragraph(
                    "editor.after", 2, () -> form.step().after, text -> form.step().after = text),
                Controls.button(
                    "editor.download",
                    "download",
                    () ->
                        Browser.download(
                            "lesson.json", LessonDocuments.write(draft.lesson()).json()))),
            View.of(
                "div.editor-footer",
                Controls.problem(form::problem),
                View.of("p")
                    .attr("role", "status")
                    .attr("class", () -> keeper.isKept() ? "hint" : "note")
                    .say(keeper::state),
                Controls.row(
                    Controls.button(
                        "editor.try",
                        "play",
                        () -> whenSound(lesson -> owner.tryOut(lesson, draft.index()))),
                    Controls.button("editor.share", "link", () -> whenSound(owner::share))
                        .styled("primary"))));
  }

  public View view() {
    return view;
  }

  public String id() {
    return keeper.id();
  }

  /** Whether closing the editor would lose nothing. */
  public boolean isKept() {
    return keeper.isKept();
  }

  public void focus() {
    title.element().querySelector("input").focus();
  }

  /** A disabled button would drop the focus, so one that cannot act only says so. */
  private View tool(String key, String icon, BooleanSupplier can, Runnable action) {
    return Controls.iconButton(
            key,
            icon,
            () -> {
              if (can.getAsBoolean()) {
                form.apply(action);
              }
            })
        .styled("snug")
        .state("aria-disabled", () -> !can.getAsBoolean());
  }

  private void listSteps(int count) {
    steps.clear();
    for (int at = 0; at < count; at++) {
      int index = at;
      steps.add(
          Controls.plainButton("button", () -> draft.goTo(index))
              .text("" + (at + 1))
              .attr("aria-label", () -> Texts.of("lesson.step", index + 1))
              .attr("title", () -> draft.step(index).title)
              .state("aria-pressed", () -> draft.index() == index));
    }
  }

  /** Acts on a lesson that a pupil could do, or else goes to its first fault and explains it. */
  private void whenSound(Consumer<Lesson> action) {
    Lesson lesson = draft.lesson();
    for (int at = lesson.steps().size() - 1; at >= 0; at--) {
      if (lesson.steps().get(at).fault() != null) {
        draft.goTo(at);
      }
    }
    form.apply(() -> action.accept(lesson.checked()));
  }
}
