package dev.lifeboard.client.share;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.Recent;
import dev.lifeboard.client.storage.RecentEntry;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/**
 * Decides what a page opens on: the work saved here, or else its link's board, or else a new one.
 */
public final class BoardOpener {
  /** The notice that says what a link is, and offers the person's own work. */
  public static final String TOPIC = "link";

  /** Tidying must not compete with the first frames. */
  private static final int PRUNE_AFTER_MILLIS = 2000;

  /** Why an autosave that is there may not open. */
  private static final List<String> UNOPENED =
      List.of("autosave.newer", "autosave.damaged", "autosave.incomplete");

  private final Shell shell;
  private final Autosave autosave;
  private final Ways ways;

  /** While a board is being put up, what happens to it is nobody's work. */
  private boolean busy = true;

  /** A mode's three ways to open a board. The first two may refuse what they are given. */
  public interface Ways {
    /** From a snapshot that autosave kept. */
    Later<?> resume(Data saved, Origin origin);

    /** From a link's document. Gives what to greet the person with. */
    Later<Message> follow(Data document);

    Later<?> beginAfresh();

    /** Hears that a board is up, and that whatever happens to it next is to be saved. */
    void opened();

    /** What to do next with a link's board, if anything is to be pressed. */
    default List<View> nextSteps() {
      return List.of();
    }
  }

  public BoardOpener(Shell shell, Autosave autosave, Ways ways) {
    this.shell = shell;
    this.autosave = autosave;
    this.ways = ways;
  }

  public boolean isBusy() {
    return busy;
  }

  /** Whatever cannot be opened is explained and left as it is, and a new board takes its place. */
  public Later<?> open() {
    busy = true;
    return autosave
        .restore()
        .chain(saved -> resume(saved).then(done -> offerLinkBeside(saved.entry())))
        .recover(
            problem -> {
              if (UNOPENED.contains(problem.key())) {
                autosave.setAside(problem);
              } else if (problem.key().startsWith("autosave.")) {
                autosave.report(problem);
              }
              return Links.current().isEmpty() ? beginAfresh() : followLink();
            })
        .always(
            () -> {
              finish();
              Window.setTimeout(autosave::prune, PRUNE_AFTER_MILLIS);
            });
  }

  /** Puts an autosave in place of the board. */
  public void resume(RecentEntry entry) {
    replace(() -> autosave.read(entry).chain(this::resume));
  }

  private void replace(Supplier<Later<Boolean>> opening) {
    autosave
        .settled()
        .then(
            done -> {
              busy = true;
              opening
                  .get()
                  .otherwise(problem -> shell.notices().warn("restore", problem))
                  .always(this::finish);
            });
  }

  /** A reload at a link brings back whatever was there, which need not be the link's board. */
  private void offerLinkBeside(RecentEntry shown) {
    if (!Links.current().isEmpty() && shown.origin() != Origin.LINK) {
      shell
          .notices()
          .show(
              TOPIC,
              Message.of("link.elsewhere"),
              Controls.button("link.open", () -> replace(this::followLink)));
    }
  }

  private void finish() {
    busy = false;
    ways.opened();
  }

  private Later<Boolean> resume(Autosave.Saved saved) {
    return Later.of(saved)
        .chain(found -> ways.resume(found.content(), found.entry().origin()).map(done -> true))
        .recover(
            problem ->
                Later.failed(
                    Message.of(
                        problem.key().equals("worker.incomplete")
                            ? "autosave.incomplete"
                            : "autosave.damaged")))
        .then(done -> autosave.resumed(saved.entry()));
  }

  private Later<Boolean> beginAfresh() {
    autosave.arrived(Origin.RANDOM);
    return ways.beginAfresh().map(done -> true).then(done -> autosave.save());
  }

  private Later<Boolean> followLink() {
    autosave.arrived(Origin.LINK);
    return Links.open(shell.mode().kind())
        .chain(ways::follow)
        .then(greeting -> greet(greeting, true))
        .map(greeting -> true)
        .recover(
            problem -> {
              greet(Message.of("link.failed", problem), false);
              return beginAfresh();
            });
  }

  private void greet(Message greeting, boolean opened) {
    Recent.list()
        .then(
            list -> {
              RecentEntry own = list.own(shell.mode().kind());
              greet(
                  greeting,
                  opened,
                  list.changesTo(Links.current()),
                  own != null && own.usedAt() > 0);
            })
        .otherwise(problem -> greet(greeting, opened, null, false));
  }

  private void greet(
      Message greeting, boolean opened, @Nullable RecentEntry changes, boolean hasOwn) {
    List<View> buttons = new ArrayList<>(opened ? ways.nextSteps() : List.of());
    if (changes != null) {
      buttons.add(Controls.button("link.continue", () -> resume(changes)));
    }
    if (hasOwn) {
      buttons.add(
          View.of("a.button").attr("href", Browser.page(shell.mode().path())).say("link.mine"));
    }
    Message said = hasOwn ? Message.of("link.kept", greeting) : greeting;
    if (opened) {
      shell.notices().show(TOPIC, said, buttons.toArray(new View[0]));
    } else {
      shell.notices().warn(TOPIC, said, buttons.toArray(new View[0]));
    }
  }

  /** The usual greeting: that this is a shared board, and its title. */
  public static Message greeting(Data document) {
    String title = document.text("title");
    return title.isEmpty() ? Message.of("link.opened") : Message.of("link.titled", title);
  }
}
