package dev.lifeboard.client.ui;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Http;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.browser.Preferences;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.html.HTMLDocument;

/** Puts messages and numbers into the person's language. */
public final class Texts {
  private static final int MAX_DIGITS = 24;

  private static final List<String> LANGUAGES = List.of("en", "es");
  private static final Map<String, String> TEMPLATES = new HashMap<>();

  /** The folders whose messages this page needs. */
  private static final List<String> FOLDERS = new ArrayList<>(List.of("messages"));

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
    List<String> wanted = new ArrayList<>(List.of(Preferences.get("language")));
    wanted.addAll(Arrays.asList(Navigator.getLanguages()));
    for (String tag : wanted) {
      for (String known : LANGUAGES) {
        if (tag.equals(known) || tag.startsWith(known + "-")) {
          return load(known);
        }
      }
    }
    return load("en");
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

  public static String of(String key) {
    return TEMPLATES.computeIfAbsent(key, absent -> messages.has(key) ? messages.text(key) : key);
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

  /** An integer as JavaScript's own exact type. */
  @JSBody(params = "digits", script = "return BigInt(digits);")
  public static native JSObject bigInt(String digits);

  /** Loads this language, without remembering it as the person's choice. */
  public static Later<Data> load(String chosen) {
    Later<Data> all = Later.of(Data.create());
    for (String folder : FOLDERS) {
      Later<Http.Answer> file = Http.get(Browser.asset(folder + "/" + chosen + ".json"));
      all = all.chain(merged -> file.map(answer -> assign(merged, answer.body())));
    }
    return all.then(
        loaded -> {
          language = chosen;
          messages = loaded;
          numbers = numberFormat(chosen, "standard");
          roughNumbers = numberFormat(chosen, "compact");
          TEMPLATES.clear();
          HTMLDocument.current().getDocumentElement().setLang(chosen);
        });
  }

  @JSBody(
      params = {"language", "notation"},
      script =
          "return new Intl.NumberFormat(language, {notation: notation, maximumFractionDigits: 1});")
  private static native NumberFormat numberFormat(String language, String notation);

  @JSBody(
      params = {"target", "source"},
      script = "return Object.assign(target, source);")
  private static native Data assign(Data target, Data source);

  private interface NumberFormat extends JSObject {
    String format(JSObject number);
  }
}
