package dev.lifeboard.server.web;

import static dev.lifeboard.server.ClassMember.join;
import static dev.lifeboard.server.ClassMember.work;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.ClassMember;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.TestServer;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class ClassApiTest {
  private static final TestServer SERVER = TestServer.start("--trusted-proxy", "127.0.0.1");
  private static final String FROM = "X-Forwarded-For";

  private final ClassMember teacher = ClassMember.teacher(SERVER.url());
  private final Api api = teacher.api();

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  @Test
  void aCodeIsReadAsItWasMeantAndLeadsToThePage() {
    assertThat(teacher.code()).matches("[2-9A-Z&&[^OILSZBGUQ]]{6}");
    assertThat(teacher.secret()).matches("[0-9a-f]{32}");
    String typed = new StringBuilder(teacher.code().toLowerCase(Locale.ROOT)).insert(3, '-') + "";
    assertThat(join(api, typed, "Ana").field("code")).isEqualTo(teacher.code());
    assertThat(api.get("c/szb-gu7").header("Location")).isEqualTo("../?class=5286V7");
    assertThat(api.get("c/short").status()).isEqualTo(404);
    assertThat(api.get("qr/c/" + teacher.code() + ".svg").text())
        .isEqualTo(QrCode.svg(SERVER.url() + "c/" + teacher.code()));
    assertThat(RequestLogger.shortened("/life/api/classes/5286V7/wall"))
        .isEqualTo("/life/api/classes/52.../wall");
  }

  @Test
  void onlyTheTeachersSecretGivesTheTeachersPowers() {
    ClassMember ana = teacher.pupil("Ana");
    ClassMember ben = teacher.pupil("Ben");
    ana.tell("POST", "/work", work("3o!"));
    String anas = "/pupils/" + ana.id();
    List<ClassMember> others =
        List.of(
            ben,
            new ClassMember(SERVER.url(), api, teacher.code(), teacher.code().repeat(3), 0),
            new ClassMember(
                SERVER.url(), api, teacher.code(), ClassMember.teacher(SERVER.url()).secret(), 0));
    for (ClassMember other : others) {
      assertThat(
              List.of(
                  other.send("PATCH", "", "{\"locked\":true}"),
                  other.send("DELETE", "", ""),
                  other.send("DELETE", anas, ""),
                  other.send("PUT", "/documents/sent", "{}"),
                  other.get("/wall"),
                  other.get("/work.zip"),
                  other.get(anas + "/documents/work")))
          .extracting(Api.Answer::status)
          .containsOnly(403);
    }
    assertThat(api.get("api/classes/" + teacher.code() + "/events").status()).isEqualTo(403);
    assertThat(ben.get("").text()).contains("Ben").doesNotContain("Ana");
    assertThat(teacher.get("").text()).contains("Ana", "Ben").doesNotContain(ana.secret());
    for (ClassMember reader : List.of(ana, teacher)) {
      assertThat(reader.get(anas + "/documents/work").text()).contains("3o!");
    }
  }

  @Test
  void guessingIsRationedButASchoolBehindOneAddressIsNot() {
    String[] school = {FROM, "198.51.100.7"};
    String secret = join(api, teacher.code(), "First", school).field("secret");
    ClassMember elsewhere = ClassMember.teacher(SERVER.url());
    List<Integer> guesses =
        IntStream.range(0, 130).mapToObj(n -> join(api, "222222", "x", school).status()).toList();
    assertThat(guesses.subList(0, 100)).containsOnly(404);
    assertThat(guesses).contains(429);

    // One guess comes back every few seconds, and a wrong one takes it.
    Eventually.holds(
        "a right guess is refused like a wrong one",
        () -> {
          join(api, "222222", "x", school);
          return join(api, ClassMember.teacher(SERVER.url()).code(), "x", school).status() == 429;
        });
    for (int pupil = 0; pupil < 30; pupil++) {
      assertThat(join(api, teacher.code(), "Pupil " + pupil, school).status()).isEqualTo(201);
    }
    assertThat(
            api.get("api/classes/" + teacher.code(), FROM, school[1], "Lifeboard-Secret", secret)
                .status())
        .isEqualTo(200);
    assertThat(join(api, elsewhere.code(), "x", FROM, "198.51.100.8").status()).isEqualTo(201);
  }

  @Test
  void joiningCanBeRepeatedAndIsRefusedWithItsReason() {
    String[] own = {"Lifeboard-Secret", "ana-ana-ana-ana-ana"};
    Api.Answer first = join(api, teacher.code(), " Ana\u202E \n María ", own);
    assertThat(first.field("nickname")).isEqualTo("Ana María");
    Map.of(
            "ANA  MARI\u0301A",
            "class.nicknameTaken",
            "\u200B \u3164",
            "class.badNickname",
            "x".repeat(25),
            "class.badNickname")
        .forEach(
            (nickname, why) ->
                assertThat(join(api, teacher.code(), nickname).field("code")).isEqualTo(why));

    teacher.tell("PATCH", "", "{\"locked\":true}");
    assertThat(join(api, teacher.code(), "Ben").field("code")).isEqualTo("class.locked");
    assertThat(join(api, teacher.code(), "Ana María", own).field("id"))
        .isEqualTo(first.field("id"));

    teacher.tell("PATCH", "", "{\"locked\":false}");
    IntStream.range(1, 100).forEach(n -> teacher.pupil("Pupil " + n));
    assertThat(join(api, teacher.code(), "Ben").field("detail")).contains("full", "100");
  }

  @Test
  void whatIsWrongOrPastALimitIsRefusedAndChangesNothing() {
    ClassMember ana = teacher.pupil("Ana");
    assertThat(ana.send("POST", "/work", work("x = 1, y = 1, rule = B9/Sx\no!")).status())
        .isEqualTo(400);
    assertThat(ana.send("POST", "/work", "[1]").field("code")).isEqualTo("class.notObject");
    assertThat(ana.send("PUT", "/documents/army", Api.life("o!")).field("code"))
        .isEqualTo("class.otherKind");
    assertThat(ana.send("POST", "/work", work("ob".repeat(300_000))).field("detail"))
        .contains("512 KB");
    assertThat(ana.send("PUT", "/screen", work("o".repeat(5000))).status()).isEqualTo(413);
    assertThat(teacher.send("PATCH", "", "{\"follow\":true,\"locked\":1}").field("detail"))
        .contains("locked");
    assertThat(ana.get("").json().path("follow").asBoolean()).isFalse();

    String comment = "#C " + "x".repeat(490_000) + "\n";
    List<Integer> statuses =
        IntStream.rangeClosed(1, 9)
            .mapToObj(n -> ana.send("POST", "/work", work(comment + n + "o!")).status())
            .toList();
    assertThat(statuses).containsExactly(200, 200, 200, 200, 200, 200, 200, 200, 409);
    assertThat(ana.get("").json().at("/you/work").asInt()).isEqualTo(8);
  }

  @Test
  void theDownloadHasEveryBoardAndItsTextStaysText() {
    ClassMember sly = teacher.pupil("=1+1,\"../x\"");
    ClassMember idle = teacher.pupil("Íñigo");
    String progress = "\"progress\":{\"lesson\":\"@SUM(A1)\",\"done\":\"-2+3\",\"steps\":9}";
    String handed = "{\"board\":" + Api.life(Api.GLIDER) + "," + progress + "}";
    sly.tell("POST", "/work", handed);
    sly.tell("POST", "/work", handed);
    sly.tell("POST", "/work", work("3o!"));
    idle.tell("PUT", "/documents/army", "{\"kind\":\"battle\",\"pattern\":\"R...\"}");
    idle.tell("PUT", "/screen", "{\"progress\":{\"lesson\":\"Gliders\",\"done\":1,\"steps\":4}}");
    teacher.tell(
        "PUT",
        "/documents/tournament",
        "{\"table\":[{\"pupil\":" + idle.id() + ",\"rank\":1,\"points\":6}]}");
    Eventually.holds("the screen is stored", () -> teacher.get("/wall").text().contains("Gliders"));

    var files = ClassMember.unzipped(teacher.get("/work.zip").bytes());
    assertThat(files)
        .containsEntry("boards/01-1-1-x-1.rle", Api.GLIDER)
        .containsEntry("boards/01-1-1-x-2.rle", "3o!")
        .containsEntry("armies/02-Íñigo.txt", "R...")
        .hasSize(4);
    assertThat(files.get("results.csv").replaceAll("[\\d-]+T[\\d:]+Z", "TIME").lines())
        .containsExactly(
            "\uFEFFNickname,File,Handed in (UTC),Lesson,Steps done,Steps,Answers checked,"
                + "Longest life,Rule,Generation,Live cells,Tournament rank,Points,Won,Drawn,Lost",
            "\"'=1+1,\"\"../x\"\"\",boards/01-1-1-x-1.rle,TIME,'@SUM(A1),'-2+3,9,,,B3/S23,0,5,,,,,",
            "\"'=1+1,\"\"../x\"\"\",boards/01-1-1-x-2.rle,TIME,,,,,,B3/S23,0,3,,,,,",
            "Íñigo,,,Gliders,1,4,,,,,,1,6,,,");
  }

  @Test
  void anOperatorCanTurnClassesOff() {
    try (var server = TestServer.start("--classes", "off")) {
      Api off = new Api(server.url());
      assertThat(off.send("POST", "api/classes", BodyPublishers.noBody()).field("code"))
          .isEqualTo("class.off");
      assertThat(off.get("c/222222").text()).contains("turned off");
      off.save(Api.life(Api.GLIDER));
    }
    assertThat(Terminal.run("serve", "--class-days", "0").err()).contains("from 1 to 365");
  }
}
