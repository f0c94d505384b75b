package dev.lifeboard.client.life.search;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.client.storage.SavedSearches;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.search.ResultFormat;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.Shard;
import dev.lifeboard.engine.search.Soups;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** One search's result and the pictures of its objects, as this browser keeps them. */
final class StoredSearch {
  private static final double SAVE_MILLIS = 2000;

  private final SearchResult result;
  private final Data examples;
  private final boolean wasRunning;

  /** False if what is stored could not be read, and so must not be written over. */
  private final boolean mayWrite;

  private @Nullable Message problem;
  private double savedAt;

  private StoredSearch(Soups soups, Data saved, @Nullable Message unread) {
    result =
        saved.isEmpty()
            ? new SearchResult(soups, Shard.WHOLE)
            : ResultFormat.read(JsonTree.toJava(saved.get("result")));
    examples = saved.child("examples");
    wasRunning = saved.flag("running");
    mayWrite = unread == null;
    problem = unread;
  }

  /** The search of these soups as far as it has got, which may be nowhere. */
  static Later<StoredSearch> load(Soups soups) {
    return SavedSearches.load(nameOf(soups))
        .map(saved -> new StoredSearch(soups, saved, null))
        .recover(why -> Later.of(new StoredSearch(soups, Data.create(), why)));
  }

  SearchResult result() {
    return result;
  }

  boolean wasRunning() {
    return wasRunning;
  }

  /** Says so if the search will not outlast the page. */
  @Nullable Message warning() {
    if (problem == null) {
      return null;
    }
    return problem.key().startsWith("search.")
        ? Message.of("search.unsaved.because", problem)
        : Message.of("search.unsaved");
  }

  void addExample(TallyReport example) {
    examples.put(
        example.apgcode,
        Data.create()
            .put("period", example.period)
            .put("speed", example.speed)
            .put("rows", example.rows));
  }

  TallyReport example(String apgcode) {
    Data kept = examples.child(apgcode);
    return TallyReport.of(
        apgcode, 1, kept.integer("period"), kept.text("speed"), kept.text("rows"));
  }

  void saveIfDue() {
    if (Performance.now() - savedAt >= SAVE_MILLIS) {
      save(true);
    }
  }

  void save(boolean running) {
    savedAt = Performance.now();
    if (mayWrite && result.done() > 0) {
      Data content =
          Data.create().put("result", json()).put("examples", examples).put("running", running);
      SavedSearches.save(nameOf(result.soups()), content)
          .then(saved -> problem = null)
          .otherwise(why -> problem = why);
    }
  }

  /** As the command line prints it. */
  Data json() {
    return Data.asData(JsonTree.toScript(ResultFormat.write(result)));
  }

  private static String nameOf(Soups soups) {
    return soups.symmetry().id() + " " + soups.seed() + " " + soups.rule();
  }
}
