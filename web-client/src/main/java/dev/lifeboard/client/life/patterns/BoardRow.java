package dev.lifeboard.client.life.patterns;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.UiEvent;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.storage.MyBoards;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import org.teavm.jso.dom.events.Event;

/** One of My boards: it opens when pressed, and can be renamed in place, withdrawn or removed. */
final class BoardRow {
  private static final int LONGEST_NAME = 200;

  private final MyBoardsSection section;
  private final View view = View.of("li");
  private final View renameButton = action("boards.rename", "pencil", this::beginRenaming);
  private final Field field;
  private Data entry;
  private boolean renaming;
  private String typed = "";

  BoardRow(MyBoardsSection section, Data entry) {
    this.section = section;
    this.entry = entry;
    field = new Field("boards.newName", () -> typed, text -> typed = text);
    field.onEnter(() -> endRenaming(true)).input().attr("maxlength", "" + LONGEST_NAME);
    View editor =
        View.of(
            "div.board-row",
            field.view(),
            Controls.iconButton("ui.apply", "check", () -> endRenaming(true)),
            Controls.iconButton("ui.cancel", "x", () -> endRenaming(false)));
    editor.on("keydown", this::escape);
    View remove = action("boards.remove", "trash-2", () -> section.remove(this.entry, name()));
    view.add(
        View.of(
                "div.board-row",
                opener(),
                renameButton.visible(() -> !isRemoved()),
                action("boards.withdraw", "link-2-off", () -> section.withdraw(this.entry))
                    .visible(
                        () -> content().has("secret") && !isWithdrawn() && Browser.hasServer()),
                action("boards.shareAgain", "link", () -> section.shareAgain(this.entry))
                    .visible(() -> isWithdrawn() && !isRemoved() && Browser.hasServer()),
                remove.visible(() -> !isRemoved()),
                action("boards.putBack", "undo-2", () -> section.putBack(this.entry))
                    .visible(this::isRemoved))
            .visible(() -> !renaming),
        editor.visible(() -> renaming));
  }

  View view() {
    return view;
  }

  BoardRow update(Data now) {
    entry = now;
    return this;
  }

  boolean isRemoved() {
    return content().flag("removed");
  }

  private boolean isWithdrawn() {
    return content().flag("withdrawn");
  }

  private Data content() {
    return entry.child("content");
  }

  private String name() {
    String name = content().text("name");
    return name.isEmpty() ? Texts.of("boards.unnamed." + content().text("kind")) : name;
  }

  /** A shared board is a real link, which can be copied or opened in a new tab. */
  private View opener() {
    boolean link = content().has("url");
    View opener =
        link
            ? View.of("a.board-opener").attr("href", this::address)
            : Controls.plainButton("board-opener", () -> section.open(entry));
    View picture = View.of("img.thumbnail").attr("alt", "").attr("loading", "lazy");
    picture.attr("src", () -> link ? preview() : content().text("picture"));
    View when =
        View.of("small")
            .say(
                () ->
                    Message.of(
                        isWithdrawn()
                            ? "boards.withdrawn"
                            : link ? "boards.sharedAt" : "boards.savedAt",
                        Texts.date(entry.number("savedAt"))));
    return opener.add(picture, View.of("span", View.of("span").text(this::name), when));
  }

  /** From this origin, the only one allowed, though the link may name the server's public one. */
  private String preview() {
    return isWithdrawn() || !Browser.hasServer()
        ? Browser.asset("icon.svg")
        : "b/" + Links.idIn(content().text("url")) + ".png";
  }

  /** A link that was shared from here opens from here, whatever address the server has today. */
  private String address() {
    for (Mode mode : Mode.values()) {
      if (isWithdrawn() && mode.kind().equals(content().text("kind"))) {
        return Links.own(mode.path(), MyBoards.idOf(entry));
      }
    }
    String url = content().text("url");
    return content().text("home").equals(Browser.address(""))
        ? Browser.address("b/" + Links.idIn(url))
        : url;
  }

  /**
   * The second click of a double one would land on the row that has moved up into this one's place.
   */
  private View action(String key, String icon, Runnable action) {
    return View.of("button.icon-button")
        .attr("type", "button")
        .on(
            "click",
            event -> {
              if (UiEvent.of(event).detail < 2) {
                action.run();
              }
            })
        .attr("aria-label", () -> Texts.of(key + ".named", name()))
        .tooltip(key)
        .add(Controls.icon(icon));
  }

  private void beginRenaming() {
    typed = name();
    renaming = true;
    view.render();
    field.select();
  }

  private void escape(Event event) {
    if (UiEvent.of(event).key().equals("Escape")) {
      event.preventDefault();
      endRenaming(false);
    }
  }

  private void endRenaming(boolean keep) {
    if (keep && !typed.isBlank()) {
      section.rename(entry, typed.trim());
    }
    renaming = false;
    view.render();
    renameButton.element().focus();
  }
}
