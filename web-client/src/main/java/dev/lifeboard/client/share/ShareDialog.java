package dev.lifeboard.client.share;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.storage.StoredLinks;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Dialog;
import dev.lifeboard.client.ui.Field;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.mode.Mode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Navigator;

/**
 * Stores the board the moment Share is pressed, shows the links that lead to it, and can withdraw
 * it.
 */
public final class ShareDialog {
  private static final int MAX_TITLE_CHARACTERS = 200;

  private final Mode mode;
  private final Dialog dialog;
  private final StoredLinks links = new StoredLinks();

  /** The id of this board's first link: a title makes a new link, but not a second entry. */
  private String firstId = "";

  /** Gives the board that is being shared, which need not be the one on show. */
  private Supplier<Later<Data>> source = Later::new;

  private Data document = Data.create();
  private String title = "";
  private String storedLink = "";
  private String selfContainedLink = "";
  private @Nullable Message problem;

  /** What came of pressing Withdraw. */
  private @Nullable Message withdrawal;

  /** Counts attempts, so that the late answer to an earlier one is ignored. */
  private int attempt;

  /**
   * Try again asks even when the browser says that it is offline: the server may be this machine.
   */
  private boolean insisted;

  /** Downloading the board is offered when storing it fails. */
  public ShareDialog(Shell shell, Runnable saveFile) {
    mode = shell.mode();
    dialog = shell.dialog("share.title");
    dialog.view().styled("share");
    dialog.add(
        View.of("p.hint")
            .attr("role", "status")
            .say("share.saving")
            .visible(() -> mainLink().isEmpty() && problem == null && withdrawal == null),
        new LinkBox("share.link", "share.copyLink", this::mainLink).view(),
        Controls.hint("share.selfContained.hint")
            .visible(() -> !Browser.hasServer() && !mainLink().isEmpty()),
        View.of("p.note")
            .say("share.localOnly")
            .visible(() -> !storedLink.isEmpty() && Links.isLocal(storedLink)),
        new LinkActions(() -> storedLink, () -> document.text("title"), this::isLesson).view(),
        View.of(
                "div.stack",
                Controls.problem(() -> problem),
                Controls.row(
                    Controls.button("share.retry", this::retry).visible(Browser::hasServer),
                    Controls.button("share.file." + mode.kind(), "download", saveFile)
                        .visible(() -> !isLesson()),
                    Controls.button("editor.download", "download", this::downloadLesson)
                        .visible(this::isLesson)))
            .visible(() -> problem != null),
        withdrawing(),
        titleForm(),
        new LinkBox("share.selfContained", "share.copySelfContained", this::selfContained)
            .view()
            .add(Controls.hint("share.selfContained.hint")));
  }

  public static void addButton(Shell shell, Runnable share) {
    shell.addMainAction("share.button", "link", share);
  }

  /** Opens on a board, which gives its "pattern" and, if it has any, its "settings". */
  public void share(Supplier<Later<Data>> board) {
    source = board;
    int mine = begin();
    document = Data.create();
    firstId = "";
    if (!dialog.isOpen()) {
      title = "";
      insisted = false;
      dialog.open();
    }
    board
        .get()
        .then(ifStill(mine, given -> title = title.isEmpty() ? given.text("title") : title))
        .then(ifStill(mine, this::publish))
        .otherwise(ifStill(mine, why -> problem = Message.of("share.failed", why)));
  }

  private boolean isLesson() {
    return document.has("lesson");
  }

  private void downloadLesson() {
    Browser.download("lesson.json", document.json());
  }

  private void retry() {
    insisted = true;
    share(source);
  }

  private View withdrawing() {
    return View.of(
            "div.withdrawing",
            View.of("p.hint")
                .attr("role", "status")
                .say(() -> withdrawal == null ? Message.of("share.stored") : withdrawal),
            Controls.button("share.withdraw", this::withdraw).visible(() -> !storedLink.isEmpty()),
            Controls.button("share.again", () -> publish(document))
                .visible(() -> storedLink.isEmpty()))
        .visible(() -> !storedLink.isEmpty() || withdrawal != null);
  }

  private void withdraw() {
    links
        .withdraw(firstId, storedLink, document)
        .then(
            ifStill(
                attempt,
                said -> {
                  begin();
                  withdrawal = said;
                }))
        .otherwise(ifStill(attempt, why -> withdrawal = Message.of("share.notWithdrawn", why)));
  }

  /** With no server, the self-contained link is the only one. */
  private String mainLink() {
    return Browser.hasServer() ? storedLink : selfContainedLink;
  }

  /** It starts as the stored link does, since the server knows best where others can reach it. */
  private String selfContained() {
    if (!Browser.hasServer()) {
      return "";
    }
    return selfContainedLink.isEmpty() || storedLink.isEmpty()
        ? selfContainedLink
        : storedLink.substring(0, storedLink.lastIndexOf("/b/") + 1)
            + selfContainedLink.substring(Browser.address("").length());
  }

  private View titleForm() {
    Runnable retitle = () -> publish(document);
    Field field = new Field("share.boardTitle", () -> title, text -> title = text).onEnter(retitle);
    field.input().attr("maxlength", Integer.toString(MAX_TITLE_CHARACTERS));
    return View.of(
            "div.stack",
            field.caption().styled("caption"),
            Controls.row(field.view(), Controls.button("share.addTitle", retitle).styled("snug")),
            Controls.hint("share.boardTitle.hint"))
        .visible(() -> document.has("pattern") && (withdrawal == null || !storedLink.isEmpty()));
  }

  private int begin() {
    storedLink = "";
    selfContainedLink = "";
    problem = null;
    withdrawal = null;
    return ++attempt;
  }

  private void publish(Data board) {
    int mine = begin();
    document = Data.create().put("kind", mode.kind()).put("pattern", board.text("pattern"));
    for (String part : List.of("settings", "lesson")) {
      if (board.has(part)) {
        document.put(part, board.child(part));
      }
    }
    if (!title.trim().isEmpty()) {
      document.put("title", title.trim());
    }
    Later<String> packed =
        Links.selfContained(mode.path(), document)
            .then(ifStill(mine, link -> selfContainedLink = link));
    if (!Browser.hasServer()) {
      packed.then(
          ifStill(mine, link -> problem = link.isEmpty() ? Message.of("share.tooLarge") : null));
      return;
    }
    (Navigator.isOnline() || insisted
            ? links.store(document, firstId)
            : Later.<Data>failed(Message.of("share.offline")))
        .then(ifStill(mine, this::keep))
        .otherwise(ifStill(mine, why -> problem = Message.of("share.failed", why)));
  }

  private void keep(Data stored) {
    storedLink = Browser.address(stored.text("url"));
    firstId = firstId.isEmpty() ? stored.text("id") : firstId;
  }

  private <T> Consumer<T> ifStill(int mine, Consumer<T> action) {
    return value -> {
      if (mine == attempt) {
        action.accept(value);
      }
    };
  }
}
