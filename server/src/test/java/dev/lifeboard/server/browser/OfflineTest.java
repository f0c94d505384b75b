package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.web.site.Release;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

class OfflineTest extends BrowserTest {
  @Test
  void afterOneVisitEverythingButStoredLinksWorksWithTheServerGone() {
    expectError("net::ERR_");
    try (var server = TestServer.start("--public-url", "https://school.example/life")) {
      String root = server.url() + "life/";
      BrowserContext profile = profileWithServiceWorkers();
      Tab tab = open(profile, root).ready();
      awaitServiceWorker(tab);
      checkInstallable(profile, tab, root);
      server.stop();
      profile.newCDPSession(tab.page()).send("Network.clearBrowserCache");

      tab.page().reload();
      tab.load("x = 3, y = 1, rule = WireWorld\nBAC!");
      assertThat(tab.status("rule")).isEqualTo("WireWorld");
      tab.load(Api.GLIDER);
      tab.press("Step");
      tab.shows("generation", "1");
      tab.press("Share");
      assertThat(tab.button("Download RLE")).isVisible();
      assertThat(tab.field("Self-contained link")).isVisible();

      Tab friend = open(profile, tab.field("Self-contained link").inputValue());
      friend.shows("population", "5");
      for (String mode : strings(tab, "[...document.querySelectorAll('nav a')].map(a => a.href)")) {
        assertThat(open(profile, mode).button("Share")).isVisible();
      }
    }
  }

  @Test
  void aVisitedLinkReloadsWithTheServerGoneUnlessItWasSeenToBeWithdrawn() {
    expectError("Failed to load resource");
    try (var server = TestServer.start()) {
      Api api = new Api(server.url());
      String secret = "x".repeat(16);
      String life = api.share(Api.life(Api.GLIDER), secret);
      String battle =
          api.save(Api.JSON.createObjectNode().put("kind", "battle").put("pattern", "RR.B"));
      BrowserContext profile = profileWithServiceWorkers();
      Tab first = open(profile, server.url() + "b/" + life).ready();
      awaitServiceWorker(first);
      BattleTab second = new BattleTab(open(profile, server.url() + "b/" + battle));
      second.shows(0, 2, 1);

      server.stop();
      first.page().reload();
      first.shows("population", "5");
      new BattleTab(open(profile, second.page().url())).shows(0, 2, 1);

      server.restart();
      new Api(server.url()).withdraw(life, secret);
      assertThat(first.page().reload().status()).isEqualTo(410);
      server.stop();
      assertThatThrownBy(() -> first.page().reload()).hasMessageContaining("net::ERR_");
    }
  }

  @Test
  void aNewReleaseTakesOverWithoutMixingFilesOrLosingTheBoard() {
    expectError("net::ERR_");
    var files = TestServer.files();
    String oldFolder = TestServer.RELEASE.folder();
    files.compute(
        "messages/en.json",
        (name, json) -> new String(json, UTF_8).replace("\"Step\"", "\"Stride\"").getBytes(UTF_8));
    Release next = new Release(files);
    try (var server = TestServer.start()) {
      BrowserContext profile = profileWithServiceWorkers();
      Tab old = open(profile, server.url()).ready();
      old.load(Api.GLIDER);
      awaitServiceWorker(old);
      old.page()
          .evaluate("navigator.serviceWorker.oncontrollerchange = () => window.replaced = true; 0");

      server.restartWith(next);
      Tab fresh = open(profile, server.url());
      assertThat(fresh.button("Stride")).isVisible();
      Eventually.holds(
          "the new worker is in charge", () -> (Boolean) old.page().evaluate("!!window.replaced"));

      // The tab that stayed open still gets its own release's files, which the server has no more.
      old.press("Step");
      old.shows("generation", "1");
      assertThat(
              old.page()
                  .evaluate(
                      "file => fetch(file).then(r => r.status)", oldFolder + "messages/es.json"))
          .isEqualTo(200);
      old.load("3o!");

      server.stop();
      old.page().reload();
      assertThat(old.button("Stride")).isVisible();
      old.shows("population", "3");
      assertThat(strings(old, "performance.getEntriesByType('resource').map(file => file.name)"))
          .isNotEmpty()
          .allMatch(file -> file.startsWith(server.url() + next.folder()));
      Eventually.holds(
          "the old release is dropped",
          () -> {
            old.page().reload();
            return strings(old, "caches.keys()").equals(List.of(server.url() + next.folder()));
          });
    }
  }

  private BrowserContext profileWithServiceWorkers() {
    return profile(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
  }

  private static void awaitServiceWorker(Tab tab) {
    Eventually.holds(
        "the app is kept",
        () -> (Boolean) tab.page().evaluate("!!navigator.serviceWorker.controller"));
  }

  /** A test's profile is private, which is the one thing that may stand in the way. */
  private static void checkInstallable(BrowserContext profile, Tab tab, String root) {
    var tools = profile.newCDPSession(tab.page());
    JsonObject found = tools.send("Page.getAppManifest");
    assertThat(found.getAsJsonArray("errors")).isEmpty();
    assertThat(found.getAsJsonObject("manifest").get("startUrl").getAsString()).isEqualTo(root);
    for (var icon : found.getAsJsonObject("manifest").getAsJsonArray("icons")) {
      URI address = URI.create(icon.getAsJsonObject().get("url").getAsString());
      assertThat(new Api(address.toString()).get("").header("Content-Type")).startsWith("image/");
    }
    assertThat(tools.send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
        .allMatch(error -> error.toString().contains("in-incognito"));
  }

  private static List<String> strings(Tab tab, String script) {
    return ((List<?>) tab.page().evaluate(script)).stream().map(String::valueOf).toList();
  }
}
