package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import dev.lifeboard.server.Api;
import org.junit.jupiter.api.Test;

class FirefoxTest extends BrowserTest {
  @Test
  void theMainJourneyEndsWithAFriendInChromiumSeeingTheSameBoard() {
    assumeTrue(Browsers.hasFirefox(), "Firefox is not installed");
    try (Browser firefox = Browsers.newFirefox()) {
      var window = new Browser.NewContextOptions().setViewportSize(1440, 900);
      Tab tab = open(watched(firefox.newContext(window)), "").ready();
      assertThat(tab.page().locator("html")).hasAttribute("data-kernel", "simd");
      assertThat(tab.readout("generation")).not().hasText("0");
      tab.press("Pause");

      tab.slider("Speed").press("End");
      tab.slider("Rule").press("ArrowRight");
      tab.shows("rule", "B36/S23");
      tab.slider("Density").press("Home");
      tab.field("Seed").fill("2026");
      tab.press("Reset");
      tab.advance(100);
      Tab twin = openLife();
      twin.press("Born with 6");
      twin.slider("Density").press("Home");
      twin.field("Seed").fill("2026");
      twin.press("Reset");
      twin.advance(100);
      assertThat(tab.export("rle")).isEqualTo(twin.export("rle"));

      tab.press("Clear");
      tab.pointAt(40, 50, 160, 110);
      tab.page().mouse().down();
      tab.pointAt(69, 50, 160, 110);
      tab.page().mouse().up();
      tab.shows("population", "30");
      tab.press("Step");
      tab.shows("population", "84");
      String board = tab.export("rle");
      assertThat(open(desktop(), tab.share()).export("rle")).isEqualTo(board);

      tab.awaitSaved("saved.generation === '1'");
      tab.page().reload();
      assertThat(tab.export("rle")).isEqualTo(board);

      String post = new Api(server().url()).save(Api.life("#C [[ ZOOM 8 ]]\nb2o$2o$bo!"));
      tab.page().navigate(server().url() + "embed/" + post);
      String settled = "document.querySelector('life-board').seek(1103).then(s => s.population)";
      assertThat(tab.page().evaluate(settled)).isEqualTo(116);
      closeProfiles();
    }
  }
}
