package dev.lifeboard.server.web;

import static dev.lifeboard.server.Api.titled;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.mode.Mode;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.text.Messages;
import dev.lifeboard.server.web.site.Release;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SiteTest {
  @AutoClose private static final TestServer SERVER = TestServer.start();

  private final Api api = new Api(SERVER.url());

  @Test
  void pagesAreAlwaysAskedForAndTheirFilesAreHashedCompressedAndKept() throws IOException {
    var page = api.get("");
    assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
    List<String> files =
        Pattern.compile("\"([^\"]+\\.(js|css))\"")
            .matcher(page.text())
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(files).isNotEmpty();
    for (String file : files) {
      assertThat(file).matches("assets/[0-9a-f]{12}/.*");
      var zipped = api.get(file, "Accept-Encoding", "gzip");
      assertThat(zipped.header("Cache-Control")).contains("immutable");
      assertThat(api.get(file, "Accept-Encoding", "br;q=0, gzip;q=0").header("Content-Encoding"))
          .isNull();
      assertThat(new GZIPInputStream(new ByteArrayInputStream(zipped.bytes())).readAllBytes())
          .isEqualTo(api.get(file).bytes());
    }
  }

  @Test
  void aScriptIsSmallerInBrotliThanInGzip() {
    String script = TestServer.RELEASE.folder() + "js/life.js";
    var packed = api.get(script, "Accept-Encoding", "gzip, br");
    assertThat(packed.header("Content-Encoding")).isEqualTo("br");
    assertThat(packed.bytes().length)
        .isLessThan(api.get(script, "Accept-Encoding", "gzip").bytes().length);
  }

  @Test
  void aFeaturesLabelComesWithThePageAndItsOtherWordsWithItself() {
    var files = TestServer.files();
    assertThat(new String(files.get("messages/es.json"), UTF_8))
        .contains("\"feature.export\"")
        .doesNotContain("\"export.download\"");
    assertThat(new String(files.get("messages/export/es.json"), UTF_8))
        .contains("\"export.download\"");
  }

  @ParameterizedTest
  @EnumSource
  void everyModeHasThePartsThatAreFoundByItsName(Mode mode) {
    String kind = mode.kind();
    assertThat(api.get(mode.path().replace("./", "")).text()).contains("/js/" + kind + ".js\"");
    assertThat(TestServer.files())
        .containsKeys(
            "js/" + kind + ".js",
            mode == Mode.LIFE ? Release.ELEMENT : "js/" + kind + "-playable.js");
    assertThat(Messages.english().templates())
        .containsKeys(
            "mode." + kind,
            "mode." + kind + ".short",
            "board." + kind + ".title",
            "board." + kind + ".about");
  }

  @Test
  void aPageHasOneStyleSheetWithAllOfItsOwnInOrder() {
    var files = TestServer.files();
    assertThat(api.get("battle").text())
        .containsOnlyOnce("stylesheet")
        .contains("/css/battle.all.css");
    assertThat(new String(files.get("css/battle.all.css"), UTF_8))
        .containsSubsequence("@font-face", "dialog", "--red:")
        .doesNotContain("/*", "\n ");
  }

  @Test
  void anyChangeMakesANewReleaseWhoseFilesThisOneDoesNotServe() {
    var files = Release.packedFiles();
    assertThat(api.get(new Release(files).folder() + "messages/es.json").status()).isEqualTo(200);
    files.get("css/problem.css")[3]++;
    var other = api.get(new Release(files).folder() + "messages/es.json");
    assertThat(other.status()).isEqualTo(404);
    assertThat(other.header("Cache-Control")).isEqualTo("no-store");
  }

  @Test
  void aBoardsPageCarriesOpenGraphTagsInWhichItsTitleStaysText() {
    String id = api.save(titled("</title>\"><script>$1 {{home}} & co"));
    String escaped = "&lt;/title&gt;&#34;&gt;&lt;script&gt;$1 {{home}} &amp; co";
    assertThat(api.get("b/" + id).text())
        .contains("data-board=\"" + id + "\"")
        .contains("<title>" + escaped + " · Lifeboard</title>")
        .contains("<meta property=\"og:title\" content=\"" + escaped + "\">")
        .contains("<meta property=\"og:image\" content=\"" + SERVER.url() + "b/" + id + ".png\">")
        .doesNotContain("<script>");
  }

  @Test
  void otherSitesMayReadTheElementAndBoardsButNoPage() {
    String id = api.save(titled("Read"));
    List<String> open = new ArrayList<>(Release.ELEMENT_FILES);
    open.addAll(List.of("api/boards/" + id, "b/" + id + ".rle", "api/boards/" + "0".repeat(24)));
    assertThat(open)
        .allSatisfy(
            path -> assertThat(api.get(path).header("Access-Control-Allow-Origin")).isEqualTo("*"));
    assertThat(api.get("b/" + id).header("Access-Control-Allow-Origin")).isNull();
  }

  @Test
  void theElementIsSmallAndCanStandInAnyPage() {
    assertThat(api.get(Release.ELEMENT, "Accept-Encoding", "gzip").bytes().length)
        .isLessThan(120_000);
    for (String file : List.of(Release.ELEMENT, "lifeboard-rest.js")) {
      assertThat(Pattern.compile("<!--|</script|\\P{ASCII}").matcher(api.get(file).text()).find())
          .as("%s has text that a script element or an encoding would change", file)
          .isFalse();
    }
  }

  @Test
  void everyAnswerHasTheSecurityHeadersAndOnlyThePlayerMayBeFramed() {
    String id = api.save(titled("Framed"));
    for (String path :
        List.of("", "b/" + id, "b/" + id + ".rle", "api/boards/" + id, "nothing", "embed/" + id)) {
      var answer = api.get(path);
      String policy = answer.header("Content-Security-Policy");
      assertThat(policy).contains("default-src 'none'").doesNotContain("'unsafe-");
      assertThat(policy.contains("frame-ancestors 'none'"))
          .as(path)
          .isEqualTo(!path.startsWith("embed"));
      assertThat(answer.header("X-Frame-Options"))
          .isEqualTo(path.startsWith("embed") ? null : "DENY");
      assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
      assertThat(answer.header("Referrer-Policy")).isEqualTo("no-referrer");
      assertThat(answer.headers().map()).doesNotContainKeys("set-cookie", "server");
    }
  }
}
