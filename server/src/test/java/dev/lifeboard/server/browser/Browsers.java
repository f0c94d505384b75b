package dev.lifeboard.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Finds and starts real browsers, which last until the JVM ends. */
public final class Browsers {
  private static final Path CHROMIUM = find("LIFEBOARD_CHROMIUM", "chromium");
  private static final Path FIREFOX = find("LIFEBOARD_FIREFOX", "firefox");

  /** Without a GPU, Chromium would otherwise draw by emulating one. */
  private static final List<String> NO_GPU =
      List.of("--disable-gpu", "--disable-software-rasterizer");

  /** Playwright is not safe for threads, so each thread of tests has its own. */
  private static final ThreadLocal<Playwright> PLAYWRIGHT =
      ThreadLocal.withInitial(Browsers::start);

  private static final ThreadLocal<Browser> BROWSER =
      ThreadLocal.withInitial(
          () ->
              PLAYWRIGHT
                  .get()
                  .chromium()
                  .launch(
                      new BrowserType.LaunchOptions().setExecutablePath(CHROMIUM).setArgs(NO_GPU)));

  private Browsers() {}

  public static Browser chromium() {
    return BROWSER.get();
  }

  static boolean hasFirefox() {
    return FIREFOX != null;
  }

  /** An ordinary Firefox, driven through WebDriver BiDi. The caller closes it. */
  static Browser newFirefox() {
    BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setChannel("moz-firefox");
    return PLAYWRIGHT.get().firefox().launch(options.setExecutablePath(FIREFOX));
  }

  private static synchronized Playwright start() {
    Map<String, String> environment =
        CHROMIUM == null ? Map.of() : Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
    Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
    Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
    return playwright;
  }

  /** The program that bin/test found, else one on PATH, else null for Playwright's own. */
  private static Path find(String variable, String program) {
    String given = System.getenv(variable);
    if (given != null && !given.isEmpty()) {
      return Path.of(given);
    }
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElse(null);
  }
}
