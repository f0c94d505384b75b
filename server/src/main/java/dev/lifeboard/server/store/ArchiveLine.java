package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lifeboard.server.board.BoardId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One board in a backup.
 *
 * @param document the stored text; null if the board was withdrawn or taken down
 */
record ArchiveLine(String id, long created, @Nullable String document, List<Claim> claims) {
  /** Nothing unless the JSON has the shape of a board's line. */
  static Optional<ArchiveLine> from(JsonNode line) {
    List<Claim> claims = new ArrayList<>();
    for (JsonNode claim : line.path("claims")) {
      if (!claim.path("digest").isTextual() || claim.path("changes").asInt(-1) < 0) {
        return Optional.empty();
      }
      claims.add(
          new Claim(
              claim.path("digest").asText(),
              claim.path("untitled").asText(),
              claim.path("changes").asInt()));
    }
    String id = line.path("id").asText();
    JsonNode document = line.path("document");
    return BoardId.isWellFormed(id) && (document.isTextual() || document.isNull())
        ? Optional.of(
            new ArchiveLine(id, line.path("created").asLong(), document.textValue(), claims))
        : Optional.empty();
  }

  /** False if the document is not the one that the id was made from. */
  boolean isIntact() {
    return document == null || BoardId.of(document.getBytes(UTF_8)).equals(id);
  }

  ObjectNode json() {
    ObjectNode line =
        JsonNodeFactory.instance
            .objectNode()
            .put("id", id)
            .put("created", created)
            .put("document", document);
    for (Claim claim : claims) {
      line.withArray("claims")
          .addObject()
          .put("digest", claim.digest())
          .put("untitled", claim.untitled())
          .put("changes", claim.changes());
    }
    return line;
  }
}
