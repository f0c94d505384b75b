package dev.lifeboard.client.ui;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A labelled range of whole numbers, with its value in words beside the label. */
public final class Slider {
  private final View input = View.of("input").attr("type", "range");
  private final View heading = View.of("div.slider-heading");
  private final View view = View.of("div.slider", heading, input);
  private final HTMLInputElement element = (HTMLInputElement) input.element();

  /** {@code moved} hears every position during a drag. */
  public Slider(String key, int least, int most, IntSupplier value, IntConsumer moved) {
    heading.add(View.of("label").attr("for", input.id()).say(key));
    input.attr("min", Integer.toString(least)).attr("max", Integer.toString(most));
    input.on("input", event -> moved.accept(position()));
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

  /** Speaks the value in these words, and shows it with another view, such as a field. */
  public Slider worded(Supplier<String> words, View shown) {
    input.attr("aria-valuetext", words);
    heading.add(shown);
    return this;
  }

  public Slider onRelease(IntConsumer released) {
    input.on("change", event -> released.accept(position()));
    return this;
  }

  public View input() {
    return input;
  }

  public View view() {
    return view;
  }

  private int position() {
    return Integer.parseInt(element.getValue());
  }
}
