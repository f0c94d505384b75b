package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Callback;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSDate;

/**
 * Keeps the list of the boards that this browser saved or shared. An entry has a "key", a "savedAt"
 * and a "content": its "name", either a link's "kind", "url", "home" and "secret" or a "picture",
 * and "removed" or "withdrawn" once it is. The document of a saved or withdrawn board is a record
 * of its own, so that listing reads no cells.
 */
public final class MyBoards {
  private static final String LIST = "boards";
  private static final String DOCUMENTS = "documents";

  /** The newest first. What a newer Lifeboard wrote is left out, and left alone. */
  public Later<List<Data>> list() {
    return RecordStore.all(LIST)
        .map(
            records -> {
              List<Data> entries = new ArrayList<>();
              for (Data record : records) {
                if (!RecordStore.isNewer(record)) {
                  entries.add(0, record);
                }
              }
              return entries;
            });
  }

  /** Notes a link. The same {@code id} again replaces it, and keeps its name if given no title. */
  void shared(String id, Data document, String url, String secret) {
    RecordStore.get(keyOf(id))
        .chain(
            known -> {
              Data old = known.child("content");
              String secrets =
                  old.text("secret").contains(secret)
                      ? old.text("secret")
                      : (old.text("secret") + " " + secret).trim();
              Data content =
                  Data.create()
                      .put(
                          "name", document.has("title") ? document.text("title") : old.text("name"))
                      .put("kind", document.text("kind"))
                      .put("url", url)
                      .put("home", Browser.address(""))
                      .put("secret", secrets);
              return put(RecordStore.record(LIST, keyOf(id), JSDate.now(), content));
            });
  }

  Later<Data> keepDocument(String id, Data document) {
    return RecordStore.put(
        List.of(RecordStore.record(DOCUMENTS, documentKey(id), JSDate.now(), document)));
  }

  void withdrawn(String id) {
    RecordStore.get(keyOf(id))
        .then(
            entry -> {
              if (entry.has("content")) {
                entry.child("content").put("withdrawn", true);
                put(entry);
              }
            });
  }

  public Later<Data> save(String name, String picture, Data document) {
    return add(
        Browser.newSeed() + "-" + Browser.newSeed(),
        JSDate.now(),
        Data.create().put("name", name).put("picture", picture),
        document);
  }

  /** Writes an entry and, unless it is empty, its document. */
  public Later<Data> add(String id, double savedAt, Data content, Data document) {
    Data entry = RecordStore.record(LIST, keyOf(id), savedAt, content);
    return document.has("pattern")
        ? RecordStore.put(
                List.of(entry, RecordStore.record(DOCUMENTS, documentKey(id), savedAt, document)))
            .then(done -> tell(LIST))
        : put(entry);
  }

  /** What {@link #add} was given for an entry. */
  public static String idOf(Data entry) {
    return entry.text("key").substring(LIST.length() + 1);
  }

  /** The document of a saved or withdrawn board, or else an empty object. */
  public Later<Data> document(String id) {
    return RecordStore.get(documentKey(id)).map(record -> record.child("content"));
  }

  public Later<Data> rename(Data entry, String name) {
    entry.child("content").put("name", name);
    return put(entry);
  }

  /** Moves an entry among the removed ones, or back. */
  public Later<Data> setRemoved(Data entry, boolean removed) {
    entry.child("content").put("removed", removed);
    return put(entry);
  }

  public Later<Data> delete(List<Data> entries) {
    List<String> keys = new ArrayList<>();
    entries.forEach(entry -> keys.addAll(List.of(entry.text("key"), documentKey(idOf(entry)))));
    return RecordStore.delete(keys).then(done -> tell(LIST));
  }

  /** Hears the list change, in this tab or another. */
  public void onChange(Runnable action) {
    listen(LIST, event -> action.run());
  }

  private Later<Data> put(Data entry) {
    return RecordStore.put(List.of(entry)).then(done -> tell(LIST));
  }

  private static String documentKey(String id) {
    return DOCUMENTS + "/" + keyOf(id);
  }

  private static String keyOf(String id) {
    return LIST + "/" + id;
  }

  @JSBody(params = "name", script = "new BroadcastChannel(name).postMessage(0);")
  private static native void tell(String name);

  @JSBody(
      params = {"name", "listener"},
      script = "new BroadcastChannel(name).onmessage = listener;")
  private static native void listen(String name, Callback listener);
}
