package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Transform;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Builds the two strips of buttons that appear over the board: the selection's and the ghost's. */
final class EditBars {
  private final EditingContext page;
  private final Editing editing;
  private final SelectTool select;
  private final GhostTool ghost;
  private final Clipboard clipboard;
  private final MoreTools more;
  private @Nullable HTMLElement focusBefore;

  EditBars(
      EditingContext page,
      Editing editing,
      SelectTool select,
      GhostTool ghost,
      Clipboard clipboard,
      MoreTools more) {
    this.more = more;
    this.clipboard = clipboard;
    this.page = page;
    this.editing = editing;
    this.select = select;
    this.ghost = ghost;
  }

  View[] views() {
    return new View[] {selectionBar(), ghostBar()};
  }

  private View selectionBar() {
    View actions =
        group(
                Controls.iconButton("edit.cut", "scissors", () -> clipboard.copy(true)),
                Controls.iconButton("edit.copy", "copy", () -> clipboard.copy(false)))
            .visible(editing::hasSelection);
    View changes =
        group(
                turns(),
                Controls.iconButton("edit.invert", "contrast", editing::invert),
                Controls.iconButton("edit.randomise", "dices", editing::randomise),
                Controls.iconButton("edit.clear", "trash-2", editing::clear),
                Controls.iconButton("edit.deselect", "x", editing::deselect))
            .visible(editing::hasSelection);
    return bar("edit.selection")
        .add(
            View.of("p.edit-size").text(this::size),
            actions,
            Controls.iconButton("edit.paste", "clipboard-paste", clipboard::paste),
            Controls.iconButton("edit.selectAll", "maximize", editing::selectAll)
                .visible(() -> !editing.hasSelection()),
            more.unfolder(),
            changes,
            more.forSelection())
        .visible(() -> editing.isSelecting() || editing.hasSelection());
  }

  private String size() {
    Box box = select.box();
    return box == null
        ? Texts.of("edit.hint")
        : Texts.figure(box.width()) + " × " + Texts.figure(box.height());
  }

  private View ghostBar() {
    View place = Controls.button("edit.place", ghost::land).styled("primary");
    View adopt =
        Controls.button("edit.adopt", () -> page.simulation().run(LifeProtocol.USE_GHOST_RULE));
    View note =
        View.of("div.note", View.of("p").attr("role", "status").say(this::note))
            .add(adopt.visible(() -> clashes() && !isBoardEmpty()))
            .visible(() -> note() != null);
    View arrows =
        group(arrow("left", -1, 0), arrow("up", 0, -1), arrow("down", 0, 1), arrow("right", 1, 0));
    return bar("edit.ghost")
        .add(note, turns(), arrows.styled("nudges"), more.unfolder())
        .add(
            Controls.button("edit.open", () -> page.simulation().run(LifeProtocol.OPEN_GHOST))
                .styled("quiet"),
            place,
            Controls.iconButton("edit.cancel", "x", ghost::dismiss),
            more.forGhost(place))
        .visible(ghost::isShown)
        .watch(ghost::isShown, shown -> handFocus(shown, place));
  }

  /** Enter should place the ghost, rather than press again the button that made it. */
  private void handFocus(boolean shown, View place) {
    HTMLElement active = HTMLDocument.current().getActiveElement();
    if (shown && active != page.canvas().view().element()) {
      focusBefore = active;
      place.element().focus();
    } else if (!shown && focusBefore != null) {
      if (active != page.canvas().view().element()) {
        focusBefore.focus();
      }
      focusBefore = null;
    }
  }

  private @Nullable Message note() {
    GhostReport about = page.status().report().ghost;
    if (about == null || !about.fits) {
      return Message.of("edit.tooLarge");
    }
    String key = isBoardEmpty() ? "edit.adopts" : "edit.clash";
    return clashes() ? Message.of(key, ghostRule(), page.status().rule()) : null;
  }

  private boolean clashes() {
    return !ghostRule().equals(page.status().rule())
        && !ghostRule().equals(page.status().report().plainRule);
  }

  private boolean isBoardEmpty() {
    return page.status().report().empty;
  }

  private String ghostRule() {
    GhostReport about = page.status().report().ghost;
    return about == null ? "" : about.rule;
  }

  private View arrow(String way, int dx, int dy) {
    return Controls.iconButton("edit.nudge." + way, "arrow-" + way, () -> editing.nudge(dx, dy));
  }

  private View turns() {
    return group(
        turn("edit.clockwise", "rotate-cw-square", Transform.CLOCKWISE),
        turn("edit.anticlockwise", "rotate-ccw-square", Transform.ANTICLOCKWISE),
        turn("edit.leftRight", "flip-vertical-2", Transform.LEFT_RIGHT),
        turn("edit.topBottom", "flip-horizontal-2", Transform.TOP_BOTTOM));
  }

  private View turn(String key, String icon, Transform turn) {
    return Controls.iconButton(key, icon, () -> editing.turn(turn));
  }

  private static View group(View... buttons) {
    return View.of("div.bar-buttons", buttons);
  }

  /** The mouse leaves the focus where it is, so that the keys go on working on the board. */
  private static View bar(String key) {
    View bar = View.of("div.floating.edit-bar").attr("role", "group").label(key);
    return bar.on("mousedown", Event::preventDefault);
  }
}
