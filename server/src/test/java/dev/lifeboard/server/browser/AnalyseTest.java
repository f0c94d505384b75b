package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The Analyse tab. Boards here are 20x20, and cells are counted from their top left. */
class AnalyseTest extends BrowserTest {
  private static final int SIDE = 20;
  private static final String GLIDER = "bo$2bo$3o!";

  /** Two blocks at columns 0 and 3 of row 0, and a blinker along row 6. */
  private static final String ASH = "2ob2o$2ob2o5$3o!";

  private static void load(Tab tab, char edges, int column, int row, String cells) {
    tab.load(
        "#CXRLE Pos=%d,%d\nx = 0, y = 0, rule = B3/S23:%c20,20\n%s"
            .formatted(column - SIDE / 2, row - SIDE / 2, edges, cells));
  }

  private static Locator answer(Tab tab) {
    return tab.page().locator(".answer");
  }

  private static Locator why(Tab tab) {
    return tab.page().locator(".why[data-shown=true]");
  }

  private static void assertSays(Locator place, String... sentences) {
    for (String sentence : sentences) {
      assertThat(place).containsText(sentence);
    }
  }

  /** Waits until the middle of a cell is painted in this colour, given as "red,green,blue". */
  private static void awaitColour(Tab tab, int column, int row, String colour) {
    double[] at = tab.positionOf(column, row, SIDE, SIDE);
    String pixel =
        """
        (board, [x, y]) => {
          const area = board.getBoundingClientRect();
          return board.getContext('2d').getImageData(x - area.x, y - area.y, 1, 1).data.slice(0, 3).join();
        }""";
    tab.page()
        .waitForCondition(() -> colour.equals(tab.board().evaluate(pixel, List.of(at[0], at[1]))));
  }

  @Test
  void anExpertNamesAGunListsAshAndTriesARule() {
    Tab tab = openLife();
    tab.load(
        "x = 36, y = 9, rule = B3/S23\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$"
            + "2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");
    tab.page().keyboard().press("i");
    assertSays(answer(tab), "Gun with period 30.", "Glider", "c/4 diagonally (down and right)");

    load(tab, 'T', 2, 2, ASH);
    assertThat(answer(tab).locator(".card")).isHidden();
    tab.press("Identify the board");
    assertSays(answer(tab), "It is made of", "Block", "Blinker");
    answer(tab).getByText("Figures and rules").click();
    assertSays(answer(tab), "Heat: 4.00", "Period of each cell:");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Minimum rule: B3i/S2i3a");
    tab.page().waitForCondition(() -> "B3i/S2i3a:T20,20".equals(tab.status("rule")));
    assertSays(answer(tab), "Oscillator with period 2.", "Maximum rule");
  }

  @Test
  void aTeacherShowsAGliderWrapThenBreakAndExplainsACell() {
    Tab tab = openLife();
    load(tab, 'T', 8, 14, GLIDER);
    tab.advance(16);
    tab.page().keyboard().press("i");
    assertSays(answer(tab), "Glider", "c/4 diagonally (down and right)", "xq4_153");
    tab.page().keyboard().press("w");
    tab.pointAt(13, 19, SIDE, SIDE);
    assertSays(why(tab), "Dead, with 5 live neighbours", "need B5", "The edges are joined");

    load(tab, 'P', 8, 14, GLIDER);
    assertThat(answer(tab).locator(".card")).isHidden();
    tab.press("Identify the board");
    assertSays(answer(tab), "Settles at generation 15", "Block");
    assertThat(answer(tab).locator(".card-title")).isEmpty();
    tab.advance(12);
    tab.press("Identify the board");
    assertSays(answer(tab), "Settles at generation 15", "Block");

    tab.page().keyboard().press("m");
    awaitColour(tab, 11, 18, "252,211,77");
    awaitColour(tab, 12, 17, "214,31,76");
    double[] doomed = tab.positionOf(11, 19, SIDE, SIDE);
    tab.page().mouse().click(doomed[0], doomed[1]);
    assertSays(why(tab), "Alive, with 1 live neighbour", "It dies", "S1", "Beyond the wall");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Step");
    assertSays(why(tab), "Dead", "Column 11, row 19. Pinned");

    tab.press("Go to generation 15");
    tab.shows("population", "4");
    tab.page().keyboard().press("Escape");
    assertThat(why(tab)).hasCount(0);
    assertThat(tab.button("Pencil")).hasAttribute("aria-pressed", "true");
    tab.press("Play");
    assertSays(tab.page().locator(".cycle"), "nothing changes any more");
  }

  @Test
  void identifiesOnACopyInAWorkerThatStartsLateAndCanBeCancelled() {
    Tab tab = openLife();
    List<String> fetched = new ArrayList<>();
    tab.page().context().onRequest(request -> fetched.add(request.url()));
    tab.load("x = 3, y = 3, rule = B2/S\nb2o$2o$bo!");
    tab.control(AriaRole.TAB, "Analyse").click();
    assertThat(tab.button("Identify the board")).isVisible();
    assertThat(fetched).noneMatch(url -> url.endsWith("analysis-worker.js"));
    // Left unanswered, the worker's script keeps the analysis under way for as long as we like.
    tab.page().context().route("**/analysis-worker.js", route -> {});
    tab.press("Identify the board", "Step");
    tab.shows("generation", "1");
    tab.press("Cancel");
    tab.page().context().unrouteAll();

    tab.load("b2o$2o$bo!");
    tab.press("Identify the board");
    assertSays(answer(tab), "R-pentomino", "Settles at generation 1,103, with 6 escaping gliders");
    assertThat(tab.status("generation")).isEqualTo("0");
    assertThat(fetched).anyMatch(url -> url.endsWith("analysis-worker.js"));
  }

  @Test
  void theCensusCountsNamesAndFollowsTheSelection() {
    Tab tab = openLife();
    load(tab, 'T', 7, 7, ASH);
    tab.page().keyboard().press("c");
    Locator rows = tab.page().locator("button.tally");
    assertThat(rows).hasText(new String[] {"BlockStill life2", "BlinkerOscillator, period 21"});
    Locator label = tab.page().locator(".object-name");
    tab.pointAt(8, 13, SIDE, SIDE);
    assertSays(label, "Blinker");
    tab.page().mouse().move(0, 0);
    tab.board().focus();
    tab.page().keyboard().press("ArrowUp");
    tab.page().keyboard().press("ArrowUp");
    assertSays(label, "Block");

    tab.press("Select");
    tab.pointAt(5, 11, SIDE, SIDE);
    tab.page().mouse().down();
    tab.pointAt(12, 15, SIDE, SIDE);
    tab.page().mouse().up();
    assertThat(rows).hasText(new Pattern[] {Pattern.compile("Blinker.*1")});
    tab.press("Identify the selection");
    assertSays(answer(tab), "Oscillator with period 2", "xp2_7");

    tab.press("Play");
    assertSays(tab.notices(), "repeats every 2 generations");
  }

  @Test
  void worksByTouchInSpanish() {
    Tab tab = open(phone().setLocale("es").setColorScheme(ColorScheme.LIGHT), "").ready();
    load(tab, 'T', 7, 7, ASH);
    tab.control(AriaRole.TAB, "Analizar").tap();
    tab.control(AriaRole.CHECKBOX, "Contar y marcar los objetos").tap();
    Locator blocks = tab.page().locator("button.tally").first();
    blocks.tap();
    assertThat(blocks).hasAttribute("aria-pressed", "true");
    assertThat(tab.smallTargets()).isEmpty();
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.control(AriaRole.CHECKBOX, "¿Por qué? Explicar una célula").tap();
    assertThat(blocks).isHidden();
    assertThat(why(tab)).isVisible();
    double[] at = tab.positionOf(8, 12, SIDE, SIDE);
    tab.page().touchscreen().tap(at[0], at[1]);
    assertSays(why(tab), "3 vecinas vivas", "B3");
    assertSays(tab.page().locator(".object-name"), "Intermitente");
  }
}
