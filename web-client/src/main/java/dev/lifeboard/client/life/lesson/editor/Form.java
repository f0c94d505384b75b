package dev.lifeboard.client.life.lesson.editor;

import dev.lifeboard.client.life.lesson.draft.Draft;
import dev.lifeboard.client.life.lesson.draft.StepDraft;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.Ascii;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Makes the editor's inputs. Each changes the draft, which is then saved. */
final class Form {
  private final Draft draft;
  private final DraftKeeper keeper;
  private @Nullable Message problem;

  Form(Draft draft, DraftKeeper keeper) {
    this.draft = draft;
    this.keeper = keeper;
  }

  StepDraft step() {
    return draft.step();
  }

  /** Why the last thing that was asked for was refused. */
  @Nullable Message problem() {
    return problem;
  }

  void refuse(Message why) {
    problem = why;
  }

  /** Does something to the draft that may be refused. */
  void apply(Runnable action) {
    problem = null;
    try {
      action.run();
    } catch (InputException refusal) {
      problem = refusal.problem();
    }
    keeper.save(draft.lesson());
  }

  /** Changes the present step, in a way that Undo takes back. */
  void change(Consumer<StepDraft> change) {
    apply(() -> draft.change(() -> change.accept(step())));
  }

  View line(String key, Supplier<String> value, Consumer<String> edited) {
    Field field = new Field(key, value, text -> type(edited, text));
    field
        .input()
        .attr("maxlength", "" + LessonFormat.MAX_TITLE)
        .attr("spellcheck", "true")
        .attr("autocapitalize", "sentences");
    return View.of("div.entry", field.caption().styled("caption"), field.view());
  }

  View paragraph(String key, int rows, Supplier<String> value, Consumer<String> edited) {
    View box =
        View.of("textarea").attr("rows", "" + rows).attr("maxlength", "" + LessonFormat.MAX_TEXT);
    HTMLTextAreaElement element = (HTMLTextAreaElement) box.element();
    box.on("input", event -> type(edited, element.getValue()))
        .onRender(
            () -> {
              if (!element.getValue().equals(value.get())) {
                element.setValue(value.get());
              }
            });
    return View.of("div.entry", View.of("label.caption").attr("for", box.id()).say(key), box);
  }

  /** What is typed is kept while it is no number in range, and the draft has the last that was. */
  View number(
      String key,
      IntSupplier least,
      int most,
      IntSupplier value,
      BiConsumer<StepDraft, Integer> edited) {
    @Nullable String[] typed = {null};
    boolean[] wrong = {false};
    View explanation =
        Controls.problem(
            () ->
                wrong[0]
                    ? Message.of("editor.number", least.getAsInt(), BigInteger.valueOf(most))
                    : null);
    Field field =
        new Field(
            key,
            () -> Objects.requireNonNullElse(typed[0], "" + value.getAsInt()),
            text -> {
              int number = Ascii.number(text.trim());
              typed[0] = text;
              wrong[0] = number < least.getAsInt() || number > most;
              if (!wrong[0]) {
                change(step -> edited.accept(step, number));
              }
            });
    field
        .numeric()
        .checked(() -> wrong[0], explanation)
        .input()
        .on(
            "blur",
            event -> {
              typed[0] = null;
              wrong[0] = false;
            });
    return View.of("div.entry", field.caption().styled("caption"), field.view(), explanation);
  }

  private void type(Consumer<String> edited, String text) {
    apply(() -> draft.type(() -> edited.accept(text)));
  }
}
