package dev.lifeboard.client.storage;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;
import org.teavm.jso.indexeddb.IDBDatabase;
import org.teavm.jso.indexeddb.IDBFactory;
import org.teavm.jso.indexeddb.IDBGetRequest;
import org.teavm.jso.indexeddb.IDBIndex;
import org.teavm.jso.indexeddb.IDBObjectStore;
import org.teavm.jso.indexeddb.IDBOpenDBRequest;
import org.teavm.jso.indexeddb.IDBTransaction;

/**
 * Keeps records in IndexedDB, where each write is all or nothing. A record has a "format", a "key",
 * a "slot" that groups it with others, a "savedAt" and a "content".
 */
final class RecordStore {
  static final int FORMAT = 1;

  private static final String STORE = "autosaves";
  private static final String BY_AGE = "byAge";
  private static final Message UNAVAILABLE = Message.of("autosave.unavailable");

  private static @Nullable Later<IDBDatabase> connection;

  private RecordStore() {}

  static Data record(String slot, String key, double savedAt, Data content) {
    return Data.create()
        .put("format", FORMAT)
        .put("key", key)
        .put("slot", slot)
        .put("savedAt", savedAt)
        .put("content", content);
  }

  static boolean isNewer(Data record) {
    return record.integer("format") > FORMAT;
  }

  /** The record with this key, or an empty object. */
  static Later<Data> get(String key) {
    return read(store -> store.get(JSString.valueOf(key))).map(found -> found.child("result"));
  }

  /** The records of a slot, oldest first. */
  static Later<List<Data>> all(String slot) {
    return read(store -> recordsIn(store.index(BY_AGE), slot))
        .map(found -> found.children("result"));
  }

  /** The keys of a slot's records that were saved after this time, oldest first. */
  static Later<List<String>> keys(String slot, double after) {
    return read(store -> keysIn(store.index(BY_AGE), slot, after))
        .map(
            found -> {
              Data array = found.child("result");
              List<String> keys = new ArrayList<>();
              while (keys.size() < array.integer("length")) {
                keys.add(array.text(Integer.toString(keys.size())));
              }
              return keys;
            });
  }

  static Later<Data> put(List<Data> records) {
    return transact("readwrite", (store, result) -> records.forEach(record -> store.put(record)));
  }

  static Later<Data> delete(List<String> keys) {
    return transact(
        "readwrite", (store, result) -> keys.forEach(key -> store.delete(JSString.valueOf(key))));
  }

  private static Later<Data> read(Function<IDBObjectStore, IDBGetRequest> query) {
    return transact(
        "readonly",
        (store, result) -> {
          IDBGetRequest request = query.apply(store);
          request.setOnSuccess(
              () -> result.complete(Data.create().put("result", request.getResult())));
        });
  }

  /**
   * A browser may close the connection of a tab in the background, so a failure gets one more try
   * on a new one.
   */
  private static Later<Data> transact(String mode, BiConsumer<IDBObjectStore, Later<Data>> work) {
    Later<IDBDatabase> used = connect();
    return attempt(used, mode, work)
        .recover(
            problem -> {
              if (!problem.key().equals(UNAVAILABLE.key())) {
                return Later.failed(problem);
              }
              if (used.equals(connection)) {
                connection = null;
                used.then(IDBDatabase::close);
              }
              return attempt(connect(), mode, work);
            });
  }

  private static Later<IDBDatabase> connect() {
    Later<IDBDatabase> known = connection;
    if (known != null) {
      return known;
    }
    Later<IDBDatabase> opening = new Later<>();
    connection = opening;
    guarded(
        opening,
        () -> {
          IDBOpenDBRequest request = IDBFactory.getInstance().open("lifeboard", 1);
          request.setOnUpgradeNeeded(event -> createStore(request.getResult(), STORE, BY_AGE));
          request.setOnSuccess(() -> opening.complete(request.getResult()));
          request.setOnError(() -> opening.fail(UNAVAILABLE));
        });
    return opening;
  }

  private static Later<Data> attempt(
      Later<IDBDatabase> database, String mode, BiConsumer<IDBObjectStore, Later<Data>> work) {
    return database.chain(
        open -> {
          Later<Data> result = new Later<>();
          guarded(
              result,
              () -> {
                IDBTransaction transaction = open.transaction(STORE, mode);
                transaction.setOnComplete(() -> result.complete(Data.create()));
                transaction.setOnAbort(() -> result.fail(problem(transaction)));
                work.accept(transaction.objectStore(STORE), result);
                commit(transaction);
              });
          return result;
        });
  }

  private static Message problem(IDBTransaction aborted) {
    boolean full = Data.asData(aborted).child("error").text("name").equals("QuotaExceededError");
    return full ? Message.of("autosave.full") : UNAVAILABLE;
  }

  /** At once, so that a write survives the page closing straight afterwards. */
  @JSBody(params = "transaction", script = "transaction.commit();")
  private static native void commit(IDBTransaction transaction);

  /** A browser that forbids storage throws rather than reporting an error. */
  private static void guarded(Later<?> result, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException refused) {
      result.fail(UNAVAILABLE);
    }
  }

  @JSBody(
      params = {"database", "store", "index"},
      script =
          "database.createObjectStore(store, {keyPath: 'key'})"
              + ".createIndex(index, ['slot', 'savedAt']);")
  private static native void createStore(IDBDatabase database, String store, String index);

  @JSBody(
      params = {"index", "slot", "after"},
      script = "return index.getAllKeys(IDBKeyRange.bound([slot, after], [slot, Infinity], true));")
  private static native IDBGetRequest keysIn(IDBIndex index, String slot, double after);

  @JSBody(
      params = {"index", "slot"},
      script = "return index.getAll(IDBKeyRange.bound([slot, 0], [slot, Infinity]));")
  private static native IDBGetRequest recordsIn(IDBIndex index, String slot);
}
