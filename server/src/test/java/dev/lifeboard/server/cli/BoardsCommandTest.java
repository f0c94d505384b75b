package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BoardsCommandTest {
  private static final String HEAD = "{\"archive\":\"lifeboard-boards\",\"format\":1}\n";
  private static final String END = "{\"boards\":1}\n";

  /** Not the hash of its document, so it would change if it were ever computed again. */
  private static final String ID = "0123456789abcdef01234567";

  private static final String BOARD =
      Api.JSON
              .createObjectNode()
              .put("id", ID)
              .put("created", 5)
              .put(
                  "document",
                  "{\"format\":1,\"kind\":\"life\",\"pattern\":\"3o!\",\"title\":\"Año\"}")
          + "\n";

  @TempDir Path folder;

  @Test
  void aFileResavedOnWindowsImportsAndExportsAsItWas() throws IOException {
    assertThat(restore("\uFEFF" + (HEAD + BOARD + END + "\n").replace("\n", "\r\n")).exit())
        .isZero();
    assertThat(Terminal.run("boards", "export", "--db", database(), "-").out())
        .isEqualTo(HEAD + BOARD + END);
  }

  @Test
  void aFileThatIsWrongIsRefusedWithItsLine() throws IOException {
    assertRefused(restore("Dear diary"), "Line 1");
    assertRefused(restore(HEAD.replace(":1", ":2") + BOARD + END), "format 2");
    assertRefused(
        restore(HEAD + BOARD.replace("format\\\":1", "format\\\":2") + END),
        "Line 2: The board is in format 2");
    assertRefused(restore(HEAD + BOARD.substring(0, 60)), "Line 2 is damaged");
    assertRefused(restore(HEAD + BOARD), "incomplete");
  }

  @Test
  void aMistypedDatabaseDoesNotReplaceTheLastBackupWithAnEmptyOne() throws IOException {
    Path backup = Files.writeString(folder.resolve("backup"), "precious");
    assertRefused(Terminal.run("boards", "export", "--db", database(), backup), "no database");
    assertThat(backup).hasContent("precious");
    assertThat(database()).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewBackupIsPrivateAndOneBehindALinkIsWrittenThroughIt() throws IOException {
    restore(HEAD + BOARD + END);
    Path backup = folder.resolve("backup");
    assertThat(Terminal.run("boards", "export", "--db", database(), backup).exit()).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
        .isEqualTo("rw-------");
    Path link =
        Files.createSymbolicLink(folder.resolve("latest"), Files.writeString(backup, "old"));
    assertThat(Terminal.run("boards", "export", "--db", database(), link).exit()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(backup)).isEqualTo(HEAD + BOARD + END);
  }

  @Test
  void missingThingsAreNamed() throws IOException {
    restore(HEAD + BOARD + END);
    assertRefused(Terminal.run("boards", "delete", "--db", database(), "abc"), "no board abc");
    assertRefused(
        Terminal.run("boards", "import", "--db", database(), folder.resolve("absent")),
        "absent” cannot be read: there is no such file");
    assertRefused(
        Terminal.run("boards", "export", "--db", database(), folder.resolve("absent/file")),
        "absent");
    assertThat(Terminal.run("boards").exit()).isEqualTo(2);
  }

  private Path database() {
    return folder.resolve("boards.db");
  }

  private Terminal restore(String text) throws IOException {
    return Terminal.run(
        "boards", "import", "--db", database(), Files.writeString(folder.resolve("in"), text));
  }

  private static void assertRefused(Terminal result, String cause) {
    assertThat(result.exit()).isOne();
    assertThat(result.err()).hasLineCount(1).contains(cause);
  }
}
