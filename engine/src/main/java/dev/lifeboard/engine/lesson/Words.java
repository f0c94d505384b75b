package dev.lifeboard.engine.lesson;

import java.util.Map;

/**
 * Plain text of a lesson, in one language or in several.
 *
 * @param byLanguage by tags such as "es", or under "" alone if the language is not known
 */
public record Words(Map<String, String> byLanguage) {
  public static final Words NONE = of("");

  public static Words of(String text) {
    return new Words(Map.of("", text));
  }

  /** In this language if it has it, or else in English, or else in the first that it has. */
  public String in(String language) {
    String found = byLanguage.getOrDefault(language, byLanguage.get("en"));
    return found != null ? found : byLanguage.values().iterator().next();
  }

  public boolean isBlank() {
    return in("").trim().isEmpty();
  }
}
