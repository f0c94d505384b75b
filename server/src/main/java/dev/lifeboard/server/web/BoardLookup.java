package dev.lifeboard.server.web;

import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.board.BoardId;
import dev.lifeboard.server.board.BoardKinds;
import dev.lifeboard.server.store.BoardStore;
import dev.lifeboard.server.store.Entry;
import io.javalin.http.HttpStatus;
import java.util.Optional;

/** Fetches the board that a request names, or refuses the request with the reason. */
final class BoardLookup {
  private final BoardStore store;

  BoardLookup(BoardStore store) {
    this.store = store;
  }

  /** A board that can be served. */
  Entry entry(String id) {
    Entry entry = anyEntry(id);
    if (entry.isRemoved()) {
      throw entry.isTakenDown() ? takenDown() : withdrawn();
    }
    // An older server can meet these while it shares a database with a newer one.
    if (entry.format() > BoardDocument.FORMAT || !BoardKinds.names().contains(entry.kind())) {
      throw new Refusal(HttpStatus.NOT_IMPLEMENTED, "http.newerBoard");
    }
    return entry;
  }

  /** A board that is here or once was. */
  Entry anyEntry(String id) {
    return Optional.of(id)
        .filter(BoardId::isWellFormed)
        .flatMap(store::find)
        .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "http.noSuchBoard"));
  }

  byte[] json(Entry entry) {
    return Optional.ofNullable(entry.smallDocument())
        .or(() -> store.document(entry.id()))
        .orElseThrow(BoardLookup::withdrawn);
  }

  static Refusal takenDown() {
    return new Refusal(HttpStatus.GONE, "http.gone");
  }

  private static Refusal withdrawn() {
    return new Refusal(HttpStatus.GONE, "http.withdrawn");
  }
}
