package dev.lifeboard.server.text;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Knows what the pattern library calls things, in one language. */
public final class PatternNames {
  private final Map<String, String> byKey = new HashMap<>();

  public PatternNames(String language) {
    JsonNode texts = read(language);
    for (JsonNode entry : read("patterns")) {
      if (entry.has("key")) {
        byKey.put(entry.get("key").asText(), texts.get(entry.get("id").asText()).get(0).asText());
      }
    }
  }

  /** The name that goes with an apgcode or an identification's key, if there is one. */
  public @Nullable String of(String key) {
    return byKey.get(key);
  }

  private static JsonNode read(String name) {
    try (InputStream json =
        PatternNames.class.getResourceAsStream("/static/library/" + name + ".json")) {
      return new ObjectMapper().readTree(requireNonNull(json));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
