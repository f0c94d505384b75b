package dev.lifeboard.client.life.patterns;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.storage.MyBoards;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes all of My boards as one JSON file, and adds those of such a file to the list. */
final class BoardsFile {
  static final String NAME = "my-boards.json";
  static final int MAX_MEGABYTES = 500;

  private static final String KIND = "lifeboard-my-boards";
  private static final int FORMAT = 1;

  private final MyBoards boards;

  BoardsFile(MyBoards boards) {
    this.boards = boards;
  }

  Later<String> write() {
    return boards
        .list()
        .chain(
            entries -> {
              Later<List<Data>> written = Later.of(new ArrayList<>());
              for (Data entry : entries) {
                written =
                    written.chain(
                        all ->
                            boards
                                .document(MyBoards.idOf(entry))
                                .map(
                                    document -> {
                                      all.add(
                                          entry
                                              .child("content")
                                              .put("id", MyBoards.idOf(entry))
                                              .put("savedAt", entry.number("savedAt"))
                                              .put("document", document));
                                      return all;
                                    }));
              }
              return written.map(
                  all ->
                      Data.create()
                          .put("kind", KIND)
                          .put("format", FORMAT)
                          .put("boards", all)
                          .json());
            });
  }

  /**
   * Says how many boards were new. Nothing is added unless the whole file is sound, and no board in
   * the list is changed.
   */
  Later<Message> read(String text) {
    Data file = Data.parse(text);
    if (!file.text("kind").equals(KIND) || file.integer("format") > FORMAT) {
      return Later.failed(
          Message.of(
              file.text("kind").equals(KIND) ? "boards.import.newer" : "boards.import.other"));
    }
    List<Data> found = file.children("boards");
    for (int at = 0; at < found.size(); at++) {
      if (!isSound(found.get(at))) {
        return Later.failed(Message.of("boards.import.damaged", at + 1));
      }
    }
    return boards
        .list()
        .chain(
            entries -> {
              Set<String> known = new HashSet<>();
              entries.forEach(entry -> known.add(MyBoards.idOf(entry)));
              int before = known.size();
              Later<Data> added = Later.of(file);
              for (Data board : found) {
                if (known.add(board.text("id"))) {
                  added =
                      added.chain(
                          done ->
                              boards.add(
                                  board.text("id"),
                                  board.number("savedAt"),
                                  contentOf(board),
                                  board.child("document")));
                }
              }
              return added.map(
                  done -> Message.of("boards.added", known.size() - before, found.size()));
            });
  }

  /** A link becomes an address in the page, so it must be one of the web's. */
  private static boolean isSound(Data board) {
    String url = board.text("url");
    boolean link = url.startsWith("https://") || url.startsWith("http://");
    boolean saved =
        !board.child("document").text("pattern").isEmpty()
            && board.text("picture").startsWith("data:image/");
    return !board.text("id").isEmpty()
        && board.number("savedAt") > 0
        && (board.has("url") ? link : saved);
  }

  private static Data contentOf(Data board) {
    Data content =
        Data.create()
            .put("removed", board.flag("removed"))
            .put("withdrawn", board.flag("withdrawn"));
    for (String key : List.of("name", "kind", "url", "home", "picture", "secret")) {
      if (board.has(key)) {
        content.put(key, board.text(key));
      }
    }
    return content;
  }
}
