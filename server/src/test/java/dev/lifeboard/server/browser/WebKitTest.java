package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Api;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = WebKitTest.DRIVER,
    matches = ".+",
    disabledReason = "bin/test finds the WebKit that this needs")
class WebKitTest extends BrowserTest {
  static final String DRIVER = "LIFEBOARD_WEBKIT";
  private static final String BOARD = "lifeboard.export('rle')";

  @Test
  void theMainJourneyEndsWithAFriendInChromiumSeeingTheSameBoard() throws IOException {
    try (var webkit = new WebKit(System.getenv(DRIVER))) {
      webkit.open(server().url());
      webkit.await("lifeboard.status().then(s => s.generation > 0)");
      assertThat(webkit.evaluate("document.documentElement.dataset.kernel")).isEqualTo("simd");
      webkit.press("Pause");
      Tab twin = openLife();
      twin.load(webkit.evaluate(BOARD));
      twin.advance(100);
      webkit.evaluate("lifeboard.advance(100)");
      assertThat(webkit.evaluate(BOARD)).isEqualTo(twin.export("rle"));

      webkit.press("Clear");
      webkit.await("lifeboard.status().then(s => s.population == 0)");
      webkit.drag(120);
      webkit.await("lifeboard.status().then(s => s.population > 10)");
      String board = webkit.evaluate(BOARD);
      webkit.press("Share");
      String link = "document.querySelector('dialog[open] input[readonly]').value";
      webkit.await(link + ".includes('/b/')");
      assertThat(open(desktop(), webkit.evaluate(link)).export("rle")).isEqualTo(board);
      webkit.press("Copy link");
      webkit.await("document.querySelector('dialog[open]').innerText.includes('Copied')");

      webkit.open(server().url());
      assertThat(webkit.evaluate(BOARD)).isEqualTo(board);

      webkit.open(server().url() + "embed/" + new Api(server().url()).save(Api.life(board)));
      String element = "document.querySelector('life-board')";
      webkit.await(element + ".shadowRoot.querySelector('.play use')?.getBBox().width > 0");
      assertThat(webkit.evaluate(element + ".export()")).isEqualTo(board);
    }
  }
}
