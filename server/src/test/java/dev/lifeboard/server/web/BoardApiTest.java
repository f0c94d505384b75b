package dev.lifeboard.server.web;

import static dev.lifeboard.server.Api.GLIDER;
import static dev.lifeboard.server.Api.life;
import static dev.lifeboard.server.Api.titled;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.board.BoardKinds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardApiTest {
  @AutoClose private static final TestServer SERVER = TestServer.start("--saves-per-minute", "0");

  private final Api api = new Api(SERVER.url());

  @Test
  void aBoardComesBackAsItWasSentWithItsFormat() {
    String settings = "{\"seed\":123456789012345678901234567890,\"zoom\":0.10}";
    String id =
        api.save(
            "{\"kind\":\"life\",\"title\":\"Año\",\"pattern\":\"3o!\",\"settings\":"
                + settings
                + "}");
    assertThat(api.get("api/boards/" + id).text())
        .isEqualTo(
            "{\"format\":1,\"kind\":\"life\",\"pattern\":\"3o!\",\"settings\":"
                + settings
                + ",\"title\":\"Año\"}");
  }

  @Test
  void aBoardKeepsItsOwnRuleTable() {
    String table =
        "@RULE Fall\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1002\n";
    String id = api.save(Api.life("x = 1, y = 1, rule = Fall\nB!\n" + table));
    assertThat(api.get("b/" + id + ".rle").text()).endsWith(table);
    assertThat(api.get("b/" + id + ".png").status()).isEqualTo(200);
    assertThat(
            api.post(Api.life("x = 1, y = 1, rule = Fall\nB!\n" + table + "1009\n"))
                .field("detail"))
        .contains("line 9", "“9”");
  }

  @Test
  void theSameBoardHoweverSpeltGetsTheSameIdAndATitleMakesANewOne() {
    var first = api.post("{\"kind\":\"life\",\"pattern\":\"5o!\",\"settings\":{\"a\":1,\"b\":2}}");
    var again =
        api.post(
            "\uFEFF{ \"settings\": {\"b\":2, \"a\":1}, \"title\": null,\r\n \"pattern\": \"5o!\", \"kind\": \"life\", \"format\": 1 }");
    assertThat(first.status()).isEqualTo(201);
    assertThat(again.status()).isEqualTo(200);
    assertThat(again.json()).isEqualTo(first.json());
    assertThat(first.field("id")).matches("[0-9a-f]{24}");
    assertThat(first.field("url")).isEqualTo(SERVER.url() + "b/" + first.field("id"));
    assertThat(api.save(titled("One"))).isNotEqualTo(api.save(titled("Two")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                                                   | board.notObject
      []                                                   | board.notObject
      {"kind":"life","pattern":"o!"                        | board.badJson
      {"kind":"life","pattern":"o!"} {}                    | board.badJson
      {"kind":"life","pattern":"o!","pattern":"2o!"}       | board.badJson
      {"pattern":"o!"}                                     | board.needsText
      {"kind":"life","pattern":7}                          | board.needsText
      {"kind":"life","pattern":"o!","title":["a"]}         | board.needsText
      {"kind":"chess","pattern":"o!"}                      | board.unknownKind
      {"kind":"life","pattern":"o!","titel":"a"}           | board.unknownField
      {"kind":"life","pattern":"o!","settings":[]}         | board.badSettings
      {"kind":"life","pattern":"o!","format":"one"}        | board.badFormat
      {"kind":"life","pattern":"o!","format":2,"later":1}  | board.newer
      {"kind":"life","pattern":"x=1,y=1,rule=B9/S\\no!"}   | format.atLine
      """)
  void badInputGetsAProblemDocumentThatNamesTheCause(String body, String code) {
    var answer = api.post(body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(answer.field("code")).isEqualTo(code);
    assertThat(answer.field("detail")).contains(" ");
  }

  @Test
  void aDamagedDocumentIsStoredOrRefusedButNeverAFault() {
    Random random = new Random(8);
    byte[] clean =
        titled("Año")
            .set("settings", Api.JSON.createObjectNode().put("zoom", 1e30))
            .toString()
            .getBytes(UTF_8);
    for (int round = 0; round < 200; round++) {
      byte[] damaged = clean.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
      assertThat(api.send("POST", "api/boards", BodyPublishers.ofByteArray(damaged)).status())
          .isIn(200, 201, 400);
    }
  }

  @Test
  void problemsSpeakTheCallersLanguage() {
    assertThat(api.post("[]", "Accept-Language", "fr, es-MX;q=0.8, en;q=0.5").field("detail"))
        .startsWith("Un tablero");
    assertThat(api.post("[]", "Accept-Language", ";;=").field("detail")).startsWith("A board");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyMayBeEightMegabytesAndNoMore(boolean chunked) {
    String board = titled("Chunked: " + chunked).toString();
    for (int over = 0; over <= 1; over++) {
      byte[] body = (board + " ".repeat((8 << 20) - board.length() + over)).getBytes(UTF_8);
      var publisher =
          chunked
              ? BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))
              : BodyPublishers.ofByteArray(body);
      assertThat(api.send("POST", "api/boards", publisher).status())
          .isEqualTo(over == 0 ? 201 : 413);
    }
  }

  @Test
  void titlesAndSettingsAreAcceptedAtTheirLimitsAndRefusedPastThem() {
    assertThat(api.post(titled("🛸".repeat(200))).status()).isEqualTo(201);
    assertThat(api.post(titled("a".repeat(201))).field("code")).isEqualTo("board.longTitle");
    for (int over = 0; over <= 1; over++) {
      String deep = "{\"a\":".repeat(16 + over) + "1" + "}".repeat(16 + over);
      String wide = "{\"a\":\"" + "x".repeat(65_536 - 8 + over) + "\"}";
      for (String settings : List.of(deep, wide)) {
        assertThat(
                api.post("{\"kind\":\"life\",\"pattern\":\"o!\",\"settings\":" + settings + "}")
                    .status())
            .isEqualTo(over == 0 ? 201 : 400);
      }
    }
  }

  @Test
  void theRleFileKeepsRuleGridPositionAndGeneration() {
    String text = "#CXRLE Pos=-7,3 Gen=214\nx = 3, y = 3, rule = B36/S23:T160,110\nbo$2bo$3o!\n";
    String id = api.save(life(text));
    assertThat(api.get("b/" + id + ".rle").text()).isEqualTo(text);
    assertThat(PatternReader.read(api.get("b/" + id + ".mc").text()).board())
        .isEqualTo(PatternReader.read(text).board());
  }

  @Test
  void aTitleStaysTextInTheFileAndItsName() {
    String id = api.save(titled("../\"Ñu\"\r\nSet-Cookie: a=b\n9o!"));
    var file = api.get("b/" + id + ".rle");
    assertThat(file.text()).isEqualTo("#N ../\"Ñu\" Set-Cookie: a=b 9o!\n" + GLIDER);
    assertThat(file.header("Set-Cookie")).isNull();
    assertThat(file.header("Content-Disposition"))
        .isEqualTo(
            "attachment; filename=\""
                + id
                + ".rle\"; filename*=UTF-8''%C3%91u-Set-Cookie-a-b-9o.rle");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 200, 1024})
  void aVastPatternGetsAPreviewAndIsOfferedAsMacrocell(int level) throws IOException {
    StringBuilder text = new StringBuilder("[M2]\n**$**$\n");
    for (int node = 1; node <= level - 3; node++) {
      text.append(node + 3).append((" " + node).repeat(3)).append(" 0\n");
    }
    String id = api.save(life(text.toString()));
    assertThat(api.get("b/" + id + ".rle").header("Location")).isEqualTo(id + ".mc");
    assertThat(api.get("b/" + id + ".mc").text()).startsWith("[M2]");
    var picture = ImageIO.read(new ByteArrayInputStream(api.get("b/" + id + ".png").bytes()));
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1200, 630);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[M2]", "[m2]"})
  void aSolidSquareIsNotExpandedHoweverItsHeaderIsSpelled(String header) {
    StringBuilder text = new StringBuilder(header + "\n" + "********$".repeat(8) + "\n");
    for (int node = 1; node <= 8; node++) {
      text.append(node + 3).append((" " + node).repeat(4)).append('\n');
    }
    String id = api.save(life(text.toString()));
    assertThat(api.get("b/" + id + ".rle").header("Location")).isEqualTo(id + ".mc");
  }

  @Test
  void anUnknownIdIsAProblemForProgramsAndAPageForPeople() {
    String id = "0".repeat(24);
    assertThat(api.get("api/boards/" + id).field("code")).isEqualTo("http.noSuchBoard");
    assertThat(api.send("HEAD", "b/" + id, BodyPublishers.noBody()).status()).isEqualTo(404);
    var page = api.get("b/cut-short", "Accept", "text/html");
    assertThat(page.status()).isEqualTo(404);
    assertThat(page.text()).contains("No board has this link", "Open Lifeboard");
  }

  @Test
  void boardsCannotBeListedChangedOrDeletedByOthers() {
    String path = "api/boards/" + api.save(life(GLIDER));
    assertThat(api.get("api/boards").status()).isEqualTo(405);
    for (String method : List.of("PUT", "POST")) {
      assertThat(api.send(method, path, BodyPublishers.noBody()).header("Allow"))
          .isEqualTo("GET, DELETE, HEAD");
    }
    assertThat(api.send("DELETE", path, BodyPublishers.noBody()).status()).isEqualTo(403);
    assertThat(api.post(life(GLIDER), "Lifeboard-Secret", "short").field("code"))
        .isEqualTo("http.badSecret");
  }

  @Test
  void aCacheMayReuseAPreviewOnlyByAsking() {
    String path = "b/" + api.save(life(GLIDER)) + ".png";
    var first = api.get(path);
    assertThat(first.header("Cache-Control")).isEqualTo("no-cache");
    assertThat(api.get(path, "If-None-Match", first.header("ETag")).status()).isEqualTo(304);
  }

  @Test
  void searchEnginesAreKeptFromEveryBoardRoute() {
    String id = api.save(life(GLIDER));
    assertThat(SERVER.routes())
        .filteredOn(route -> route.matches("GET (?!/api/classes).*\\{id}.*"))
        .hasSizeGreaterThan(6)
        .allSatisfy(
            route ->
                assertThat(api.get(route.substring(5).replace("{id}", id)).header("X-Robots-Tag"))
                    .isEqualTo("noindex"));
    assertThat(api.get("").header("X-Robots-Tag")).isNull();
  }

  @Test
  void anUploadThatStallsHoldsUpNobody() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int n = 0; n < 8; n++) {
        stalled.add(new Socket(InetAddress.getLoopbackAddress(), SERVER.port()));
        String head = "POST /api/boards HTTP/1.1\r\nHost: a\r\nContent-Length: 8000000\r\n\r\n";
        stalled.get(n).getOutputStream().write((head + " ".repeat(1_000_000)).getBytes(UTF_8));
      }
      var large = life("ob".repeat(1_000_000) + "!");
      assertThat(api.get("api/boards/" + api.save(large)).field("pattern"))
          .isEqualTo(large.get("pattern").asText());
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  @Test
  void theOpenApiDocumentDescribesExactlyTheRoutes() {
    var description = api.get("api/openapi.json").json();
    List<String> described = new ArrayList<>();
    for (var path : description.get("paths").properties()) {
      path.getValue().properties().stream()
          .filter(operation -> operation.getValue().has("responses"))
          .forEach(
              operation ->
                  described.add(operation.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()));
    }
    assertThat(SERVER.routes())
        .filteredOn(
            route ->
                !route.matches(
                    "HEAD .*|GET /(|battle|match3|assets/.*|service-worker.js|lifeboard.*)"))
        .containsExactlyInAnyOrderElementsOf(described);
    assertThat(description.findValuesAsText("$ref"))
        .allSatisfy(
            reference ->
                assertThat(description.at(reference.substring(1)).isObject())
                    .as(reference)
                    .isTrue());
    assertThat(api.post(description.findValue("example")).status()).isIn(200, 201);
  }

  @Test
  void theDescriptionListsEveryKind() {
    assertThat(
            api.get("api/openapi.json").json().at("/components/schemas/Board/properties/kind/enum"))
        .map(JsonNode::asText)
        .containsExactlyElementsOf(BoardKinds.names())
        .contains("life");
  }
}
