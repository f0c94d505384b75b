package dev.lifeboard.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.server.board.BoardDocument;
import dev.lifeboard.server.store.StoredClass.Controls;
import java.io.IOException;
import java.util.Map;

/** Checks the JSON that a class is sent. Each method throws {@link InputException} to refuse it. */
public final class ClassJson {
  private static final int MAX_DEPTH = 24;
  private static final int MAX_TOKENS = 100_000;
  private static final int LONGEST_RUN = 1024;
  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_DEPTH)
                          .maxTokenCount(MAX_TOKENS)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private ClassJson() {}

  public static ObjectNode object(byte[] json) {
    try {
      if (JSON.readTree(json) instanceof ObjectNode object) {
        return object;
      }
    } catch (IOException notJson) {
      // It is refused like any other value.
    }
    throw new InputException("class.notObject", MAX_DEPTH, MAX_TOKENS);
  }

  static ObjectNode stored(String json) {
    return object(json.getBytes(UTF_8));
  }

  /** A board's document, checked as a saved one is, whose cells may take this much memory. */
  public static String board(JsonNode document, Mode mode, int megabytes) {
    BoardDocument board = shaped(document, mode);
    board.validate(megabytes);
    return new String(board.json(), UTF_8);
  }

  /** A Life board that is handed in, with its pupil's progress and its figures for the results. */
  public static String work(ObjectNode handed, int megabytes) {
    JsonNode document = handed.path("board");
    shaped(document, Mode.LIFE);
    Board board =
        PatternReader.read(
                document.path("pattern").asText(), ReadOptions.DEFAULT.withMegabytes(megabytes))
            .board();
    ObjectNode work =
        JSON.createObjectNode()
            .put("rule", board.rule().toString())
            .put("generation", board.generation())
            .put("population", board.cells().countedUnder(board.rule()).population());
    work.set("board", document);
    work.set("progress", handed.get("progress"));
    return work.toString();
  }

  /** The teacher's controls with the fields of this change. */
  public static Controls changed(Controls before, ObjectNode change) {
    for (Map.Entry<String, JsonNode> field : change.properties()) {
      JsonNode value = field.getValue();
      boolean fits =
          switch (field.getKey()) {
            case "locked", "follow", "collect" -> value.isBoolean();
            case "projected" -> value.isIntegralNumber();
            case "run" -> value.isObject() && value.toString().length() <= LONGEST_RUN;
            default -> false;
          };
      if (!fits) {
        throw new InputException("class.badField", Excerpt.of(field.getKey()));
      }
    }
    return new Controls(
        change.path("locked").asBoolean(before.locked()),
        change.path("follow").asBoolean(before.follow()),
        change.path("projected").asLong(before.projected()),
        before.collections() + (change.path("collect").asBoolean() ? 1 : 0),
        change.has("run") ? change.get("run").toString() : before.run());
  }

  private static BoardDocument shaped(JsonNode document, Mode mode) {
    BoardDocument board = BoardDocument.parse(document.toString().getBytes(UTF_8));
    if (board.mode() != mode) {
      throw new InputException("class.otherKind", mode.kind());
    }
    return board;
  }
}
