package dev.lifeboard.client.life.library;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Query;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds the library's patterns in the present language, and finds them by key or by words. */
public final class Library {
  private final Map<String, LibraryPattern> byKey = new LinkedHashMap<>();
  private int editions;

  public Library() {
    Texts.include("library");
  }

  /** Fetches the patterns, or fetches them again for another language. */
  public Later<Library> load() {
    Later<Data> words = fetch(Texts.language());
    return fetch("patterns").chain(patterns -> words.map(texts -> fill(patterns, texts)));
  }

  /** Counts the loads, so that what shows its words can tell when they change. */
  public int edition() {
    return editions;
  }

  /** The pattern with this apgcode, or with this key of an identification. */
  public @Nullable LibraryPattern named(String key) {
    return byKey.get(key);
  }

  /** The patterns that have every word of the query, those with them in the name first. */
  public List<LibraryPattern> search(String typed) {
    Query query = new Query(typed);
    List<LibraryPattern> byName = new ArrayList<>();
    List<LibraryPattern> others = new ArrayList<>();
    for (LibraryPattern pattern : byKey.values()) {
      String name = pattern.name() + " " + pattern.id();
      if (query.isIn(name)) {
        byName.add(query.isAllOf(pattern.name()) ? 0 : byName.size(), pattern);
      } else if (query.isIn(name + " " + about(pattern))) {
        others.add(pattern);
      }
    }
    byName.addAll(others);
    return byName;
  }

  private static String about(LibraryPattern pattern) {
    return String.join(
        " ",
        pattern.description(),
        pattern.credit(),
        Texts.of(pattern.behaviour()),
        Texts.of("patterns.group." + pattern.group()),
        pattern.ruleName(),
        pattern.rule(),
        pattern.key().startsWith("x") ? pattern.key() : "");
  }

  private Library fill(Data patterns, Data texts) {
    for (Data facts : Data.create().put("all", patterns).children("all")) {
      LibraryPattern pattern = new LibraryPattern(facts, texts.child(facts.text("id")));
      byKey.put(pattern.key(), pattern);
    }
    editions++;
    return this;
  }

  private static Later<Data> fetch(String name) {
    return Http.asset("library/" + name + ".json", Message.of("browser.unreachable"));
  }
}
