package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.split.SplitPoint;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.html.HTMLDocument;

/** Puts messages and numbers into the person's language. */
public final class Texts {
  /** The folder of what is said about files, which is fetched when first needed. */
  public static final String FORMATS = "formats";

  /** As is this one, of the rule families. */
  private static final String FAMILIES = "families";

  private static final Message INCOMPLETE = Message.of("worker.incomplete");
  private static final int MAX_DIGITS = 24;

  private static final List<String> LANGUAGES = List.of("en", "es");
  private static final Map<String, String> TEMPLATES = new HashMap<>();

  /** The folders whose messages this page needs. */
  private static final List<String> FOLDERS = new ArrayList<>(List.of("messages"));

  private static final Map<String, Later<Data>> FETCHES = new HashMap<>();

  /** A fetch has failed, which only a worker's next message tries again. */
  private static boolean unreachable;

  private static String language = "en";
  private static Data messages = Data.create();
  private static NumberFormat numbers = numberFormat("en", "standard");
  private static NumberFormat roughNumbers = numberFormat("en", "compact");

  private Texts() {}

  /** Has {@link #load} also fetch the messages in this folder of {@code static/messages}. */
  public static void include(String folder) {
    FOLDERS.add("messages/" + folder);
  }

  /** A count for a small space: one that is very long is rounded to fit. */
  public static String figure(BigInteger value) {
    String digits = value.toString();
    if (digits.length() <= MAX_DIGITS) {
      return number(value);
    }
    double leading = Integer.parseInt(digits.substring(0, 2)) / 10.0;
    return of("life.roughly", number(leading), digits.length() - 1);
  }

  /** Loads the language chosen earlier, or else the first of the browser's that we have. */
  public static Later<Data> load() {
    return load(best(Preferences.get("language")));
  }

  /** The language of this tag if we have it, or else the first of the browser's that we have. */
  public static String best(String preferred) {
    List<String> wanted = new ArrayList<>(List.of(preferred));
    wanted.addAll(Arrays.asList(Navigator.getLanguages()));
    for (String tag : wanted) {
      for (String known : LANGUAGES) {
        if (tag.equals(known) || tag.startsWith(known + "-")) {
          return known;
        }
      }
    }
    return "en";
  }

  /** For a script that carries all its messages, so that none is ever fetched. */
  public static void useOnly(String chosen, Data all) {
    include(FORMATS);
    include(FAMILIES);
    use(chosen, all);
  }

  private static void use(String chosen, Data all) {
    language = chosen;
    messages = all;
    numbers = numberFormat(chosen, "standard");
    roughNumbers = numberFormat(chosen, "compact");
    TEMPLATES.clear();
  }

  public static List<String> languages() {
    return LANGUAGES;
  }

  public static String language() {
    return language;
  }

  public static Later<Data> switchTo(String chosen) {
    Preferences.set("language", chosen);
    return load(chosen);
  }

  /** Blank while the message is being fetched. */
  public static String of(String key) {
    if (TEMPLATES.containsKey(key) || messages.has(key)) {
      return TEMPLATES.computeIfAbsent(key, messages::text);
    }
    if (unreachable) {
      return messages.text(INCOMPLETE.key());
    }
    return fetchFor(key) == null ? key : "";
  }

  /**
   * The fetch that may bring this message. Null if it is here, if none would, and before {@link
   * #load}.
   */
  public static @Nullable Later<Data> fetchFor(String key) {
    if (messages.has(key) || !messages.has(INCOMPLETE.key())) {
      return null;
    }
    String folder = key.startsWith("format.") && !isFetched(FORMATS) ? FORMATS : FAMILIES;
    return isFetched(folder) ? null : fetch(folder);
  }

  private static boolean isFetched(String folder) {
    return FOLDERS.contains("messages/" + folder);
  }

  /** Adds a folder's messages to those that have been loaded. */
  @SplitPoint(SplitPoint.RARE)
  public static Later<Data> fetch(String folder) {
    Later<Data> fetch = FETCHES.get(folder);
    if (fetch == null) {
      String asked = language;
      fetch = get("messages/" + folder, asked);
      FETCHES.put(folder, fetch);
      fetch
          .always(() -> FETCHES.remove(folder))
          .otherwise(why -> unreachable = true)
          .then(
              loaded -> {
                unreachable = false;
                if (asked.equals(language) && !isFetched(folder)) {
                  include(folder);
                }
              });
    }
    return fetch;
  }

  public static String of(String key, Object... values) {
    return of(Message.of(key, values));
  }

  /** A {@code BigInteger} value is a quantity, and gets its digits grouped. */
  public static String of(Message message) {
    List<Object> values = new ArrayList<>();
    for (Object value : message.values()) {
      if (value instanceof Message inner) {
        values.add(of(inner));
      } else {
        values.add(value instanceof BigInteger count ? number(count) : value);
      }
    }
    return new Message(message.key(), values).render(Texts::of);
  }

  public static String number(BigInteger value) {
    return numbers.format(bigInt(value.toString()));
  }

  /** With at most one decimal place. */
  public static String number(double value) {
    return numbers.format(JSNumber.valueOf(value));
  }

  /** Short, as in "1.2M". */
  public static String roughNumber(double value) {
    return roughNumbers.format(JSNumber.valueOf(value));
  }

  /** The day of a time in milliseconds. */
  public static String date(double time) {
    return dateIn(language, time, Data.create().put("dateStyle", "medium"));
  }

  public static String dateAndTime(double time) {
    return dateIn(
        language, time, Data.create().put("dateStyle", "medium").put("timeStyle", "short"));
  }

  @JSBody(
      params = {"language", "time", "styles"},
      script = "return new Date(time).toLocaleString(language, styles);")
  private static native String dateIn(String language, double time, Data styles);

  /** An integer as JavaScript's own exact type. */
  @JSBody(params = "digits", script = "return BigInt(digits);")
  public static native JSObject bigInt(String digits);

  /** Loads this language, without remembering it as the person's choice. */
  public static Later<Data> load(String chosen) {
    Later<Data> all = Later.of(Data.create());
    for (String folder : FOLDERS) {
      Later<Data> file = get(folder, chosen);
      all = all.chain(earlier -> file);
    }
    return all.then(
        loaded -> {
          use(chosen, loaded);
          HTMLDocument.current().getDocumentElement().setLang(chosen);
        });
  }

  @JSBody(
      params = {"language", "notation"},
      script =
          "return new Intl.NumberFormat(language, {notation: notation, maximumFractionDigits: 1});")
  private static native NumberFormat numberFormat(String language, String notation);

  /** Gives all of the language's messages so far. */
  private static Later<Data> get(String folder, String language) {
    return Http.asset(folder + "/" + language + ".json", INCOMPLETE)
        .map(more -> keep(language, more));
  }

  /** The page and its features keep one set, so a feature can show whatever the page was told. */
  @JSBody(
      params = {"language", "more"},
      script =
          "var name = 'messages-' + language; return self[name] = Object.assign(self[name] || {}, more);")
  private static native Data keep(String language, Data more);

  private interface NumberFormat extends JSObject {
    String format(JSObject number);
  }
}
