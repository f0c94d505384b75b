package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.UiEvent;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A labelled range of whole numbers, with its value in words beside the label. */
public final class Slider {
  private final View input = View.of("input").attr("type", "range");
  private final View heading = View.of("div.slider-heading");
  private final View view = View.of("div.slider", heading, input);
  private final HTMLInputElement element = (HTMLInputElement) input.element();

  private final TouchSlide touch = new TouchSlide();
  private IntConsumer released = position -> {};

  /** Where the thumb was last put, even if that did not count. */
  private int touched;

  private boolean tapped;

  /** {@code moved} hears every position during a drag. */
  public Slider(String key, int least, int most, IntSupplier value, IntConsumer moved) {
    heading.add(View.of("label").attr("for", input.id()).say(key));
    input.attr("min", Integer.toString(least)).attr("max", Integer.toString(most));
    input.on(
        "input",
        event -> {
          touched = position();
          if (touch.counts()) {
            moved.accept(touched);
          }
        });
    input.on(
        "change",
        event -> {
          if (touch.counts() && !tapped) {
            released.accept(position());
          }
        });
    followFingers(moved);
    input.onRender(
        () -> {
          int wanted = Math.max(least, Math.min(most, value.getAsInt()));
          if (position() != wanted) {
            element.setValue(Integer.toString(wanted));
          }
        });
    input.style("--filled", () -> 100 * (position() - least) / (most - least) + "%");
  }

  /** Shows the value, and speaks it, in these words. */
  public Slider worded(Supplier<String> words) {
    return worded(words, View.of("span").attr("aria-hidden", "true").text(words));
  }

  private Slider worded(Supplier<String> words, View shown) {
    input.attr("aria-valuetext", words);
    heading.add(shown);
    return this;
  }

  /** The same, with a field in which the value can be typed. */
  public Slider worded(Supplier<String> words, Field typed) {
    heading.styled("typed");
    return worded(words, typed.view());
  }

  public Slider onRelease(IntConsumer released) {
    this.released = released;
    return this;
  }

  public View input() {
    return input;
  }

  public View view() {
    return view;
  }

  private void followFingers(IntConsumer moved) {
    input.on(
        "pointerdown",
        event -> {
          UiEvent pointer = UiEvent.of(event);
          touch.press(pointer.pointerType.equals("touch"), pointer.clientX, pointer.clientY);
          touched = position();
        });
    input.on(
        "pointermove", event -> touch.move(UiEvent.of(event).clientX, UiEvent.of(event).clientY));
    input.on("pointercancel", event -> touch.cancel());
    input.on(
        "pointerup",
        event -> {
          tapped = touch.release() && touched != position();
          if (tapped) {
            moved.accept(touched);
            released.accept(touched);
          }
        });
    // The browser's own last events for a touch come with this one.
    input.on(
        "touchend",
        event ->
            Window.setTimeout(
                () -> {
                  touch.forget();
                  tapped = false;
                },
                0));
    input.on("keydown", event -> touch.forget());
  }

  private int position() {
    return Integer.parseInt(element.getValue());
  }
}
