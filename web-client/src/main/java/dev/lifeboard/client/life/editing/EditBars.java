package dev.lifeboard.client.life.editing;

import dev.lifeboard.client.editor.GhostBar;
import dev.lifeboard.client.editor.GhostTool;
import dev.lifeboard.client.protocol.life.GhostReport;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import org.jspecify.annotations.Nullable;

/** Builds the two strips of buttons that appear over the board: the selection's and the ghost's. */
final class EditBars {
  static final String SELECTION = "edit.noSelection";

  private final EditingContext page;
  private final Editing editing;
  private final SelectTool select;
  private final GhostTool ghost;
  private final Clipboard clipboard;
  private final MoreTools more;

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
        GhostBar.group(
                Controls.iconButton("edit.cut", "scissors", () -> clipboard.copy(true)),
                Controls.iconButton("edit.copy", "copy", () -> clipboard.copy(false)))
            .visible(editing::hasSelection)
            .behind("")
            .needs(SELECTION, editing::hasSelection);
    View changes =
        GhostBar.group(
                GhostBar.turns(editing::turn),
                Controls.iconButton("edit.invert", "contrast", editing::invert),
                Controls.iconButton("edit.randomise", "dices", editing::randomise),
                Controls.iconButton("edit.clear", "trash-2", editing::clear),
                Controls.iconButton("edit.deselect", "x", editing::deselect))
            .visible(editing::hasSelection)
            .behind("")
            .needs(SELECTION, editing::hasSelection);
    return GhostBar.bar("edit.selection")
        .add(
            View.of("p.edit-size").text(this::size),
            actions,
            Controls.iconButton("edit.paste", "clipboard-paste", clipboard::paste),
            Controls.iconButton("edit.selectAll", "square", editing::selectAll)
                .visible(() -> !editing.hasSelection())
                .behind(""),
            more.unfolder().needs("", () -> editing.isSelecting() || editing.hasSelection()),
            changes,
            more.forSelection())
        .visible(() -> editing.isSelecting() || editing.hasSelection())
        .behind("");
  }

  private String size() {
    Box box = select.box();
    return box == null
        ? Texts.of("edit.hint")
        : Texts.figure(box.width()) + " × " + Texts.figure(box.height());
  }

  private View ghostBar() {
    View adopt =
        Controls.button("edit.adopt", () -> page.simulation().run(LifeProtocol.USE_GHOST_RULE));
    View note =
        View.of("div.note", View.of("p").attr("role", "status").say(this::note))
            .add(adopt.visible(() -> clashes() && !isBoardEmpty()))
            .visible(() -> note() != null);
    View open = Controls.button("edit.open", () -> page.simulation().run(LifeProtocol.OPEN_GHOST));
    GhostBar bar = new GhostBar(ghost, page.canvas());
    return bar.view(note, editing::turn, more.unfolder(), open.styled("quiet"))
        .add(more.forGhost(bar.place()));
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
}
