package dev.lifeboard.server.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.server.browser.Browsers;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;

/** Times the first {@code lifeboard.advance} of the real page, in a profile of its own. */
final class PageRun {
  private static final String TIMED_ADVANCE =
      """
      async generations => {
        const start = performance.now();
        await lifeboard.advance(generations);
        const millis = performance.now() - start;
        return [String(millis), String((await lifeboard.status()).population)];
      }
      """;

  private PageRun() {}

  static Timing time(String address, Path file, long generations) throws IOException {
    // With reduced motion the page starts paused, so nothing has warmed up.
    var options =
        new Browser.NewContextOptions()
            .setViewportSize(1440, 900)
            .setReducedMotion(ReducedMotion.REDUCE);
    try (BrowserContext profile = Browsers.chromium().newContext(options)) {
      Page page = profile.newPage();
      page.navigate(address);
      // Making the offline copy takes a core, and happens on a first visit only.
      page.evaluate("navigator.serviceWorker.ready.then(() => true)");
      page.evaluate("text => lifeboard.load(text).then(() => true)", Work.read(file));
      // The first frame, the autosave and the fetching of Export belong to loading.
      page.waitForTimeout(600);
      List<?> result = (List<?>) page.evaluate(TIMED_ADVANCE, Long.toString(generations));
      return new Timing(
          Double.parseDouble((String) result.get(0)), new BigInteger((String) result.get(1)));
    }
  }
}
