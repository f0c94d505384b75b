package dev.lifeboard.client.life.library;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.text.NumberParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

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
  public List<LibraryPattern> search(String query) {
    List<LibraryPattern> byName = new ArrayList<>();
    List<LibraryPattern> others = new ArrayList<>();
    for (LibraryPattern pattern : byKey.values()) {
      String name = pattern.name() + " " + pattern.id();
      if (holds(name, query)) {
        byName.add(plain(pattern.name()).equals(plain(query)) ? 0 : byName.size(), pattern);
      } else if (holds(name + " " + about(pattern), query)) {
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

  /** A number must be found whole, so that "period 3" does not find period 30. */
  private static boolean holds(String text, String query) {
    String words = " " + plain(text) + " ";
    String rest = plain(query) + " ";
    for (int at = 0, end; at < rest.length(); at = end + 1) {
      end = rest.indexOf(' ', at);
      String word = rest.substring(at, end);
      if (!(NumberParser.integer(word) == null
          ? holdsWord(words, word)
          : words.contains(" " + word + " "))) {
        return false;
      }
    }
    return true;
  }

  /** Also in the plural, and with the text's words run together, as in "rpentomino". */
  private static boolean holdsWord(String words, String word) {
    for (String ending : List.of("", "s", "es")) {
      String stem = word.substring(0, Math.max(0, word.length() - ending.length()));
      if (word.endsWith(ending)
          && (ending.isEmpty() || stem.length() > 2)
          && (words.contains(stem) || startsAtAWord(words, stem))) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsAtAWord(String words, String stem) {
    for (int at = 0; at >= 0; at = words.indexOf(' ', at + 1)) {
      if (words.substring(at).replace(" ", "").startsWith(stem)) {
        return true;
      }
    }
    return false;
  }

  /** In small letters with no accents, and with one space for whatever lies between words. */
  @JSBody(
      params = "text",
      script =
          "return text.normalize('NFD').replace(/[\\u0300-\\u036f]/g, '').toLowerCase()"
              + ".replace(/[\\s.,;:()-]+/g, ' ').trim();")
  private static native String plain(String text);
}
