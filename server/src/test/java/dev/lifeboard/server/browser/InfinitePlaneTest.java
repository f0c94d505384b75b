package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.format.PatternReader;
import org.junit.jupiter.api.Test;

class InfinitePlaneTest extends BrowserTest {
  /** Whether the canvas has a bright cell near its middle. */
  private static final String MIDDLE_IS_LIT =
      """
      () => {
        const board = document.querySelector('canvas.board');
        return board.getContext('2d').getImageData(board.width / 2 - 30, board.height / 2 - 30, 60, 60)
          .data.some((value, at) => at % 4 === 1 && value > 140);
      }""";

  private static void goTo(Tab tab, String generation) {
    tab.press("Go to generation");
    tab.field("Generation to go to").fill(generation);
    tab.press("Go");
  }

  @Test
  void aTrillionGenerationsOfTheGunFitTheViewAndSurviveReloadAndSharing() {
    Tab tab = openLife();
    tab.press("Gosper gun", "Use the infinite plane");
    goTo(tab, "soon");
    assertThat(tab.control(AriaRole.DIALOG, "Go to generation")).containsText("whole number");
    tab.field("Generation to go to").fill("6e12");
    tab.press("Go");
    tab.shows("population", "1,000,000,000,036");
    tab.press("Fit");
    tab.page().waitForFunction(MIDDLE_IS_LIT);

    String link = tab.share();
    tab.page().reload();
    tab.shows("population", "1,000,000,000,036");
    Tab friend = open(desktop(), link);
    friend.shows("generation", "6,000,000,000,000");
    friend.page().waitForFunction(MIDDLE_IS_LIT);
  }

  @Test
  void followsAGliderAndPaintsBesideItFarAway() {
    Tab tab = openLife();
    tab.load("x = 3, y = 3\nbo$2bo$3o!");
    tab.advance("1000000000000000000000");
    tab.page().waitForFunction("() => !(" + MIDDLE_IS_LIT + ")()");
    tab.press("Follow the pattern");
    tab.page().waitForFunction(MIDDLE_IS_LIT);
    tab.press("Follow the pattern");
    tab.board().click(new Locator.ClickOptions().setPosition(564 + 160, 386));
    tab.shows("population", "6");
    assertThat(tab.status("bounds.width")).isEqualTo("12");
  }

  @Test
  void leavingThePlaneSaysWhatWouldBeCutOffFirst() {
    Tab tab = openLife();
    tab.load("x = 0, y = 0\n2o200b3o!");
    tab.radio("Torus").click();
    assertThat(tab.control(AriaRole.DIALOG, "Cut off cells?")).containsText("3 of 5");
    tab.press("Cancel");
    assertThat(tab.radio("Infinite")).isChecked();
    tab.radio("Wall").click();
    tab.press("Cut them off");
    tab.shows("population", "2");
    assertThat(tab.radio("Wall")).isChecked();
  }

  @Test
  void aLongJumpShowsProgressAndCanBeCancelled() {
    Tab tab = open(desktop(), "?algorithm=tiles").ready();
    tab.load("x = 2, y = 2, rule = B2/S\n2o$bo!");
    goTo(tab, "2^40");
    assertThat(tab.control(AriaRole.PROGRESSBAR, "Progress")).isVisible();
    tab.press("Cancel");
    assertThat(tab.control(AriaRole.PROGRESSBAR, "Progress")).isHidden();
    long reached = Long.parseLong(tab.status("generation"));
    tab.press("Step");
    tab.shows("generation", Match3Tab.grouped(reached + 1));
  }

  @Test
  void runningOutOfMemoryPausesWithAMessageAndTheBoardIntact() {
    Tab tab = open(desktop(), "?memory=1").ready();
    tab.load("x = 3, y = 3, rule = B2/S\n3o$obo$2o!");
    tab.field("Generations a second").fill("Max");
    tab.press("Play");
    assertThat(tab.notices()).containsText("memory");
    assertThat(tab.button("Play")).isVisible();
    assertThat(PatternReader.read(tab.export("mc")).board().cells().population())
        .isPositive()
        .hasToString(tab.status("population"));
  }
}
