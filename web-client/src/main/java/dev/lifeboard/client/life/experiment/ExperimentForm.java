package dev.lifeboard.client.life.experiment;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Factor;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;

/** The settings of the next experiment as they are typed, which this browser remembers. */
final class ExperimentForm {
  private static final String KEY = "experiment.";

  private final Data typed = Data.parse(Preferences.get("experiment"));

  /** Enter in any of its fields does this. */
  View view(Runnable submit) {
    List<String> factors = new ArrayList<>();
    for (Factor factor : Factor.values()) {
      factors.add(factor.id());
    }
    View about = View.of("p.hint").say(() -> Message.of(KEY + "values." + factor().id()));
    Field values = field("values", submit);
    values.input().attr("aria-describedby", about.id());
    View others = View.of("div.stack");
    for (String name : factors) {
      others.add(field(name, submit).asSetting().visible(() -> !name.equals(factor().id())));
    }
    others.add(
        Controls.select(
            KEY + "edges", List.of("torus", "wall"), () -> text("edges"), id -> type("edges", id)),
        field("generations", submit).numeric().asSetting(),
        field("seed", submit).numeric().asSetting());
    return View.of(
        "fieldset.group",
        View.of("h2").say(KEY + "vary"),
        Controls.segmented(KEY + "vary", factors, () -> factor().id(), id -> type("vary", id)),
        values.view(),
        about,
        field("trials", submit).numeric().asSetting(),
        Controls.fold(KEY + "others", others));
  }

  /** Under the names that {@link Experiment#parse} asks for. */
  Data settings() {
    Data settings = Data.create();
    Experiment.SETTINGS.forEach(name -> settings.put(name, text(name)));
    return settings;
  }

  /** Puts in the settings of an earlier experiment. */
  void fill(Data settings) {
    // The factor comes first, as it says whose values these are.
    type("vary", settings.text("vary"));
    Experiment.SETTINGS.forEach(name -> type(name, settings.text(name)));
  }

  private Field field(String name, Runnable submit) {
    return new Field(KEY + name, () -> text(name), text -> type(name, text)).onEnter(submit);
  }

  private Factor factor() {
    return Factor.withId(text("vary"));
  }

  private String text(String name) {
    if (typed.has(slotOf(name))) {
      return typed.text(slotOf(name));
    }
    return name.equals("values") ? factor().usualValues() : Experiment.usual(name);
  }

  private void type(String name, String text) {
    Preferences.set("experiment", typed.put(slotOf(name), text).json());
  }

  /** Each factor keeps a list of values of its own. */
  private String slotOf(String name) {
    return name.equals("values") ? name + "." + factor().id() : name;
  }
}
