package dev.lifeboard.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an operator kept from the first release must serve the same boards under the same ids. */
class FrozenDatabaseTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "first-release/"})
  void theDatabaseOpens(String set) throws IOException {
    Path database = Frozen.copy(set + "boards.sqlite", folder);
    try (var server = TestServer.start("--db", database.toString())) {
      Frozen.assertServed(set + "backup.jsonl", new Api(server.url()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "first-release/"})
  void theBackupImports(String set) throws IOException {
    try (var server = TestServer.start()) {
      Path backup = Frozen.copy(set + "backup.jsonl", folder);
      assertThat(Terminal.run("boards", "import", "--db", server.database(), backup).exit())
          .isZero();
      Frozen.assertServed(set + "backup.jsonl", new Api(server.url()));
    }
  }

  @Test
  void eachDocumentIsStillAcceptedAndGetsItsIdButNotInANewerFormat() {
    try (var server = TestServer.start()) {
      Api api = new Api(server.url());
      Frozen.IDS.forEach(
          (kind, id) -> {
            String document = Frozen.text(kind + ".json");
            assertThat(api.save(document)).isEqualTo(id);
            Api.Answer refusal = api.post(document.replace("\"format\":1", "\"format\":2"));
            assertThat(refusal.status()).isEqualTo(400);
            assertThat(refusal.field("code")).isEqualTo("board.newer");
          });
    }
  }
}
