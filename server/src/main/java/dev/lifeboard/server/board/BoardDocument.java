package dev.lifeboard.server.board;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.picture.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A saved board as JSON. It holds every kind to the same shape and limits, and spells equal boards
 * with equal bytes, so that they get the same id.
 */
public final class BoardDocument {
  /** The version of the document that this program writes, and the newest that it reads. */
  public static final int FORMAT = 1;

  public static final int MAX_MEGABYTES = 8;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private static final int LONGEST_TITLE = 200;
  private static final int SETTINGS_KILOBYTES = 64;
  private static final int SETTINGS_DEPTH = 16;

  private static final Set<String> FIELDS =
      Set.of("format", "kind", "title", "pattern", "settings", "lesson");

  /** Control characters, line breaks, and the marks that reverse the text after them. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(SETTINGS_DEPTH + 1)
                          .maxTokenCount(SETTINGS_KILOBYTES << 10)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
          .build();

  private final ObjectNode fields;
  private final byte[] json;

  private BoardDocument(ObjectNode fields) {
    this.fields = fields;
    this.json = bytesOf(fields);
  }

  /**
   * Checks everything but the pattern, which is for {@link #validate} to judge.
   *
   * @throws InputException if this is not a board's document
   */
  public static BoardDocument parse(byte[] json) {
    if (!(treeOf(json) instanceof ObjectNode fields)) {
      throw new InputException("board.notObject");
    }
    fields.removeIf(JsonNode::isNull);
    checkFormat(fields.path("format"));
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      if (!FIELDS.contains(field.getKey())) {
        throw new InputException("board.unknownField", Excerpt.of(field.getKey()));
      }
    }
    BoardKinds.modeOf(text(fields, "kind"));
    text(fields, "pattern");
    String title = fields.has("title") ? text(fields, "title") : "";
    if (title.codePoints().count() > LONGEST_TITLE) {
      throw new InputException("board.longTitle", title.codePoints().count(), LONGEST_TITLE);
    }
    JsonNode settings = fields.get("settings");
    if (settings != null
        && (!settings.isObject() || bytesOf(settings).length > SETTINGS_KILOBYTES << 10)) {
      throw badSettings();
    }
    return new BoardDocument(fields.put("format", FORMAT));
  }

  public Mode mode() {
    return BoardKinds.modeOf(fields.path("kind").asText());
  }

  /**
   * Checks that the mode's page could open this board.
   *
   * @param megabytes the memory that its cells may take
   * @throws InputException if it could not
   */
  public void validate(int megabytes) {
    BoardKinds.of(mode()).validate(this, megabytes);
    if (fields.has("lesson")) {
      if (mode() != Mode.LIFE) {
        throw new InputException("lesson.bad.mode");
      }
      LessonFormat.read(JSON.convertValue(fields.get("lesson"), Object.class)).checked();
    }
  }

  /** Draws a valid board, at a cost that is bounded whatever the board. */
  public void draw(Picture picture, int megabytes) {
    BoardKinds.of(mode()).draw(this, picture, megabytes);
  }

  /** The same board with no title, as the page first shares it. */
  public BoardDocument untitled() {
    return fields.has("title") ? new BoardDocument(fields.deepCopy().without("title")) : this;
  }

  /** The title as one printable line; empty if there is none. */
  public String title() {
    return UNPRINTABLE.matcher(fields.path("title").asText()).replaceAll(" ").strip();
  }

  String pattern() {
    return fields.path("pattern").asText();
  }

  /** Whatever the page saved beside the pattern; a missing node if nothing. */
  JsonNode settings() {
    return fields.path("settings");
  }

  /** What is stored and served, in UTF-8. */
  public byte[] json() {
    return json;
  }

  private static JsonNode treeOf(byte[] json) {
    try {
      return JSON.readTree(json);
    } catch (StreamConstraintsException e) {
      throw badSettings();
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? JsonLocation.NA : e.getLocation();
      throw new InputException(
          "board.badJson", at.getLineNr(), at.getColumnNr(), Excerpt.of(e.getOriginalMessage()));
    } catch (IOException | NumberFormatException e) {
      throw new InputException("board.notObject");
    }
  }

  private static void checkFormat(JsonNode format) {
    if (format.isInt() && format.intValue() > FORMAT) {
      throw new InputException("board.newer", format.intValue(), FORMAT);
    }
    if (!format.isMissingNode() && !(format.isInt() && format.intValue() == FORMAT)) {
      throw new InputException("board.badFormat", FORMAT);
    }
  }

  private static String text(ObjectNode fields, String name) {
    if (!fields.path(name).isTextual()) {
      throw new InputException("board.needsText", name);
    }
    return fields.path(name).asText();
  }

  private static InputException badSettings() {
    return new InputException("board.badSettings", SETTINGS_KILOBYTES, SETTINGS_DEPTH);
  }

  private static byte[] bytesOf(JsonNode tree) {
    try {
      return JSON.writeValueAsBytes(tree);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
