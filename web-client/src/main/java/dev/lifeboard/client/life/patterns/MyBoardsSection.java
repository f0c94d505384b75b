package dev.lifeboard.client.life.patterns;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.shell.FileInput;
import dev.lifeboard.client.storage.MyBoards;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.storage.StoredLinks;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.file.Blob;

/** Lists what this browser saved or shared, saves the present board, and keeps the removed ones. */
public final class MyBoardsSection {
  private static final int PICTURE_SIDE = 112;

  private final LifeLink life;
  private final MyBoards boards = new MyBoards();
  private final StoredLinks links = new StoredLinks();
  private final BoardsFile file = new BoardsFile(boards);
  private final View list = View.of("ul.boards");
  private final View removedList = View.of("ul.boards");
  private final View undo = Controls.button("boards.undo", this::putBackLast);
  private final View save = Controls.button("boards.save", "save", this::save);
  private final View view;
  private Map<String, BoardRow> rows = new LinkedHashMap<>();
  private List<Data> removed = List.of();
  private @Nullable Data lastRemoved;
  private @Nullable Message outcome;
  private @Nullable Message problem;
  private boolean emptying;
  private boolean persistent;

  public MyBoardsSection(LifeLink life) {
    this.life = life;
    View said = View.of("p.hint").attr("role", "status").say(() -> outcome);
    view =
        View.of(
            "div.stack",
            save,
            Controls.problem(() -> problem),
            View.of("div.outcome-line", said, undo.visible(() -> lastRemoved != null))
                .state("data-empty", () -> outcome == null),
            Controls.hint("boards.empty").visible(() -> rows.size() == removed.size()),
            list,
            removedSection(),
            View.of("p.hint")
                .say(() -> Message.of(persistent ? "boards.hint.persistent" : "boards.hint")),
            fileButtons());
    boards.onChange(this::refresh);
    refresh();
    learnPersistence(false);
  }

  public View view() {
    return view;
  }

  /** Under the name that it has in the list, which Export then gives its file. */
  void open(Data entry) {
    attempt(
        boards
            .document(MyBoards.idOf(entry))
            .chain(
                document ->
                    life.open(
                        document.put("title", entry.child("content").text("name")),
                        Origin.MY_BOARDS)));
  }

  void rename(Data entry, String name) {
    attempt(boards.rename(entry, name));
  }

  void remove(Data entry, String name) {
    attempt(
        boards
            .setRemoved(entry, true)
            .then(
                done -> {
                  boolean link =
                      entry.child("content").has("url")
                          && !entry.child("content").flag("withdrawn");
                  say(Message.of(link ? "boards.removed.link" : "boards.removed", name));
                  lastRemoved = entry;
                  view.render();
                  undo.element().focus();
                }));
  }

  void withdraw(Data entry) {
    attempt(links.withdraw(entry).then(this::say));
  }

  /** The same document gets the same link. */
  void shareAgain(Data entry) {
    String id = MyBoards.idOf(entry);
    attempt(
        boards
            .document(id)
            .chain(document -> links.store(document, id))
            .then(done -> say(Message.of("boards.sharedAgain"))));
  }

  void putBack(Data entry) {
    attempt(boards.setRemoved(entry, false).then(done -> say(null)));
    save.element().focus();
  }

  private void putBackLast() {
    if (lastRemoved != null) {
      putBack(lastRemoved);
    }
  }

  private View removedSection() {
    View heading = View.of("summary").say(() -> Message.of("boards.bin", removed.size()));
    Runnable delete =
        () ->
            attempt(boards.delete(removed).then(done -> say(null)).always(() -> emptying = false));
    View sure =
        View.of(
            "div.stack",
            View.of("p.note").say("boards.bin.sure"),
            Controls.row(
                Controls.button("ui.cancel", () -> emptying = false),
                Controls.button("boards.bin.confirm", delete)));
    return View.of(
            "details",
            heading,
            removedList,
            Controls.button("boards.bin.empty", () -> emptying = true).visible(() -> !emptying),
            sure.visible(() -> emptying))
        .visible(() -> !removed.isEmpty());
  }

  private View fileButtons() {
    View chooser = Controls.fileChooser(files -> importFile(files[0])).attr("accept", ".json");
    Runnable export =
        () -> attempt(file.write().then(text -> Browser.download(BoardsFile.NAME, text)));
    return Controls.row(
        Controls.button("boards.export", "download", export).enabled(() -> !rows.isEmpty()),
        Controls.button("boards.import", "folder-open", () -> chooser.element().click()),
        chooser);
  }

  private void importFile(Blob chosen) {
    attempt(
        FileInput.textOf(chosen, BoardsFile.MAX_MEGABYTES, "format.tooLarge")
            .chain(file::read)
            .then(this::say)
            .then(done -> learnPersistence(true)));
  }

  private void save() {
    String picture = picture();
    Message fallback = Message.of("boards.name", life.status().rule(), life.status().generation());
    learnPersistence(true);
    attempt(
        life.call(LifeProtocol.METADATA)
            .map(words -> words.name.isEmpty() ? Texts.of(fallback) : Excerpt.of(words.name))
            .chain(
                name ->
                    life.call(PageProtocol.DOCUMENT)
                        .chain(document -> boards.save(name, picture, document))
                        .then(done -> say(Message.of("boards.saved", name)))));
  }

  private void learnPersistence(boolean ask) {
    Later.from(persistence(ask), Message.of("boards.hint"))
        .then(answer -> persistent = Data.asData(answer).flag("granted"));
  }

  /** Over plain HTTP there is nobody to ask. */
  @JSBody(
      params = "ask",
      script =
          "return Promise.resolve(navigator.storage).then(function (storage) {"
              + " return ask ? storage.persist() : storage.persisted(); }).then(function (granted) { return {granted: granted}; });")
  private static native JSObject persistence(boolean ask);

  private void say(@Nullable Message message) {
    outcome = message;
    lastRemoved = null;
  }

  /** The middle of the board as it is on show. */
  private String picture() {
    HTMLCanvasElement board = (HTMLCanvasElement) life.board();
    HTMLCanvasElement small = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    small.setWidth(PICTURE_SIDE);
    small.setHeight(PICTURE_SIDE);
    double side = Math.min(board.getWidth(), board.getHeight()) / 2.0;
    double left = (board.getWidth() - side) / 2;
    double top = (board.getHeight() - side) / 2;
    CanvasRenderingContext2D context = (CanvasRenderingContext2D) small.getContext("2d");
    Data.asData(context).put("imageSmoothingQuality", "high");
    context.drawImage(board, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
    return small.toDataURL();
  }

  private void attempt(Later<?> work) {
    problem = null;
    work.otherwise(
        why ->
            problem = why.key().startsWith("autosave.") ? Message.of("boards." + why.key()) : why);
  }

  private void refresh() {
    attempt(boards.list().then(this::show));
  }

  /** Rows that stay are kept, and with them the focus and any name half typed. */
  private void show(List<Data> entries) {
    Map<String, BoardRow> kept = new LinkedHashMap<>();
    for (Data entry : entries) {
      BoardRow row = rows.get(entry.text("key"));
      kept.put(entry.text("key"), row == null ? new BoardRow(this, entry) : row.update(entry));
    }
    rows = kept;
    List<View> views = new ArrayList<>();
    List<View> removedViews = new ArrayList<>();
    kept.values().forEach(row -> (row.isRemoved() ? removedViews : views).add(row.view()));
    // A row can be in only one list, so each lets go of its own before the other takes them.
    views.forEach(removedList::remove);
    list.arrange(views);
    removedList.arrange(removedViews);
    removed = new ArrayList<>(entries);
    removed.removeIf(entry -> !entry.child("content").flag("removed"));
  }
}
