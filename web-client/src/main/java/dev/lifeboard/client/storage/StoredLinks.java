package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.engine.message.Message;

/**
 * Puts boards on the server and takes them back, and notes both in My boards. This browser's secret
 * is the proof of having shared one, and each entry keeps it so that it moves with the list.
 */
public final class StoredLinks {
  private static final String SECRET = "secret";

  private static final int GONE = 410;

  private final MyBoards myBoards = new MyBoards();

  /**
   * Stores a document, and gives its "id" and its "url".
   *
   * @param firstId the id of this board's first link, or "": a title makes a new link, but not a
   *     second entry
   */
  public Later<Data> store(Data document, String firstId) {
    return Http.post(Links.withRoot("api/boards"), document, Secrets.headers(secret()))
        .map(Links::accepted)
        .then(
            stored ->
                myBoards.shared(
                    firstId.isEmpty() ? stored.text("id") : firstId,
                    document,
                    stored.text("url"),
                    secret()));
  }

  /** Withdraws the link of an entry, whose board is first fetched and kept in this browser. */
  public Later<Message> withdraw(Data entry) {
    String id = Links.idIn(entry.child("content").text("url"));
    return Links.fetch(id)
        .chain(document -> myBoards.keepDocument(MyBoards.idOf(entry), document))
        .chain(kept -> withdraw(MyBoards.idOf(entry), id, entry.child("content").text("secret")));
  }

  /** Withdraws a board that is still on show, and so is safe even where nothing can be kept. */
  public Later<Message> withdraw(String firstId, String url, Data document) {
    myBoards.keepDocument(firstId, document);
    return withdraw(firstId, Links.idIn(url), secret());
  }

  /** An entry that came from another browser and was shared again here has two secrets. */
  private Later<Message> withdraw(String firstId, String id, String secrets) {
    int space = secrets.indexOf(' ');
    return Http.delete(
            "api/boards/" + id, Secrets.headers(space < 0 ? secrets : secrets.substring(0, space)))
        .map(answer -> answer.status() == GONE ? Data.create() : Links.accepted(answer))
        .chain(
            answer -> {
              if (space >= 0) {
                return withdraw(firstId, id, secrets.substring(space + 1));
              }
              myBoards.withdrawn(firstId);
              return Later.of(
                  Message.of(answer.flag("stillShared") ? "share.stillShared" : "share.withdrawn"));
            });
  }

  private static String secret() {
    if (Preferences.latest(SECRET).isEmpty()) {
      Preferences.set(SECRET, Secrets.create());
    }
    return Preferences.latest(SECRET);
  }
}
