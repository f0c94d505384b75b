package dev.lifeboard.client.share;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.shell.Shell;
import dev.lifeboard.client.storage.Autosave;
import dev.lifeboard.client.storage.Links;
import dev.lifeboard.engine.message.Message;

/**
 * Decides what a page opens on: the work saved here, or else its link's board, or else a new one.
 */
public final class Arrival {
  private Arrival() {}

  /** A mode's three ways to open a board. The first two may refuse what they are given. */
  public interface Ways {
    /** From a snapshot that autosave kept. */
    Later<Data> resume(Data saved);

    /** From a link's document, greeting the person. */
    Later<Data> follow(Data document);

    Later<Data> beginAfresh();
  }

  /** Whatever cannot be opened is explained and left as it is, and a new board takes its place. */
  public static Later<Data> open(Shell shell, Autosave autosave, Ways ways) {
    return autosave
        .restore()
        .chain(
            saved -> {
              if (!saved.isEmpty()) {
                return Later.of(saved)
                    .chain(ways::resume)
                    .otherwise(problem -> autosave.setAside(Message.of("autosave.damaged")))
                    .recover(problem -> ways.beginAfresh());
              }
              return Links.current().isEmpty()
                  ? ways.beginAfresh()
                  : followLink(shell, autosave, ways);
            });
  }

  private static Later<Data> followLink(Shell shell, Autosave autosave, Ways ways) {
    return Links.open(shell.mode().kind())
        .chain(ways::follow)
        .recover(
            problem -> {
              autosave.linkFailed();
              LinkNotices.apologise(shell.notices(), problem);
              return ways.beginAfresh();
            });
  }
}
