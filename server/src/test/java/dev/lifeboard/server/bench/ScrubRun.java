package dev.lifeboard.server.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.server.browser.Browsers;
import dev.lifeboard.server.browser.Tab;
import java.util.ArrayList;
import java.util.List;

/** Times presses on the timeline of the default field, a million generations into a run. */
final class ScrubRun {
  private static final int PRESSES = 40;

  /** From the press until the readout shows the generation that the timeline has gone to. */
  private static final String STOPWATCH =
      """
      () => {
        const slider = document.querySelector('.timeline-track');
        const readout = document.querySelector('[data-readout=generation] dd');
        window.lap = new Promise(done => slider.addEventListener('pointerdown', press => {
          new MutationObserver(() => {
            if (readout.textContent.replace(/\\D/g, '') === slider.ariaValueNow) {
              done(performance.now() - press.timeStamp);
            }
          }).observe(readout, {childList: true});
        }, {once: true}));
      }
      """;

  private ScrubRun() {}

  /** The milliseconds that each took, in rising order. */
  static List<Double> time(String address, String rule) {
    var options =
        new Browser.NewContextOptions()
            .setViewportSize(1440, 900)
            .setLocale("en-GB")
            .setReducedMotion(ReducedMotion.REDUCE);
    try (BrowserContext profile = Browsers.chromium().newContext(options)) {
      Page page = profile.newPage();
      page.navigate(address);
      Tab tab = new Tab(page).ready();
      tab.field("Rule text").fill(rule);
      tab.field("Rule text").press("Enter");
      tab.shows("rule", rule);
      tab.advance(1_000_000);
      BoundingBox track = tab.slider("Timeline").boundingBox();
      List<Double> millis = new ArrayList<>();
      for (int press = 0; press < PRESSES; press++) {
        page.waitForTimeout(150);
        page.evaluate(STOPWATCH);
        double share = (press * 17 % PRESSES + 0.5) / PRESSES;
        page.mouse().click(track.x + share * track.width, track.y + track.height / 2);
        millis.add(((Number) page.evaluate("lap")).doubleValue());
      }
      return millis.stream().sorted().toList();
    }
  }
}
