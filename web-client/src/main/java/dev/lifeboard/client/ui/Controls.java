package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;
import org.teavm.jso.file.Blob;

/** Makes the app's buttons and choices: real, labelled controls that look alike everywhere. */
public final class Controls {
  private static boolean symbolsAtHand;

  private Controls() {}

  /** For a script that puts the icons' symbols beside its views, and has no file to fetch. */
  public static void useSymbolsAtHand() {
    symbolsAtHand = true;
  }

  /** A symbol from static/icons.svg. */
  public static View icon(String name) {
    return icon(() -> name);
  }

  public static View icon(Supplier<String> name) {
    String sprite = symbolsAtHand ? "#" : Browser.asset("icons.svg#");
    return View.svg("svg", View.svg("use").attr("href", () -> sprite + name.get()))
        .attr("class", "icon")
        .attr("aria-hidden", "true");
  }

  /** Style it further as "primary" or "quiet". */
  public static View button(String key, Runnable action) {
    return plainButton("button", action).add(View.of("span").say(key));
  }

  public static View button(String key, String icon, Runnable action) {
    return plainButton("button", action).add(icon(icon), View.of("span").say(key));
  }

  public static View iconButton(String key, String icon, Runnable action) {
    return plainButton("icon-button", action).label(key).tooltip(key).add(icon(icon));
  }

  /** The round button that reads Play, or Pause while something runs. */
  public static View playButton(BooleanSupplier running, Runnable toggle) {
    Supplier<String> name = () -> running.getAsBoolean() ? "pause" : "play";
    Supplier<@Nullable String> label = () -> Texts.of("ui." + name.get());
    return plainButton("icon-button.play", toggle)
        .attr("aria-label", label)
        .attr("title", label)
        .add(icon(name));
  }

  /** A button with these classes and nothing in it yet. */
  public static View plainButton(String classes, Runnable action) {
    return View.of("button." + classes).attr("type", "button").onClick(action);
  }

  /** A titled group of controls in a side tab or a dialog. */
  public static View section(String key, View... content) {
    return View.of("section.group", View.of("h2").say(key)).add(content);
  }

  /** Content that is hidden until its heading is pressed. Opening it has the page rendered. */
  public static View fold(String key, View... content) {
    return View.of("details", View.of("summary").say(key)).add(content).on("toggle", event -> {});
  }

  /** A fold that opens by itself when what is in it comes to matter. */
  public static View fold(String key, BooleanSupplier matters) {
    View fold = fold(key);
    return fold.watch(
        matters::getAsBoolean,
        now -> {
          if (now) {
            fold.attr("open", "");
          }
        });
  }

  /** Loads one of the files in static/css, wherever it is added. */
  public static View styleSheet(String path) {
    return View.of("link").attr("rel", "stylesheet").attr("href", Browser.asset(path));
  }

  /** A hidden input, whose click shows the system's chooser. It gives at least one file. */
  public static View fileChooser(Consumer<Blob[]> chosen) {
    View input = View.of("input").attr("type", "file").attr("hidden", "");
    return input.on(
        "change",
        event -> {
          Blob[] files = Browser.filesOf(input.element());
          // Otherwise choosing the same file again, after editing it, would count as no change.
          ((HTMLInputElement) input.element()).setValue("");
          if (files.length > 0) {
            chosen.accept(files);
          }
        });
  }

  public static View row(View... content) {
    return View.of("div.row", content);
  }

  /** A bar that is filled to a share from 0 to 1, and sweeps while that is not yet above 0. */
  public static View progress(String key, DoubleSupplier share) {
    return View.of("progress")
        .attr("max", "1000")
        .label(key)
        .attr(
            "value",
            () -> share.getAsDouble() > 0 ? "" + (int) (1000 * share.getAsDouble()) : null);
  }

  /** Small print. */
  public static View hint(String key) {
    return View.of("p.hint").say(key);
  }

  /** Where a refusal appears; it takes no room while there is none. */
  public static View problem(Supplier<@Nullable Message> message) {
    return View.of("p.problem").attr("role", "alert").say(message);
  }

  /** Radio buttons side by side. The option {@code o} is named by the key {@code key + "." + o}. */
  public static View segmented(
      String key, List<String> options, Supplier<String> chosen, Consumer<String> choose) {
    View group = View.of("div.segmented").attr("role", "radiogroup").label(key);
    for (String option : options) {
      View radio = radio(group, () -> chosen.get().equals(option), () -> choose.accept(option));
      group.add(View.of("label", radio, View.of("span").say(key + "." + option)));
    }
    return group;
  }

  /** One radio button of a group. It needs a label around it. */
  public static View radio(View group, BooleanSupplier chosen, Runnable choose) {
    return ticked("radio", chosen)
        .attr("name", group.id())
        .onClick(
            () -> {
              if (!chosen.getAsBoolean()) {
                choose.run();
              }
            });
  }

  /** A labelled drop-down list, with options named as for {@link #segmented}. */
  public static View select(
      String key, List<String> options, Supplier<String> chosen, Consumer<String> choose) {
    View select = View.of("select");
    HTMLSelectElement element = (HTMLSelectElement) select.element();
    for (String option : options) {
      select.add(View.of("option").attr("value", option).say(key + "." + option));
    }
    select.watch(chosen, element::setValue);
    select.on("change", event -> choose.accept(element.getValue()));
    return View.of("div.setting", View.of("label").attr("for", select.id()).say(key), select);
  }

  /** A labelled checkbox that looks like a switch. */
  public static View toggle(String key, BooleanSupplier on, Consumer<Boolean> set) {
    View box = ticked("checkbox", on).styled("switch");
    box.onClick(() -> set.accept(!on.getAsBoolean()));
    return View.of("label.setting", View.of("span").say(key), box);
  }

  /** One figure of a "dl.readouts" panel. */
  public static View readout(String key, Supplier<String> value) {
    return View.of("div", View.of("dt").say(key), View.of("dd").text(value))
        .attr("data-readout", key.substring(key.lastIndexOf('.') + 1));
  }

  /** For Help: each name's message {@code prefix + name}, explained by that key plus ".text". */
  public static View terms(String prefix, List<String> names) {
    View terms = View.of("dl.terms");
    for (String name : names) {
      terms.add(View.of("dt").say(prefix + name), View.of("dd").say(prefix + name + ".text"));
    }
    return terms;
  }

  /** For Help: an item of a list of further reading, which opens in a new tab. */
  public static View reading(String key, String address) {
    View link = View.of("a").attr("href", "https://" + address).say(key);
    return View.of("li", link.attr("target", "_blank").attr("rel", "noreferrer"));
  }

  /** Listen for its click: a render can come between that and its change, and undo the tick. */
  private static View ticked(String type, BooleanSupplier on) {
    View input = View.of("input").attr("type", type);
    return input.onRender(() -> ((HTMLInputElement) input.element()).setChecked(on.getAsBoolean()));
  }
}
