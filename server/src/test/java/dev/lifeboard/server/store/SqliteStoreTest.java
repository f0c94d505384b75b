package dev.lifeboard.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteStoreTest extends ClassContract {
  @Override
  String newDatabase() {
    return "jdbc:sqlite:" + folder.resolve("boards.db");
  }

  @Test
  void writesAheadAndSyncsEveryCommit() {
    try (Database database =
        Database.open(
            Location.parse(folder.resolve("new folder/%any name?.db").toString()),
            Database.Use.SAVE)) {
      assertThat(pragma(database, "journal_mode")).isEqualTo("wal");
      assertThat(pragma(database, "synchronous")).as("FULL").isEqualTo("2");
      assertThat(pragma(database, "fullfsync")).isEqualTo("1");
    }
    assertThat(folder.resolve("new folder/%any name?.db")).exists();
  }

  /** A cap on pages gives the very error of a full disk, SQLITE_FULL. */
  @Test
  void aFullDiskFailsSavesAndHealthUntilThereIsRoom() {
    try (var server = TestServer.start("--db", url + "?max_page_count=100")) {
      Api api = new Api(server.url());
      String large = api.save(Api.life("ob".repeat(150_000) + "!"));
      var next = Api.life("bo".repeat(100_000) + "!");
      assertThat(api.get("healthz").status()).isEqualTo(200);

      Api.Answer refused = api.post(next);
      assertThat(refused.status()).isEqualTo(503);
      assertThat(refused.header("Retry-After")).isNotNull();
      assertThat(api.get("healthz").status()).isEqualTo(503);
      assertThat(api.get("api/boards/" + large).status()).isEqualTo(200);

      assertThat(Terminal.run("boards", "delete", "--db", url, large).err()).contains("taken down");
      Eventually.holds("health returns", () -> api.get("healthz").status() == 200);
      assertThat(api.post(next).status()).isEqualTo(201);
    }
  }

  @Test
  @Tag("slow")
  void aFileLockedByAnotherProcessLeavesPagesAndReadsServed() throws Exception {
    try (var server = TestServer.start("--db", url, "--saves-per-minute", "0");
        var other = DriverManager.getConnection(url)) {
      Api api = new Api(server.url());
      String id = api.save(Api.titled("Before"));
      Sql.execute(other, "BEGIN IMMEDIATE");
      answersEveryoneWhileStuck(api);
      assertThat(api.statuses(id)).containsExactly(200);
      Sql.execute(other, "ROLLBACK");
      assertThat(api.post(Api.titled("After")).status()).isEqualTo(201);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 4096})
  void aFileDeletedOrCutShortUnderTheServerIsNotHealthy(int length) throws IOException {
    Path file = folder.resolve("boards.db");
    try (var server = TestServer.start("--db", url)) {
      new Api(server.url()).save(Api.titled("Before"));
      server.restart();
      Api api = new Api(server.url());
      api.save(Api.life("3o!"));
      if (length < 0) {
        Files.delete(file);
      } else {
        try (var cut = new RandomAccessFile(file.toFile(), "rw")) {
          cut.setLength(length);
        }
      }
      assertThat(api.get("healthz").status()).isEqualTo(503);
      assertThat(api.post(Api.titled("After")).status()).isEqualTo(503);
    }
  }

  @Test
  void removedTextLeavesTheFiles() throws IOException {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String withdrawn =
          api.share(
              Api.life("#C Regretted\n" + "ob".repeat(9000) + "!").put("title", "Regretted"), ANN);
      String takenDown = api.save(Api.titled("Unwelcome"));
      for (int n = 0; n < 60; n++) {
        api.save(Api.life(n + 1 + "o!"));
      }
      assertThat(files()).contains("Regretted", "Unwelcome");
      api.withdraw(withdrawn, ANN);
      assertThat(files()).doesNotContain("Regretted");
      Terminal.run("boards", "delete", "--db", url, takenDown);
      assertThat(files()).doesNotContain("Unwelcome");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theFilesAreTheOwnersAloneWhetherNewOrFromAnEarlierRelease() throws IOException {
    Path home = folder.resolve(".lifeboard");
    for (int start = 0; start < 2; start++) {
      try (var server = TestServer.start("--db", home.resolve("boards.db").toString());
          var files = Files.list(home)) {
        new Api(server.url()).save(Api.titled("Private"));
        assertThat(Files.getPosixFilePermissions(home))
            .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(files)
            .isNotEmpty()
            .allSatisfy(
                file ->
                    assertThat(Files.getPosixFilePermissions(file))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------")));
      }
      Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
      Files.setPosixFilePermissions(
          home.resolve("boards.db"), PosixFilePermissions.fromString("rw-r--r--"));
    }
  }

  /** Read by another process: closing a file in this one would drop SQLite's locks on it. */
  private String files() throws IOException {
    return new String(
        new ProcessBuilder("cat", "boards.db", "boards.db-wal")
            .directory(folder.toFile())
            .start()
            .getInputStream()
            .readAllBytes(),
        UTF_8);
  }

  private static String pragma(Database database, String name) {
    return database.read(
        connection -> Sql.rows(connection, "PRAGMA " + name, row -> row.getString(1)).get(0));
  }
}
