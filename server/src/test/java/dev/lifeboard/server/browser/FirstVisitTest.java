package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FirstVisitTest extends BrowserTest {
  @Test
  void opensOnARunningSoupOnTheSimdKernel() {
    Tab tab = open(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE), "").ready();
    assertThat(tab.readout("generation")).not().hasText("0");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T160,110");
    assertThat(tab.page().locator("html")).hasAttribute("data-kernel", "simd");
    assertThat(tab.button("Pencil")).hasAttribute("aria-pressed", "true");

    tab.press("Pause", "Reset");
    tab.shows("generation", "0");
    assertThat(Integer.parseInt(tab.status("population"))).isBetween(4900, 5660);
  }

  @Test
  void fallsBackToThePortableKernelWithoutWebAssembly() {
    BrowserContext profile = profile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
    profile.route(
        "**/js/start.js",
        route -> {
          APIResponse loader = route.fetch();
          route.fulfill(
              new Route.FulfillOptions()
                  .setResponse(loader)
                  .setBody("delete self.WebAssembly;" + loader.text()));
        });
    Tab tab = open(profile, "").ready();
    assertThat(tab.page().locator("html")).hasAttribute("data-kernel", "portable");
    tab.press("Blinker", "Step");
    tab.shows("turnover", "2 / 2");
  }

  /** It runs with the rest of its script held back, so that is no part of the weight. */
  @Test
  void weighsUnder160KilobytesAllFromItsOwnOrigin() throws IOException {
    BrowserContext profile = profile(desktop().setServiceWorkers(ServiceWorkerPolicy.BLOCK));
    profile.route("**/life-rest.js", Route::abort);
    List<Request> requests = new ArrayList<>();
    profile.onRequest(requests::add);
    Tab tab = open(profile, "").ready();
    requests = new ArrayList<>(requests);
    tab.press("Step");
    tab.shows("generation", "1");
    tab.page()
        .waitForFunction(
            "() => performance.getEntriesByType('resource').some(each => each.name.endsWith('.woff2'))");
    assertThat(
            tab.page()
                .evaluate(
                    """
        performance.getEntriesByType('resource').find(each => each.name.endsWith('.woff2')).startTime
          >= performance.getEntriesByName('first-frame')[0].startTime"""))
        .as("the typeface comes after the first frame")
        .isEqualTo(true);
    requests.removeIf(request -> request.url().matches(".*(\\.woff2|/life-rest\\.js)"));

    Map<String, Integer> sizes = new LinkedHashMap<>();
    for (String url : requests.stream().map(Request::url).distinct().toList()) {
      assertThat(url).startsWith(server().url());
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
        gzip.write(profile.request().get(url).body());
      }
      sizes.put(url.substring(url.lastIndexOf('/') + 1), packed.size());
    }
    assertThat(sizes).containsKeys("life.js", "en.json");
    assertThat(sizes.values().stream().mapToInt(size -> size).sum())
        .as("gzipped bytes in %s", sizes)
        .isLessThan(160_000);
  }

  /** The limits are what release 0.1.0 showed, counted in the same way. */
  @ParameterizedTest
  @CsvSource({"1440, 900, 70", "390, 844, 28", "844, 390, 70"})
  void theFirstScreenHasNoMoreControlsThanTheFirstReleaseHad(int width, int height, int most) {
    Tab tab = open((width < 1000 ? phone() : desktop()).setViewportSize(width, height), "").ready();
    tab.shows("generation", "0");
    assertThat(
            tab.page()
                .locator(":is(a, button, input, select, textarea, summary, [role=slider]):visible")
                .count())
        .isBetween(20, most);
  }

  @Test
  void speaksTheBrowsersLanguageAndRemembersAnotherChoice() {
    Tab tab = open(desktop().setLocale("es-AR"), "").ready();
    assertThat(tab.page().locator("html")).hasAttribute("lang", "es");
    tab.press("Ajustes");
    tab.control(AriaRole.COMBOBOX, "Tema").selectOption("light");
    tab.control(AriaRole.COMBOBOX, "Idioma").selectOption("en");
    assertThat(tab.button("Close")).isVisible();
    tab.page().reload();
    assertThat(tab.button("Randomise")).isVisible();
    assertThat(tab.page().locator("html")).hasAttribute("data-theme", "light");
  }

  @ParameterizedTest
  @EnumSource(
      value = ColorScheme.class,
      names = {"DARK", "LIGHT"})
  void hasNoAxeViolations(ColorScheme scheme) {
    Tab tab = open(desktop().setColorScheme(scheme), "").ready();
    tab.press("Gosper gun");
    tab.field("Seed").fill("7");
    tab.field("Width").fill("0");
    assertThat(tab.button("Apply now")).isVisible();
    assertThat(tab.accessibilityViolations()).isEmpty();
    for (String dialog : List.of("Help", "Settings", "Share")) {
      tab.press(dialog);
      assertThat(tab.accessibilityViolations()).as(dialog).isEmpty();
      tab.press("Close");
    }
  }

  @Test
  void aPhoneGetsAFieldOfItsShapeAndFingerSizedControls() {
    Tab tab = open(phone(), "").ready();
    assertThat(tab.status("rule")).matches("B3/S23:T65,[78]\\d");
    assertThat(tab.button("Pencil")).hasAttribute("aria-pressed", "true");
    tab.press("Step");
    assertThat(tab.readout("turnover")).containsText(" / ");
    tab.load("x = 3, y = 1, rule = LifeHistory\n3A!");
    tab.shows("rule", "B3/S23History");
    assertThat(tab.readout("rule").evaluate("rule => rule.scrollWidth - rule.clientWidth"))
        .isEqualTo(0);
    tab.control(AriaRole.TAB, "Setup").tap();
    assertThat(tab.smallTargets()).isEmpty();
    assertThat(tab.page().evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Settings");
    assertThat(tab.smallTargets()).isEmpty();
    tab.press("Close", "Help");
    assertThat(tab.control(AriaRole.HEADING, "Conway's four rules")).isVisible();
  }
}
