package dev.lifeboard.server.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.server.browser.Browsers;
import dev.lifeboard.server.browser.Tab;

/**
 * Times the drawing of a whole field, from the page's change of view until the frame has arrived.
 */
final class FrameRun {
  private static final String STOPWATCH =
      """
      self.timed = () => {};
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        const start = performance.now();
        const listener = ({data}) => {
          if (data.report !== 'frame') return;
          timed(performance.now() - start);
          this.removeEventListener('message', listener);
        };
        if (request.command === 'view') this.addEventListener('message', listener);
        post.call(this, request);
      };
      """;

  private FrameRun() {}

  static Runs time(String address, int side) {
    var options =
        new Browser.NewContextOptions()
            .setViewportSize(1440, 900)
            .setReducedMotion(ReducedMotion.REDUCE);
    try (BrowserContext profile = Browsers.chromium().newContext(options)) {
      profile.addInitScript(STOPWATCH);
      Tab tab = new Tab(profile.newPage());
      tab.page().navigate(address);
      tab.ready().load("x = 1, y = 1, rule = B3/S23:T%d,%d\n!".formatted(side, side));
      tab.press("Randomise");
      tab.awaitSaved("saved.population > 0");
      Runs runs = new Runs();
      for (int turn = 0; turn < 7; turn++) {
        tab.press("Zoom out");
        // Each move is saved, and a frame that waits behind a save would time that too.
        tab.page().waitForTimeout(1500);
        tab.page().evaluate("void (self.frameTime = new Promise(resolve => timed = resolve))");
        tab.press("Zoom in");
        runs.add(((Number) tab.page().evaluate("frameTime")).doubleValue());
      }
      return runs;
    }
  }
}
