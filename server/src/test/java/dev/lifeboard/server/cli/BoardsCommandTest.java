package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.board.BoardId;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BoardsCommandTest {
  private static final String HEAD = "{\"archive\":\"lifeboard-boards\",\"format\":2}\n";
  private static final String END = "{\"boards\":1}\n";

  private static final String DOCUMENT =
      "{\"format\":1,\"kind\":\"life\",\"pattern\":\"3o!\",\"title\":\"Año\"}";
  private static final String BOARD = line(DOCUMENT);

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
    assertRefused(restore(HEAD.replace(":2", ":3") + BOARD + END), "format 3");
    assertLeftOut(
        restore(HEAD + line(DOCUMENT.replace(":1", ":2")) + END),
        "Line 2: The board is in format 2");
    assertLeftOut(restore(HEAD + BOARD.substring(0, 60)), "Line 2 is damaged");
    assertLeftOut(restore(HEAD + BOARD), "incomplete");
  }

  @Test
  void anAlteredLineIsNamedAndLeftOutWhileTheRestComeIn() throws IOException {
    String other = line(DOCUMENT.replace("3o", "4o"));
    String end = END.replace('1', '2');
    assertLeftOut(restore(HEAD + BOARD.replace("3o", "2o") + other + end), "Line 2 was left out");
    assertThat(Terminal.run("boards", "export", "--db", database(), "-").out())
        .isEqualTo(HEAD + other + END);
  }

  @Test
  void anExportReplacesOnlyABackupThatItCovers() throws IOException {
    restore(HEAD + BOARD + END);
    String elsewhere = HEAD + line(DOCUMENT.replace("3o", "4o")) + END;
    for (String precious : List.of("My essay", elsewhere, HEAD.replace(":2", ":3"))) {
      Path file = Files.writeString(folder.resolve("file"), precious);
      assertRefused(Terminal.run("boards", "export", "--db", database(), file), "not replaced");
      assertThat(Files.readString(file)).isEqualTo(precious);
    }
    assertRefused(Terminal.run("boards", "export", "--db", database(), database()), "not replaced");

    Path packed = folder.resolve("backup.jsonl.gz");
    for (int time = 0; time < 2; time++) {
      assertThat(Terminal.run("boards", "export", "--db", database(), packed).err())
          .contains("exported: 1", database().toString());
    }
    try (var text = new GZIPInputStream(Files.newInputStream(packed))) {
      assertThat(new String(text.readAllBytes(), UTF_8)).isEqualTo(HEAD + BOARD + END);
    }
    assertThat(Terminal.run("boards", "import", "--db", folder.resolve("new.db"), packed).err())
        .contains("database: 1");
  }

  @Test
  void anExportChangesNoDatabase() throws IOException {
    Path empty = Files.createFile(database());
    assertRefused(Terminal.run("boards", "export", "--db", empty, "-"), "never held");
    assertThat(empty).isEmptyFile();
    Path released = Frozen.copy("boards.sqlite", folder);
    byte[] before = Files.readAllBytes(released);
    assertThat(Terminal.run("boards", "export", "--db", released, "-").out())
        .contains(Frozen.IDS.values());
    assertThat(released).hasBinaryContent(before);
  }

  @Test
  void aBackupRedirectedByPowerShellImports() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("in"), "\uFEFF" + HEAD + BOARD + END, StandardCharsets.UTF_16LE);
    assertThat(Terminal.run("boards", "import", "--db", database(), file).exit()).isZero();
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
    Path link = Files.createSymbolicLink(folder.resolve("latest"), Files.writeString(backup, HEAD));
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

  private static String line(String document) {
    return Api.JSON
            .createObjectNode()
            .put("id", BoardId.of(document.getBytes(UTF_8)))
            .put("created", 5)
            .put("document", document)
        + "\n";
  }

  private static void assertLeftOut(Terminal result, String cause) {
    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains(cause, "Boards read");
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
