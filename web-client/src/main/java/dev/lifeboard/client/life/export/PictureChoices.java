package dev.lifeboard.client.life.export;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.canvas.Camera;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.figure.FigureRequest;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.figure.FigureFormat;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The controls for how a picture or a film is drawn, and the request that they add up to. */
final class PictureChoices {
  private static final String WHOLE = "whole";
  private static final String SELECTION = "selection";
  private static final String VIEW = "view";
  private static final String PRINT = "print";
  private static final String THEME = "theme";

  private final LifeLink life;
  private final Supplier<String> format;

  /** By the names of the fields of a {@link FigureRequest}. */
  private final Map<String, String> typed = new HashMap<>();

  private final Map<String, Boolean> switches = new HashMap<>(Map.of("grid", true, "labels", true));
  private String area = WHOLE;
  private @Nullable String colours;

  /** Counts the choices made, so that a preview can tell when it is out of date. */
  private int changes;

  PictureChoices(LifeLink life, Supplier<String> format) {
    this.life = life;
    this.format = format;
  }

  /** Starts afresh on what belongs to one board, and keeps the person's taste. */
  void reset() {
    area = hasSelection() ? SELECTION : WHOLE;
    typed.remove("generations");
    typed.remove("frames");
    typed.remove("step");
    typed.remove("rate");
    changes++;
  }

  int changes() {
    return changes;
  }

  View view() {
    View more =
        Controls.fold(
            "export.more",
            View.of(
                "div.stack",
                size().visible(this::isFilm),
                number("frames", "export.frames.usual"),
                number("step", "export.step.usual"),
                number("rate", "export.automatic"),
                toggle("trails").visible(() -> colours().equals(THEME))));
    return View.of(
        "div.stack.picture-choices",
        areas(List.of(WHOLE, VIEW)).visible(() -> !hasSelection()),
        areas(List.of(WHOLE, SELECTION, VIEW)).visible(this::hasSelection),
        Controls.segmented(
            "export.colours",
            List.of(PRINT, THEME),
            this::colours,
            chosen -> change(() -> colours = chosen)),
        View.of("div.switches", toggle("grid"), toggle("labels")),
        field("generations", () -> Texts.of("export.generations.usual", ahead(0), ahead(4)))
            .asSetting()
            .visible(() -> !isFilm()),
        size().visible(() -> is(FigureFormat.PNG)),
        more.visible(this::isFilm));
  }

  FigureRequest request(PackedFile file) {
    Map<String, String> texts = new HashMap<>(typed);
    texts.put("format", format.get());
    texts.put("palette", colours().equals(PRINT) ? PRINT : Theme.isDark() ? "dark" : "light");
    if (is(FigureFormat.SVG)) {
      texts.remove("size");
    }
    return FigureRequest.of(file, box(), name -> texts.getOrDefault(name, ""), this::isOn);
  }

  boolean asksForPeriod() {
    return typed.getOrDefault("frames", "").trim().isEmpty();
  }

  private @Nullable Box box() {
    if (!area.equals(VIEW)) {
      return area.equals(SELECTION) ? life.status().selection() : null;
    }
    Camera screen = life.state().camera.unpack();
    return screen.cellAt(0, 0).box().union(screen.cellAt(screen.width(), screen.height()).box());
  }

  private String colours() {
    return colours != null ? colours : is(FigureFormat.SVG) ? PRINT : THEME;
  }

  private boolean isOn(String name) {
    return switches.getOrDefault(
        name, name.equals("trails") ? life.state().coloursByAge : Browser.prefersReducedMotion());
  }

  private boolean is(FigureFormat kind) {
    return format.get().equals(kind.id());
  }

  private boolean isFilm() {
    return is(FigureFormat.GIF) || is(FigureFormat.VIDEO);
  }

  private boolean hasSelection() {
    return life.status().selection() != null;
  }

  private String ahead(int generations) {
    return life.status().generation().add(BigInteger.valueOf(generations)).toString();
  }

  private View areas(List<String> areas) {
    return Controls.segmented(
        "export.area", areas, () -> area, chosen -> change(() -> area = chosen));
  }

  private View toggle(String name) {
    return Controls.toggle(
        "export." + name, () -> isOn(name), on -> change(() -> switches.put(name, on)));
  }

  private View size() {
    return field("size", () -> Texts.of("export.automatic")).asSetting();
  }

  private View number(String name, String blankKey) {
    return field(name, () -> Texts.of(blankKey)).numeric().asSetting();
  }

  private Field field(String name, Supplier<@Nullable String> whenBlank) {
    Field field =
        new Field(
            "export." + name,
            () -> typed.getOrDefault(name, ""),
            text -> change(() -> typed.put(name, text)));
    field.input().attr("placeholder", whenBlank);
    return field;
  }

  private void change(Runnable change) {
    change.run();
    changes++;
  }
}
