package dev.lifeboard.server.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.lifeboard.server.board.BoardKinds;
import dev.lifeboard.server.text.PackedFiles;
import dev.lifeboard.server.web.site.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Completes the OpenAPI file with the kinds of board that this program knows. */
final class ApiDescription {
  private static final String FILE = "openapi.json";

  private ApiDescription() {}

  static Asset asset() {
    ObjectMapper json = new ObjectMapper();
    try {
      JsonNode description = json.readTree(PackedFiles.under("api").get(FILE));
      BoardKinds.names()
          .forEach(
              description.<ArrayNode>withArray("/components/schemas/Board/properties/kind/enum")
                  ::add);
      return new Asset(FILE, json.writerWithDefaultPrettyPrinter().writeValueAsBytes(description));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
