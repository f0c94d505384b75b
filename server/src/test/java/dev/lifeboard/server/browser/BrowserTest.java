package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.lifeboard.server.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

/**
 * Drives real pages in Chromium. One server, and a browser for each thread, serve every test; each
 * test gets fresh profiles, and fails if a page threw or logged an error.
 */
@Tag("browser")
public abstract class BrowserTest {
  /** The order of a long class, which starts early so that it does not end alone on one thread. */
  static final int LONG = 1;

  private static TestServer server;

  private final List<BrowserContext> profiles = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<String> expectedErrors = new ArrayList<>();

  /** The shared server. A test that stops or reconfigures one starts its own. */
  protected static synchronized TestServer server() {
    if (server == null) {
      server = TestServer.start();
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    }
    return server;
  }

  /** A 1440x900 window. Motion is reduced, so Life starts paused and tests spare the processor. */
  protected static Browser.NewContextOptions desktop() {
    return new Browser.NewContextOptions()
        .setViewportSize(1440, 900)
        .setLocale("en-GB")
        .setPermissions(List.of("clipboard-read", "clipboard-write"))
        .setServiceWorkers(ServiceWorkerPolicy.BLOCK)
        .setColorScheme(ColorScheme.DARK)
        .setReducedMotion(ReducedMotion.REDUCE);
  }

  /** A 390x844 touch screen. */
  protected static Browser.NewContextOptions phone() {
    return desktop()
        .setViewportSize(390, 844)
        .setDeviceScaleFactor(2)
        .setIsMobile(true)
        .setHasTouch(true);
  }

  /** A new profile, with no storage, that is closed after the test. */
  protected BrowserContext profile(Browser.NewContextOptions options) {
    return watched(Browsers.chromium().newContext(options));
  }

  /** Has the test fail on this profile's errors, and close it at the end. */
  protected BrowserContext watched(BrowserContext profile) {
    profile.setDefaultTimeout(20_000);
    PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    profile.onWebError(error -> errors.add(error.error()));
    profile.onConsoleMessage(
        message -> {
          if (message.type().equals("error") && !isLostPrefetch(message)) {
            errors.add(message.text() + " " + message.location().replaceFirst("^\\w+://[^/]*", ""));
          }
        });
    profiles.add(profile);
    return profile;
  }

  /**
   * The page fetches some files ahead of need, which may be just when a test has stopped its
   * server.
   */
  private static boolean isLostPrefetch(ConsoleMessage message) {
    return message.text().contains("net::ERR_")
        && message.location().matches(".*/(export|formats/|life-rest).*");
  }

  /** Opens an address, which may be relative to the shared server's root, in a new profile. */
  protected Tab open(Browser.NewContextOptions options, String address) {
    return open(profile(options), address);
  }

  protected Tab open(BrowserContext profile, String address) {
    Page page = profile.newPage();
    page.navigate(address.startsWith("http") ? address : server().url() + address);
    return new Tab(page);
  }

  /** The Life mode on a desktop, paused on its first soup. */
  protected Tab openLife() {
    return open(desktop(), "").ready();
  }

  /** Lets the page log errors that contain this text. */
  protected void expectError(String text) {
    expectedErrors.add(text);
  }

  @AfterEach
  protected void closeProfiles() {
    profiles.forEach(BrowserContext::close);
    profiles.clear();
    assertThat(errors)
        .as("errors in the page")
        .allMatch(error -> expectedErrors.stream().anyMatch(error::contains));
  }
}
