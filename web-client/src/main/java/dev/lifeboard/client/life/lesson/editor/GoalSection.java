package dev.lifeboard.client.life.lesson.editor;

import dev.lifeboard.client.life.lesson.draft.StepDraft;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Sets a step's goal, and the controls that it shows. */
final class GoalSection {
  private final Form form;
  private final View options = View.of("div.stack");

  GoalSection(Form form) {
    this.form = form;
  }

  View view(BoardSection boards) {
    List<Goal.Kind> kinds = List.of(Goal.Kind.values());
    List<String> ids = new ArrayList<>();
    kinds.forEach(kind -> ids.add(kind.id()));
    View controls = View.of("fieldset", View.of("legend").say("editor.controls"));
    for (Control control : Control.values()) {
      controls.add(
          Controls.toggle(
              "editor.control." + control.id(),
              () -> form.step().controls.contains(control),
              on -> form.change(step -> offer(step, control, on))));
    }
    options.watch(() -> form.step().options.size(), this::listOptions);
    return View.of(
        "div.group",
        Controls.select(
            "lesson.kind",
            ids,
            () -> form.step().kind.id(),
            id -> form.change(step -> step.aimAt(kinds.get(ids.indexOf(id))))),
        form.number(
                "editor.cells",
                () -> 1,
                Step.MAX_CELLS,
                () -> form.step().cells,
                (step, number) -> step.cells = number)
            .visible(using(Goal.Field.CELLS)),
        form.number(
                "editor.period",
                () -> 2,
                LessonFormat.MAX_PERIOD,
                () -> form.step().period,
                (step, number) -> step.period = number)
            .visible(using(Goal.Field.PERIOD)),
        form.number(
                "editor.generations",
                () -> form.step().kind == Goal.Kind.WATCH ? 0 : 1,
                LessonFormat.MAX_GENERATIONS,
                () -> form.step().generations,
                (step, number) -> step.generations = number)
            .visible(using(Goal.Field.GENERATIONS)),
        boards
            .area(
                "editor.target",
                Step.MAX_VIEW,
                step -> step.target,
                (step, box) -> step.target = box)
            .visible(using(Goal.Field.TARGET)),
        boards
            .area("editor.zone", Step.MAX_ZONE, step -> step.zone, (step, box) -> step.zone = box)
            .visible(() -> form.step().step().hasCellsToPress()),
        options.visible(using(Goal.Field.OPTIONS)),
        View.of(
            "p.goal",
            Controls.icon("flag"),
            View.of("span").say(() -> form.step().step().goal().inWords())),
        controls);
  }

  private static void offer(StepDraft step, Control control, boolean on) {
    if (on) {
      step.controls.add(control);
    } else {
      step.controls.remove(control);
    }
  }

  private BooleanSupplier using(Goal.Field field) {
    return () -> form.step().kind.uses(field);
  }

  private void listOptions(int count) {
    boolean focused = options.element().querySelector(":focus") != null;
    options.clear();
    for (int at = 0; at < count; at++) {
      int index = at;
      View right =
          Controls.radio(
              options,
              () -> form.step().answer == index + 1,
              () -> form.change(step -> step.answer = index + 1));
      options.add(
          View.of(
              "fieldset.stack",
              View.of("legend").say(() -> Message.of("editor.option", index + 1)),
              form.line(
                  "editor.option.text",
                  () -> form.step().options.get(index),
                  text -> form.step().options.set(index, text)),
              form.paragraph(
                  "editor.option.reply",
                  2,
                  () -> form.step().replies.get(index),
                  text -> form.step().replies.set(index, text)),
              Controls.row(
                  View.of("label.right-option", right, View.of("span").say("editor.option.right")),
                  Controls.iconButton(
                          "editor.option.remove",
                          "trash-2",
                          () -> form.change(step -> step.removeOption(index)))
                      .styled("snug")
                      .visible(() -> count > 2))));
    }
    if (count < LessonFormat.MAX_OPTIONS) {
      options.add(
          Controls.button("editor.option.add", "plus", () -> form.change(StepDraft::addOption)));
    }
    if (focused) {
      options.element().querySelector("fieldset:last-of-type input").focus();
    }
  }
}
