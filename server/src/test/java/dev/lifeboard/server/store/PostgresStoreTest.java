package dev.lifeboard.server.store;

import static dev.lifeboard.server.Api.titled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.io.IOException;
import java.net.URI;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@Tag("postgres")
@EnabledIfEnvironmentVariable(
    named = PostgresStoreTest.SERVER,
    matches = ".+",
    disabledReason = "bin/test starts the PostgreSQL that these need")
class PostgresStoreTest extends ClassContract {
  static final String SERVER = "LIFEBOARD_TEST_POSTGRES";

  private final String schema = "test_" + UUID.randomUUID().toString().replace("-", "");

  @Override
  String newDatabase() throws SQLException {
    url = System.getenv(SERVER) + "&currentSchema=" + schema;
    execute("CREATE SCHEMA " + schema);
    return url;
  }

  @AfterEach
  void dropSchema() throws SQLException {
    execute("DROP SCHEMA " + schema + " CASCADE");
  }

  @Test
  void theFirstReleasesTablesAreMigrated() throws Exception {
    execute(Frozen.text("first-release/postgres.sql"));
    try (var server = TestServer.start("--db", url)) {
      Frozen.assertServed("first-release/backup.jsonl", new Api(server.url()));
    }
  }

  @Test
  void aDatabaseThatStopsAnsweringLeavesPagesServed() throws Exception {
    try (var server = TestServer.start("--db", url, "--saves-per-minute", "0");
        var other = DriverManager.getConnection(url)) {
      other.setAutoCommit(false);
      Sql.execute(other, "LOCK TABLE boards");
      answersEveryoneWhileStuck(new Api(server.url()));
    }
  }

  @Test
  void anExportFromAMistypedSchemaDoesNotCreateIt() throws SQLException {
    assertThat(Terminal.run("boards", "export", "--db", url + "x", "-").err())
        .contains("never held", schema + "x");
    execute("CREATE SCHEMA " + schema + "x; DROP SCHEMA " + schema + "x");
  }

  @Test
  void aDatabaseThatCannotHoldEveryTitleIsRefused() throws SQLException {
    execute(
        "CREATE DATABASE "
            + schema
            + " ENCODING LATIN1 TEMPLATE template0 LC_COLLATE 'C' LC_CTYPE 'C'");
    try {
      String latin = url.replaceFirst("/\\w+\\?", "/" + schema + "?");
      assertThat(Terminal.run("serve", "--db", latin).err()).contains("LATIN1", "--encoding=UTF8");
    } finally {
      execute("DROP DATABASE " + schema + " WITH (FORCE)");
    }
  }

  @Test
  void aRoleThatMayNotCreateIsToldWhatToAskFor() throws Exception {
    List<String> roles = List.of(schema + "_outsider", schema + "_user");
    for (String role : roles) {
      execute("CREATE ROLE " + role + " LOGIN PASSWORD 'hush'");
    }
    try {
      execute("GRANT USAGE ON SCHEMA " + schema + " TO " + roles.get(1));
      // Side by side, as Flyway sleeps and tries again for some seconds before it gives up.
      for (var refusal : inParallel(2, n -> () -> serveAs(roles.get(n)))) {
        assertThat(refusal.get().err())
            .contains("may not create", "CREATE SCHEMA")
            .doesNotContain("hush");
      }
    } finally {
      String both = String.join(", ", roles);
      execute("DROP OWNED BY " + both + "; DROP ROLE " + both);
    }
  }

  private Terminal serveAs(String role) {
    return Terminal.run("serve", "--db", url + "&user=" + role + "&password=hush");
  }

  @Test
  void anUnreachableDatabaseGives503UntilItIsBack() throws IOException {
    URI real = URI.create(url.substring("jdbc:".length()));
    try (var cable = new Cable(real.getHost(), real.getPort());
        var server = TestServer.start("--db", url.replace(real.getAuthority(), cable.address()))) {
      Api api = new Api(server.url());
      String id = api.save(titled("Before"));

      cable.unplug();
      assertThat(api.post(titled("During")).status()).isEqualTo(503);
      assertThat(api.get("api/boards/" + id).status()).isEqualTo(503);
      assertThat(api.get("healthz").status()).isEqualTo(503);
      assertThat(api.get("").status()).isEqualTo(200);

      cable.plugIn();
      Eventually.holds("health returns", () -> api.get("healthz").status() == 200);
      Eventually.holds("saves work", () -> api.post(titled("During")).status() == 201);
      assertThat(api.get("api/boards/" + id).field("title")).isEqualTo("Before");
    }
  }
}
