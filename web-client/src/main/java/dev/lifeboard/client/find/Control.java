package dev.lifeboard.client.find;

import dev.lifeboard.client.ui.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** A control of the page, the way to it through tabs, folds and dialogs, and how it is worked. */
final class Control {
  private static final String CLICKED = "button, a, [type=checkbox], [type=radio]";
  private static final int WAIT_MILLIS = 20;
  private static final int MOST_WAITS = 10;

  private final Part part;
  private final Map<String, Part> openers;
  private final List<String> place = new ArrayList<>();
  private String obstacle = "";
  private boolean reachable;

  /** The openers are the page's buttons, by name. */
  Control(Part part, Map<String, Part> openers) {
    this.part = part;
    this.openers = openers;
    reachable = !part.isWithheld();
    for (Part each : part.lineage()) {
      if (reachable) {
        pass(each);
      }
    }
    reachable &= !obstacle.isEmpty() || !part.is(":disabled, [aria-disabled=true]");
  }

  /** Whether it can be used now, or has an obstacle to say why not. */
  boolean isListed() {
    return reachable;
  }

  String obstacle() {
    return obstacle;
  }

  /** The names of what it lies in, and then of this, if that is not empty. */
  String place(String last) {
    List<String> names = new ArrayList<>(place);
    names.remove(part.name());
    if (!last.isEmpty()) {
      names.add(last);
    }
    return String.join(" › ", names);
  }

  /** Presses it, or for a field or a list gives it the focus. */
  void work() {
    if (part.is("[role=tab]")) {
      // Pressing the tab of an open sheet would shut it.
      boolean open = Part.page().all("#" + part.attribute("aria-controls"))[0].isOnShow();
      reach(open ? () -> {} : part::click);
    } else {
      // A dialog's buttons act on its choices, which the person has yet to see.
      boolean waits = part.is("dialog button");
      reach(part.is(CLICKED) && !waits ? part::click : () -> {});
    }
  }

  void choose(Part option) {
    reach(
        () -> {
          option.select();
          part.tell("change");
        });
  }

  private void pass(Part each) {
    if (each.is("[data-needs]")) {
      String why = each.attribute("data-needs");
      reachable = !why.isEmpty();
      obstacle = reachable ? Texts.of(why) : "";
    }
    if (each.is("[hidden]")) {
      Part opener = openerOf(each);
      reachable &= each.is("[data-behind='']") || (opener != null && !opener.isWithheld());
    }
    String title = titleOf(each);
    if (!title.isEmpty() && !place.contains(title)) {
      place.add(title);
    }
  }

  private static String titleOf(Part each) {
    if (each.is("[role=tabpanel], dialog[data-behind]")) {
      return Texts.of(each.attribute("data-behind"));
    }
    if (each.is("[role=radiogroup]")) {
      return each.attribute("aria-label");
    }
    Part title = each.is("section, details") ? each.firstChild() : null;
    return title != null && title.is("h2, summary") ? title.text() : "";
  }

  private @Nullable Part openerOf(Part each) {
    String key = each.attribute("data-behind");
    return key.isEmpty() ? null : openers.get(Texts.of(key));
  }

  private void reach(Runnable then) {
    boolean opened = false;
    for (Part each : part.lineage()) {
      Part opener = openerOf(each);
      if (each.is("details:not([open])")) {
        each.unfold();
        opened = true;
      } else if (opener != null
          && (each.is("[role=tabpanel]") ? !each.isOnShow() : each.is("[hidden]"))) {
        opener.click();
        opened = true;
      }
    }
    arrive(opened ? MOST_WAITS : 0, then);
  }

  /** What was opened is drawn a moment later. */
  private void arrive(int waits, Runnable then) {
    if (waits > 0 && (waits == MOST_WAITS || !part.isOnShow())) {
      Window.setTimeout(() -> arrive(waits - 1, then), WAIT_MILLIS);
    } else {
      part.focus();
      then.run();
    }
  }
}
