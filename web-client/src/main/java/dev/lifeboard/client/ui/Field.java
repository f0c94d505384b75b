package dev.lifeboard.client.ui;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A labelled box for text, which always shows what the state holds. */
public final class Field {
  private final String key;
  private final View input = View.of("input");
  private final View box = View.of("label.field", input);

  /** The key names the field for assistive technology. */
  public Field(String key, Supplier<String> value, Consumer<String> edited) {
    this.key = key;
    HTMLInputElement element = (HTMLInputElement) input.element();
    input.attr("type", "text").attr("autocomplete", "off").attr("spellcheck", "false").label(key);
    input.attr("autocapitalize", "off").on("input", event -> edited.accept(element.getValue()));
    input.onRender(
        () -> {
          if (!element.getValue().equals(value.get())) {
            element.setValue(value.get());
          }
        });
  }

  /** Asks a phone for its keypad. */
  public Field numeric() {
    input.attr("inputmode", "numeric");
    return this;
  }

  /** A word shown inside the box, after the value. */
  public Field unit(String key) {
    box.styled("with-unit").add(View.of("span.unit").attr("aria-hidden", "true").say(key));
    return this;
  }

  public Field onEnter(Runnable action) {
    input.on(
        "keydown",
        event -> {
          if ("Enter".equals(((KeyboardEvent) event).getKey())) {
            event.preventDefault();
            action.run();
          }
        });
    return this;
  }

  /** Marks the field while it is wrong, and ties it to the view that says why. */
  public Field checked(BooleanSupplier wrong, View explanation) {
    box.state("data-invalid", wrong);
    input.state("aria-invalid", wrong).attr("aria-describedby", explanation.id());
    return this;
  }

  /** Takes the focus, with its text selected. */
  public void select() {
    input.element().focus();
    ((HTMLInputElement) input.element()).select();
  }

  /** Its name as visible text, to stand above or beside it. */
  public View caption() {
    return View.of("label").attr("for", input.id()).say(key);
  }

  /** A line of a form: its name, and itself at the end. */
  public View asSetting() {
    return View.of("div.setting.number", caption(), box);
  }

  public View input() {
    return input;
  }

  public View view() {
    return box;
  }
}
