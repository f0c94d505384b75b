package dev.lifeboard.server.store;

import static dev.lifeboard.server.Api.titled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.ServerProcess;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every database, seen as a visitor and an operator see it. */
abstract class StoreContract {
  static final String ANN = "ann-ann-ann-ann-ann";
  static final String BEN = "ben-ben-ben-ben-ben";

  @TempDir Path folder;
  String url;

  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** The JDBC URL of a new, empty database. */
  abstract String newDatabase() throws SQLException;

  @BeforeEach
  void createDatabase() throws SQLException {
    url = newDatabase();
  }

  @AfterEach
  void stopThreads() {
    threads.shutdownNow();
  }

  @Test
  void twoServersServeEachOthersBoardsAndARaceMakesOneBoard() throws Exception {
    try (var one = TestServer.start("--db", url);
        var two = TestServer.start("--db", url)) {
      List<Api> apis = List.of(new Api(one.url()), new Api(two.url()));
      var board = titled("'); DROP TABLE boards; -- ñ \0 🛸");
      List<Future<Api.Answer>> saves = inParallel(8, n -> () -> apis.get(n % 2).post(board));
      int created = 0;
      for (var save : saves) {
        assertThat(save.get().status()).isIn(200, 201);
        created += save.get().status() == 201 ? 1 : 0;
      }
      assertThat(created).isOne();
      for (Api api : apis) {
        assertThat(api.get("api/boards/" + saves.get(0).get().field("id")).json())
            .isEqualTo(board.put("format", 1));
      }
    }
  }

  @Test
  @Tag("slow")
  void everyAcknowledgedBoardSurvivesSigkill() throws Exception {
    Map<String, String> acknowledged = new ConcurrentHashMap<>();
    List<Future<Void>> savers;
    try (var server = new ServerProcess(folder, url, Map.of("LIFEBOARD_SAVES_PER_MINUTE", "0"))) {
      Api api = new Api(server.url());
      savers = inParallel(8, saver -> () -> saveUntilCutOff(api, saver, acknowledged));
      Eventually.holds("350 boards are saved", () -> acknowledged.size() >= 350);
    }
    for (var saver : savers) {
      saver.get();
    }
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      acknowledged.forEach(
          (id, title) -> assertThat(api.get("api/boards/" + id).field("title")).isEqualTo(title));
    }
  }

  @Test
  void aBoardTakenDownWhileRunningIsGoneForGood() {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String id = api.save(titled("Unwelcome"));
      String other = api.save(titled("Welcome"));
      assertThat(api.get("b/" + id + ".png").status()).isEqualTo(200);

      assertThat(Terminal.run("boards", "delete", "--db", url, server.url() + "b/" + id).exit())
          .isZero();

      for (String path :
          List.of("api/boards/@", "b/@", "b/@.png", "b/@.rle", "b/@.mc", "embed/@")) {
        assertThat(api.get(path.replace("@", id)).status()).as(path).isEqualTo(410);
      }
      assertThat(api.post(titled("Unwelcome")).status()).isEqualTo(410);
      assertThat(api.get("api/boards/" + other).status()).isEqualTo(200);
      assertThat(Terminal.run("boards", "export", "--db", url, "-").out())
          .contains("Welcome")
          .doesNotContain("Unwelcome");
    }
  }

  @Test
  void boardsMoveInFromSqliteAndOutAgainWithEveryLinkIntact() {
    Path file = folder.resolve("backup.jsonl");
    try (var old = TestServer.start();
        var moved = TestServer.start("--db", url)) {
      Api from = new Api(old.url());
      Api to = new Api(moved.url());
      String kept = from.save(titled("Año\n\"1\" \u2028 🛸"));
      String large = from.save(Api.life("ob".repeat(600_000) + "!"));
      String removed = from.save(titled("Removed"));
      to.save(titled("Removed"));
      Terminal.run("boards", "delete", "--db", old.database(), removed);

      assertThat(Terminal.run("boards", "export", "--db", old.database(), file).exit()).isZero();
      assertThat(Terminal.run("boards", "import", "--db", url, file).err())
          .contains("read: 3", "database: 3");
      assertThat(Terminal.run("boards", "import", "--db", url, file).err()).contains("database: 0");

      for (String id : List.of(kept, large)) {
        assertThat(to.get("api/boards/" + id).bytes())
            .isEqualTo(from.get("api/boards/" + id).bytes());
      }
      assertThat(to.get("api/boards/" + removed).status()).isEqualTo(410);
      assertThat(Terminal.run("boards", "export", "--db", url, "-").out().lines()).hasSize(5);
    }
  }

  @Test
  void aBoardIsServedUntilEveryoneWhoSharedItHasWithdrawnIt() {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String first = api.share(Api.life(Api.GLIDER), ANN);
      String titled = api.share(titled("Ann's"), ANN);
      String other = api.share(Api.life("3o!"), ANN);
      assertThat(api.withdraw(titled, BEN).status()).isEqualTo(403);
      api.share(Api.life(Api.GLIDER), BEN);

      assertThat(api.withdraw(titled, ANN).field("stillShared")).isEqualTo("true");
      assertThat(api.statuses(first, titled, other)).containsExactly(200, 410, 200);
      assertThat(api.withdraw(first, BEN).field("stillShared")).isEqualTo("false");
      assertThat(api.get("api/boards/" + first).field("code")).isEqualTo("http.withdrawn");
      assertThat(api.withdraw(first, BEN).status()).isEqualTo(200);

      api.share(Api.life(Api.GLIDER), ANN);
      assertThat(api.statuses(first, titled)).containsExactly(200, 410);
    }
  }

  @Test
  void whoeverSharedABoardWithNoSecretKeepsTheirLink() {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String before = api.save(Api.life("o!"));
      api.share(Api.life("o!"), ANN);
      String after = api.share(Api.life("2o!"), ANN);
      api.save(Api.life("2o!"));
      for (String id : List.of(before, after)) {
        assertThat(api.withdraw(id, ANN).field("stillShared")).isEqualTo("true");
        assertThat(api.statuses(id)).containsExactly(200);
      }
    }
  }

  @Test
  void aTakedownCoversTheCopiesThatTitlesMake() {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String first = api.save(Api.life(Api.GLIDER));
      String rude = api.share(titled("Rude"), ANN);
      String ruder = api.share(titled("Ruder"), ANN);
      String polite = api.share(titled("Polite"), BEN);
      assertThat(Terminal.run("boards", "delete", "--db", url, ruder).err())
          .contains(first, rude, "Still served: " + polite);
      assertThat(api.statuses(first, rude, ruder, polite)).containsExactly(410, 410, 410, 200);
      assertThat(api.post(titled("Rude"), "Lifeboard-Secret", ANN).status()).isEqualTo(410);

      String plain = api.save(Api.life("#C 🛸\n3o!"));
      String named = api.save(Api.life("#C 🛸\n3o!").put("title", "Named"));
      Terminal.run("boards", "delete", "--db", url, plain);
      assertThat(api.statuses(plain, named, polite)).containsExactly(410, 410, 200);
    }
  }

  @Test
  void backupsCarryClaimsAndWithdrawalsInWhateverOrderTheyAreImported() {
    try (var old = TestServer.start();
        var moved = TestServer.start("--db", url)) {
      Api from = new Api(old.url());
      String kept = from.share(Api.life("o!"), ANN);
      String withdrawn = from.share(Api.life("2o!"), ANN);
      String renewed = from.share(Api.life("3o!"), ANN);
      from.withdraw(renewed, ANN);
      Terminal.run("boards", "export", "--db", old.database(), folder.resolve("early"));
      from.withdraw(withdrawn, ANN);
      from.share(Api.life("3o!"), ANN);
      Terminal.run("boards", "export", "--db", old.database(), folder.resolve("late"));

      Api to = new Api(moved.url());
      Terminal.run("boards", "import", "--db", url, folder.resolve("early"));
      assertThat(to.statuses(kept, withdrawn, renewed)).containsExactly(200, 200, 410);
      for (String backup : List.of("late", "early")) {
        Terminal.run("boards", "import", "--db", url, folder.resolve(backup));
        assertThat(to.statuses(kept, withdrawn, renewed)).containsExactly(200, 410, 200);
      }
      assertThat(to.withdraw(kept, ANN).field("stillShared")).isEqualTo("false");
      assertThat(Terminal.run("boards", "export", "--db", url, "-").out()).doesNotContain(ANN);
    }
  }

  @Test
  void aGoodBackupMendsADamagedBoardAndIsNotReplacedMeanwhile() throws SQLException {
    Path backup = folder.resolve("backup");
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String id = api.save(titled("Whole"));
      Terminal.run("boards", "export", "--db", url, backup);
      execute("UPDATE boards SET document = replace(document, '3o', '2o')");
      assertThat(Terminal.run("boards", "export", "--db", url, backup).err())
          .contains("not replaced");
      assertThat(Terminal.run("boards", "import", "--db", url, backup).err()).contains("Mended: 1");
      assertThat(api.get("api/boards/" + id).field("pattern")).isEqualTo(Api.GLIDER);
    }
  }

  @Test
  void anotherProgramsDatabaseIsRefusedWithWhatToDo() throws SQLException {
    execute("CREATE TABLE pupils (name TEXT)");
    assertThat(Terminal.run("serve", "--db", url).err())
        .contains("another program’s tables", "empty database");
    assertThat(Terminal.run("boards", "export", "--db", url, "-").err()).contains("never held");
    Flyway.configure().dataSource(url, null, null).baselineVersion("7").load().baseline();
    assertThat(Terminal.run("serve", "--db", url).err()).contains("history of another program");
  }

  /** Fills the queue while something keeps the database from answering. */
  void answersEveryoneWhileStuck(Api api) throws Exception {
    var saves = inParallel(400, n -> () -> api.post(titled("Waiting " + n)));
    Eventually.holds("a save is refused", () -> saves.stream().anyMatch(Future::isDone));
    assertThat(api.get("").status()).isEqualTo(200);
    assertThat(api.get("healthz").status()).isEqualTo(503);
    for (var save : saves) {
      assertThat(save.get().status()).isEqualTo(503);
    }
  }

  @Test
  void theQuotaRefusesNewBoardsAndStillGivesTheOldOnes() {
    try (var server = TestServer.start("--db", url, "--quota", "1KB")) {
      var first = Api.life("ob".repeat(300) + "!");
      String id = new Api(server.url()).save(first);
      server.restart();
      Api api = new Api(server.url());
      assertThat(api.post(Api.life("bo".repeat(300) + "!")).status()).isEqualTo(507);
      assertThat(api.get("healthz").field("code")).isEqualTo("http.quota");
      assertThat(api.post(first).field("id")).isEqualTo(id);
      assertThat(api.post(titled("Small enough")).status()).isEqualTo(201);
    }
  }

  @Test
  void whatANewerProgramWroteIsRefusedAndLeftAlone() throws SQLException {
    try (var server = TestServer.start("--db", url)) {
      Api api = new Api(server.url());
      String id = api.save(titled("From the future"));
      execute("UPDATE boards SET format = 2");
      assertThat(api.get("api/boards/" + id).field("detail")).contains("newer Lifeboard");
      assertThat(api.post(titled("From the future")).status()).isEqualTo(200);
      assertThat(api.get("api/boards/" + id).status()).isEqualTo(501);
    }
    execute(
        "INSERT INTO flyway_schema_history (installed_rank, version, description, type, script,"
            + " checksum, installed_by, execution_time, success)"
            + " VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'test', 1, true)");
    Terminal refused = Terminal.run("serve", "--port", 0, "--db", url);
    assertThat(refused.exit()).isOne();
    assertThat(refused.err())
        .contains("newer Lifeboard")
        .hasLineCount(1)
        .doesNotContain("password");
  }

  void execute(String sql) throws SQLException {
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static Void saveUntilCutOff(Api api, int saver, Map<String, String> acknowledged) {
    for (int n = 0; ; n++) {
      String title = saver + "-" + n;
      try {
        acknowledged.put(api.save(titled(title)), title);
      } catch (UncheckedIOException killed) {
        return null;
      }
    }
  }

  <T> List<Future<T>> inParallel(int count, IntFunction<Callable<T>> task) {
    return IntStream.range(0, count).mapToObj(n -> threads.submit(task.apply(n))).toList();
  }
}
