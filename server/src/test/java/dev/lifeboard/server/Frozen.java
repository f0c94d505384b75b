package dev.lifeboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Gives the files that were frozen in version 1 of the stored formats. */
public final class Frozen {
  /** The id under which each kind's document is in the database and in the backup. */
  public static final Map<String, String> IDS =
      Map.of(
          "life", "c7d79cd6ff5b6f119074fc7f",
          "battle", "9362c3f170a05d9e7e678c2d",
          "match3", "1104b3a9a8314c6e38ab95a3");

  private Frozen() {}

  public static String text(String name) {
    return new String(bytes(name), UTF_8).strip();
  }

  /** A copy that a test may change. */
  public static Path copy(String name, Path folder) throws IOException {
    return Files.write(folder.resolve(Path.of(name).getFileName()), bytes(name));
  }

  /** Checks that a server has all that is in a backup, and nothing that was taken down there. */
  public static void assertServed(String backup, Api api) throws IOException {
    List<String> lines = text(backup).lines().toList();
    for (String line : lines.subList(1, lines.size() - 1)) {
      JsonNode board = Api.JSON.readTree(line);
      String id = board.get("id").asText();
      if (board.get("document").isNull()) {
        assertThat(api.get("b/" + id).status()).isEqualTo(410);
      } else {
        String document = board.get("document").asText();
        assertThat(api.get("api/boards/" + id).text()).isEqualTo(document);
        assertThat(api.get("b/" + id + ".png").header("Content-Type")).isEqualTo("image/png");
        // Otherwise a board that was taken down could be saved again under another id.
        assertThat(api.post(document).field("id")).isEqualTo(id);
      }
    }
  }

  private static byte[] bytes(String name) {
    try (InputStream file = Frozen.class.getResourceAsStream("/frozen/1/" + name)) {
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
