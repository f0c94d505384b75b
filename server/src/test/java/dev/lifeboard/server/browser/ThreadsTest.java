package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.BackendContract;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.TestServer;
import dev.lifeboard.server.jvm.JvmUniverseFactory;
import dev.lifeboard.server.web.site.Release;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large boards are shared among helper workers, and end with the same cells as on the JVM. */
@Order(BrowserTest.LONG)
class ThreadsTest extends BrowserTest {
  private static final Board TORUS =
      Board.of(LifeRule.LIFE, Topology.torus(1100, 1100), Soup.of(1100, 900, 1, 35));

  /** Breaks the helper's hundredth band after it has scribbled on the rows that it was given. */
  private static final String SABOTAGE =
      """
      const Instance = WebAssembly.Instance;
      let bands = 0;
      WebAssembly.Instance = function (module, imports) {
        const real = imports.stepper;
        const stepRows = (from, to, words, ...rest) => {
          if (++bands < 100) return real.stepRows(from, to, words, ...rest);
          console.log('sabotaged');
          for (;;) new Int32Array(imports.env.memory.buffer).fill(-1, to, to + words);
        };
        return new Instance(module, {...imports, stepper: {...real, stepRows}});
      };
      """;

  @Test
  void aSmallBoardStartsNoHelpersAndLargeOnesUseThem() {
    Tab tab = open(desktop(), "?threads=3").ready();
    tab.press("Settings");
    tab.advance(100);
    assertThat(tab.page().getByText("Threads in use: 1 of 3")).isVisible();
    assertThat(helpersOf(tab)).isZero();
    // The second takes the shared memory from the first, and outgrows it.
    for (Board board : List.of(TORUS, TORUS.withTopology(Topology.INFINITE))) {
      runUntil(tab, board, () -> helpersAreAtWork(tab));
    }
    assertThat(helpersOf(tab)).isEqualTo(2);
  }

  /** Each has a tab of its own, so that the threads in use are not those of the one before. */
  @ParameterizedTest
  @ValueSource(strings = {"LifeHistory:T1100,1100", "WireWorld:T900,900", "Bosco:T600,600"})
  void theOtherFamiliesUseThemToo(String text) {
    RuleSpec spec = RuleSpec.parse(text);
    Topology field = spec.topology();
    Pattern cells =
        BackendContract.scatter(new Random(1), field.width(), field.height(), spec.rule().states());
    Tab tab = open(desktop(), "?threads=3").ready();
    tab.press("Settings");
    runUntil(tab, Board.of(spec.rule(), field, cells), () -> helpersAreAtWork(tab));
  }

  private static boolean helpersAreAtWork(Tab tab) {
    return tab.page().getByText(java.util.regex.Pattern.compile("in use: [23] of 3")).isVisible();
  }

  @Test
  void aHelperThatHangsCostsNoCells() {
    var files = TestServer.files();
    files.remove("js/helper-worker.js.br");
    files.compute(
        "js/helper-worker.js",
        (name, script) -> (SABOTAGE + new String(script, UTF_8)).getBytes(UTF_8));
    try (var server = TestServer.start()) {
      server.restartWith(new Release(files));
      Tab tab = open(desktop(), server.url() + "?threads=2").ready();
      List<String> logged = new ArrayList<>();
      tab.page().onConsoleMessage(message -> logged.add(message.text()));
      runUntil(tab, TORUS, () -> logged.contains("sabotaged"));
    }
  }

  @Test
  void withoutSharedMemoryOneThreadDoesItAll() {
    BrowserContext profile = profile(desktop());
    profile.route(
        url -> url.endsWith("?threads=3"),
        route -> {
          var response = route.fetch();
          var headers = new HashMap<>(response.headers());
          headers.remove("cross-origin-opener-policy");
          route.fulfill(new Route.FulfillOptions().setResponse(response).setHeaders(headers));
        });
    Tab tab = open(profile, "?threads=3").ready();
    tab.press("Settings");
    runUntil(tab, TORUS, () -> tab.page().getByText("Threads in use: 1 of 1").isVisible());
    assertThat(helpersOf(tab)).isZero();
  }

  private static void runUntil(Tab tab, Board board, BooleanSupplier seen) {
    tab.load(Format.RLE.write(PatternFile.of(board)));
    Eventually.holds(
        "the threads have had their turn",
        () -> {
          tab.advance(25);
          return seen.getAsBoolean();
        });
    tab.advance(7);
    Universe jvm = JvmUniverseFactory.create().open(board);
    jvm.advance(new BigInteger(tab.status("generation")));
    assertThat(PatternReader.read(tab.export("rle")).board()).isEqualTo(jvm.snapshot());
  }

  private static long helpersOf(Tab tab) {
    return tab.page().workers().stream()
        .filter(worker -> worker.evaluate("name").equals("helper-worker"))
        .count();
  }
}
