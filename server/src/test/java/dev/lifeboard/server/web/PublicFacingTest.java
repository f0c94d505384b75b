package dev.lifeboard.server.web;

import static dev.lifeboard.server.Api.titled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import dev.lifeboard.server.TestServer;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublicFacingTest {
  private static final String FOR = "X-Forwarded-For";
  private static final String[] FORWARDED = {
    "X-Forwarded-Proto", "https", "X-Forwarded-Host", "life.example"
  };

  @Test
  void aWholeClassBehindOneAddressCanShareAtOnce() {
    try (var server = TestServer.start()) {
      Api api = new Api(server.url());
      for (int save = 0; save < 200; save++) {
        assertThat(api.post(titled("Pupil " + save)).status()).isEqualTo(201);
      }
    }
  }

  @Test
  void forwardedHeadersMeanNothingFromAPeerThatWasNotNamed() {
    try (var server =
        TestServer.start("--saves-per-minute", "1", "--trusted-proxy", "10.0.0.0/8")) {
      Api api = new Api(server.url());
      var saved = api.post(titled("First"), FORWARDED);
      assertThat(saved.field("url")).startsWith(server.url());

      var refused = api.post(titled("Second"), FOR, "203.0.113.2");
      assertThat(refused.status()).isEqualTo(429);
      assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 61);
      assertThat(api.get("api/boards/" + saved.field("id")).status()).isEqualTo(200);
    }
  }

  @Test
  void behindANamedProxyEachVisitorHasTheirOwnLimit() {
    try (var server =
        TestServer.start("--saves-per-minute", "1", "--trusted-proxy", "127.0.0.1,10.0.0.0/8")) {
      Api api = new Api(server.url());
      assertThat(api.post(titled("A"), FORWARDED).field("url"))
          .startsWith("https://life.example/b/");
      assertThat(api.post(titled("B"), FOR, "203.0.113.1").status()).isEqualTo(201);
      assertThat(api.post(titled("C"), FOR, "203.0.113.2:5000").status()).isEqualTo(201);
      assertThat(api.post(titled("D"), FOR, "2001:db8::1").status()).isEqualTo(201);
      for (String sameVisitor :
          List.of(
              "203.0.113.9, 203.0.113.1",
              "203.0.113.2, 10.1.2.3",
              "[2001:db8::2]:443",
              "unknown")) {
        assertThat(api.post(titled("E"), FOR, sameVisitor).status()).as(sameVisitor).isEqualTo(429);
      }
    }
  }

  @Test
  void onlyOurOwnPageAndProgramsMaySave() {
    try (var server = TestServer.start()) {
      Api api = new Api(server.url());
      var board = titled("Hello");
      assertThat(
              List.of(
                  api.post(board, "Origin", "https://other.example"),
                  api.post(board, "Origin", "null"),
                  api.post(board, "Origin", "http://127.0.0.1:1", "Sec-Fetch-Site", "same-site"),
                  api.post(board, "Sec-Fetch-Site", "cross-site")))
          .allMatch(answer -> answer.status() == 403);
      assertThat(
              List.of(
                  api.post(board),
                  api.post(board, "Origin", "http://127.0.0.1:" + server.port()),
                  api.post(
                      board, "Origin", "https://proxy.example", "Sec-Fetch-Site", "same-origin"),
                  api.post(
                      board, "Origin", "http://proxy.example", "Lifeboard-Secret", "x".repeat(16))))
          .allMatch(answer -> answer.status() / 100 == 2);
    }
  }

  @Test
  void aLinkStartsWhereThePageWasOpenedOrWhereOthersCanReachIt() {
    var board = BodyPublishers.ofString(titled("Hello").toString());
    try (var server = TestServer.start("--host", "0.0.0.0")) {
      Api api = new Api(server.url());
      assertThat(
              api.send("POST", "api/boards?root=https://school.example/life/", board).field("url"))
          .startsWith("https://school.example/life/b/");
      String reached =
          "http://" + OwnAddress.onNetwork().orElse("127.0.0.1") + ":" + server.port() + "/b/";
      assertThat(api.send("POST", "api/boards?root=" + server.url(), board).field("url"))
          .startsWith(reached);
      assertThat(api.send("POST", "api/boards?root=javascript:x/", board).field("url"))
          .startsWith(reached);
    }
  }

  @Test
  void underAPrefixEverythingWorksWhetherOrNotTheProxyStripsIt() {
    try (var server = TestServer.start("--public-url", "https://school.example/maths/life")) {
      for (String root : List.of(server.url() + "maths/life/", server.url())) {
        Api api = new Api(root);
        var saved = api.post(titled("Prefixed"), FORWARDED);
        String link = "b/" + saved.field("id");
        assertThat(saved.field("url")).isEqualTo("https://school.example/maths/life/" + link);
        String page = api.get(link).text();
        assertThat(page).contains("content=\"https://school.example/maths/life/" + link + ".png\"");
        String base = page.replaceFirst("(?s).*<base href=\"(.*?)\".*", "$1");
        assertThat(URI.create(root + link).resolve(base)).hasToString(root);
        assertThat(api.get("").text()).contains("<base href=\"./\">");
        assertThat(api.get("healthz").status()).isEqualTo(200);
      }
      assertThat(new Api(server.url()).get("maths/life").header("Location"))
          .isEqualTo("/maths/life/");
    }
  }
}
