package dev.lifeboard.server.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Puts messages into the words of one language, from that language's files of every area. */
public final class Messages {
  /** The first is for everybody whose language is not here. */
  public static final List<String> LANGUAGES = List.of("en", "es");

  private static final Map<String, Messages> LOADED = new ConcurrentHashMap<>();

  private final String language;
  private final SortedMap<String, String> templates = new TreeMap<>();

  private Messages(String language) {
    this.language = language;
    PackedFiles.under("static/messages")
        .forEach(
            (name, json) -> {
              if (name.endsWith("." + language + ".json")) {
                templates.putAll(templatesIn(json));
              }
            });
  }

  public static Messages english() {
    return forLocale(Locale.ENGLISH);
  }

  public static Messages forLocale(Locale locale) {
    String wanted = locale.getLanguage();
    return LOADED.computeIfAbsent(
        LANGUAGES.contains(wanted) ? wanted : LANGUAGES.get(0), Messages::new);
  }

  public String language() {
    return language;
  }

  public SortedMap<String, String> templates() {
    return Collections.unmodifiableSortedMap(templates);
  }

  /** Values lose their control codes, which a file's name could otherwise send to a terminal. */
  public String format(Message message) {
    List<Object> values =
        message.values().stream()
            .<Object>map(
                value ->
                    value instanceof Message inner
                        ? format(inner)
                        : Excerpt.printable(value.toString()))
            .toList();
    return new Message(message.key(), values).render(key -> templates.getOrDefault(key, key));
  }

  public String format(String key, Object... values) {
    return format(Message.of(key, values));
  }

  /** Reads one file. It streams, as starting an ObjectMapper is a third of a short command. */
  public static Map<String, String> templatesIn(byte[] json) {
    Map<String, String> found = new LinkedHashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      parser.nextToken();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        if (found.put(key, parser.nextTextValue()) != null) {
          throw new IllegalStateException("A message file repeats the key " + key);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
