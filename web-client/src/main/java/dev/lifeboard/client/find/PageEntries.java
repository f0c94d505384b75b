package dev.lifeboard.client.find;

import dev.lifeboard.client.ui.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the entries from the page as it is now: from its controls, and from Help's list of keys.
 */
final class PageEntries {
  private static final String CONTROLS =
      "button, a[href], summary, select, textarea, input:not([type=file]), [role=slider]";

  /** Second copies of a control, results, and the search's own parts. */
  private static final String SKIPPED =
      ".folded-actions, .phone-only, .dialog-heading, .help, .tallies, .patterns .classics,"
          + " .modes [aria-current], dialog.find, .find-opener,"
          + " [data-lesson=true] .header > :is(.actions, .primary)";

  /** Controls that lead to more than their names say, which {@code find.also.KEY} lists. */
  private static final List<String> EXPLAINED =
      List.of(
          "share.button",
          "feature.export",
          "feature.recent",
          "shell.help",
          "life.randomise",
          "export.format.svg");

  private final Map<String, Part> openers = new HashMap<>();
  private final Map<String, Part> shortcuts = new LinkedHashMap<>();
  private final Map<String, String> explanations = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Entry> options = new ArrayList<>();

  private PageEntries() {}

  static List<Entry> read() {
    return new PageEntries().list();
  }

  /** False while a lesson covers the board or a teacher has locked it. */
  static boolean isBoardFree() {
    return !Part.page().all(".main > .bar")[0].isWithheld();
  }

  private List<Entry> list() {
    EXPLAINED.forEach(key -> explanations.put(Texts.of(key), Texts.of("find.also." + key)));
    for (Part shortcut : Part.page().all(".keys dd")) {
      shortcuts.putIfAbsent(shortcut.text(), shortcut);
    }
    List<Part> parts = new ArrayList<>();
    for (Part part : Part.page().all(CONTROLS)) {
      if (part.closest(SKIPPED) == null && !part.name().isEmpty()) {
        parts.add(part);
        if (part.is("button, [type=radio]")) {
          openers.putIfAbsent(part.name(), part);
        }
      }
    }
    parts.forEach(this::add);
    if (isBoardFree()) {
      shortcuts.values().forEach(this::addShortcut);
    }
    entries.addAll(options);
    return entries;
  }

  private void add(Part part) {
    Control control = new Control(part, openers);
    String name = part.name();
    // A shortcut that is called the same stands or falls with its control.
    boolean mayHaveKeys =
        part.closest("dialog") == null && part.closest("[hidden]:not([data-behind])") == null;
    Part shortcut = mayHaveKeys ? shortcuts.remove(name) : null;
    if (!control.isListed()) {
      return;
    }
    Part[] choices = part.all("option:enabled");
    String about = (choices.length == 0 ? part.text() : "") + " " + part.attribute("title");
    String place = control.place("");
    // A fold gives way to a control in it that has the same name.
    entries.removeIf(
        fold -> !place.isEmpty() && fold.name().equals(name) && fold.place().equals(place));
    entries.add(
        new Entry(
            name,
            place,
            about + " " + explanations.getOrDefault(name, ""),
            shortcut == null ? "" : shortcut.attribute("data-keys"),
            control.obstacle(),
            control::work));
    for (Part option : choices) {
      options.add(
          new Entry(
              option.text(),
              control.place(name),
              explanations.getOrDefault(option.text(), ""),
              "",
              control.obstacle(),
              () -> control.choose(option)));
    }
  }

  private void addShortcut(Part shortcut) {
    String why = shortcut.attribute("data-needs");
    if (shortcut.is(".runs:not([data-needs=''])")) {
      entries.add(
          new Entry(
              shortcut.text(),
              "",
              "",
              shortcut.attribute("data-keys"),
              why.isEmpty() ? "" : Texts.of(why),
              () -> shortcut.tell("run")));
    }
  }
}
