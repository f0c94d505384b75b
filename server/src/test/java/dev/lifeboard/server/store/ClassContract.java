package dev.lifeboard.server.store;

import static dev.lifeboard.server.ClassMember.work;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.ClassMember;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.ServerProcess;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.io.UncheckedIOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What also holds for classes in every database. */
abstract class ClassContract extends StoreContract {
  @Test
  void aReleasedDatabaseGainsClassesAndKeepsItsBoardsAndClaims() throws SQLException {
    Flyway.configure().dataSource(url, null, null).target("2").load().migrate();
    String id = Frozen.IDS.get("life");
    String document = Frozen.text("life.json");
    try (var connection = DriverManager.getConnection(url)) {
      String board = "INSERT INTO boards VALUES (?, 0, 1, 'life', '', ?, ?)";
      Sql.update(connection, board, id, document.length(), document);
      Sql.update(
          connection, "INSERT INTO claims VALUES (?, ?, ?, 0)", id, Claim.of(ANN, id).digest(), id);
    }
    try (var server = TestServer.start("--db", url)) {
      ClassMember teacher = ClassMember.teacher(server.url());
      teacher.pupil("Ana").tell("POST", "/work", work("#C only in class\n3o!"));
      assertThat(teacher.api().get("api/boards/" + id).text()).isEqualTo(document);
      assertThat(Terminal.run("boards", "export", "--db", url, "-").out())
          .contains(id)
          .doesNotContain("only in class", teacher.code());
      assertThat(teacher.api().withdraw(id, ANN).status()).isEqualTo(200);
    }
  }

  @Test
  void aClassWorksAcrossTwoServersUntilItIsErased() throws Exception {
    try (var one = TestServer.start("--db", url);
        var two = TestServer.start("--db", url)) {
      ClassMember teacher = ClassMember.teacher(one.url());
      var wall = teacher.listen();
      List<Api> apis = List.of(teacher.api(), new Api(two.url()));
      List<Integer> race = new ArrayList<>();
      for (var join :
          inParallel(6, n -> () -> ClassMember.join(apis.get(n % 2), teacher.code(), "Eve"))) {
        race.add(join.get().status());
      }
      assertThat(race).containsOnly(201, 409).containsOnlyOnce(201);

      ClassMember ana = teacher.at(two.url()).pupil("Ana 🛸");
      ClassMember ben = teacher.at(two.url()).pupil("Ben");
      var anas = ana.listen();
      var bens = ben.listen();
      String number = teacher.send("PUT", "/documents/sent", Api.titled("ñ \0")).field("number");
      assertThat(ana.get("/documents/sent?number=" + number).field("number")).isEqualTo(number);
      teacher.tell(
          "PATCH", "", "{\"follow\":true,\"collect\":true,\"run\":{\"generation\":\"7\"}}");
      anas.await("\"generation\":\"7\"");
      assertThat(ana.get("/documents/sent").json().at("/document/title").asText())
          .isEqualTo("ñ \0");

      ana.tell("POST", "/work?collection=1", work("3o!"));
      wall.await("\"nickname\":\"Ana 🛸\",\"collected\":1,\"work\":1");
      ben.tell("PUT", "/screen", "{\"picture\":\"OO\"}");
      Eventually.holds("the wall has it", () -> teacher.get("/wall").text().contains("OO"));
      String version = teacher.get("/wall").field("version");
      wall.await("\"version\":" + version);
      assertThat(teacher.get("/wall?since=" + version).json().path("screens")).isEmpty();

      teacher.tell("DELETE", "/pupils/" + ben.id(), "");
      bens.awaitEnd();
      assertThat(ben.send("POST", "/work", work("o!")).status()).isEqualTo(403);
      assertThat(anas.ended()).isNotDone();

      teacher.tell("DELETE", "", "");
      anas.awaitEnd();
      assertThat(ana.get("").status()).isEqualTo(404);
      assertThat(rowsOfClasses()).isZero();
    }
  }

  @Test
  void aClassThatExpiresEndsAndIsErasedEvenWithClassesOff() throws SQLException {
    try (var server = TestServer.start("--db", url)) {
      ClassMember ana = ClassMember.teacher(server.url()).pupil("Ana");
      ana.tell("POST", "/work", work("3o!"));
      var events = ana.listen();
      execute("UPDATE classes SET expires = expires - 7 * 24 * 3600");
      events.awaitEnd();
      assertThat(ana.get("").field("code")).isEqualTo("class.unknown");
    }
    try (var unused = TestServer.start("--db", url, "--classes", "off")) {
      Eventually.holds("it is erased", () -> rowsOfClasses() == 0);
    }
  }

  @Test
  @Tag("slow")
  void allWorkThatWasAcknowledgedSurvivesSigkill() throws Exception {
    Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    List<Future<Boolean>> pupils;
    ClassMember teacher;
    try (var server = new ServerProcess(folder, url, Map.of())) {
      teacher = ClassMember.teacher(server.url());
      pupils = inParallel(6, n -> () -> handInUntilCutOff(teacher.pupil("P" + n), acknowledged));
      Eventually.holds("60 boards are handed in", () -> acknowledged.size() >= 60);
    }
    for (var pupil : pupils) {
      pupil.get();
    }
    try (var server = TestServer.start("--db", url)) {
      assertThat(ClassMember.unzipped(teacher.at(server.url()).get("/work.zip").bytes()).values())
          .containsAll(acknowledged);
    }
  }

  private static boolean handInUntilCutOff(ClassMember pupil, Set<String> acknowledged) {
    try {
      for (int count = 1; count <= ClassDocuments.MAX_WORK; count++) {
        String pattern = "#C " + pupil.id() + "\n" + count + "o!";
        pupil.tell("POST", "/work", work(pattern));
        acknowledged.add(pattern);
      }
      return false;
    } catch (UncheckedIOException cutOff) {
      return true;
    }
  }

  private int rowsOfClasses() {
    String all =
        "SELECT code FROM classes UNION ALL SELECT class FROM pupils"
            + " UNION ALL SELECT class FROM class_documents";
    try (var connection = DriverManager.getConnection(url)) {
      return Sql.rows(connection, all, row -> row.getString(1)).size();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
