package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class RewindingTest extends BrowserTest {
  private static final String PENTOMINO = "#N Pentomino\nx = 3, y = 3\nb2o$2o$bo!";

  private static double[] along(Locator slider, double share) {
    BoundingBox box = slider.boundingBox();
    return new double[] {box.x + share * box.width, box.y + box.height / 2};
  }

  private static void drag(Tab tab, Locator slider, double from, double to) {
    slider.scrollIntoViewIfNeeded();
    Mouse mouse = tab.page().mouse();
    mouse.move(along(slider, from)[0], along(slider, from)[1]);
    mouse.down();
    mouse.move(along(slider, to)[0], along(slider, to)[1], new Mouse.MoveOptions().setSteps(5));
    mouse.up();
  }

  @Test
  void theTimelineGivesTheExactBoardAcrossAnEditAndARuleChange() {
    Tab tab = openLife();
    tab.advance(25);
    String early = tab.export("rle");
    tab.advance(25);
    tab.board().click();
    tab.field("Rule text").fill("B36/S23");
    tab.press("Apply");
    tab.advance(25);
    String late = tab.export("rle");
    tab.advance(25);

    drag(tab, tab.slider("Timeline"), 0.9, 0.25);
    tab.shows("generation", "25");
    assertThat(tab.export("rle")).isEqualTo(early);
    drag(tab, tab.slider("Timeline"), 0.1, 0.75);
    tab.shows("generation", "75");
    assertThat(tab.export("rle")).isEqualTo(late);
    tab.press("Undo");
    tab.shows("generation", "25");
  }

  @Test
  void theKeysGoBackThroughAMillionGenerations() {
    Tab tab = openLife();
    String start = tab.export("rle");
    tab.advance(999_989);
    String before = tab.export("rle");
    tab.advance(11);
    tab.slider("Timeline").focus();
    tab.keys("Shift+ArrowLeft b");
    tab.shows("generation", "999,989");
    assertThat(tab.export("rle")).isEqualTo(before);
    tab.keys("Home");
    assertThat(tab.button("Step back")).isDisabled();
    assertThat(tab.export("rle")).isEqualTo(start);
    tab.keys("End");
    tab.shows("generation", "1,000,000");
  }

  @Test
  void theGraphShowsValuesHasALogScaleAndExportsEveryGeneration() throws IOException {
    Tab tab = openLife();
    tab.load(PENTOMINO);
    tab.advance(1103);
    tab.control(AriaRole.TAB, "Analyse").click();
    List<String> rows =
        Files.readAllLines(
            tab.page().waitForDownload(() -> tab.press("Download the population as CSV")).path());
    // The R-pentomino's published peak and end.
    assertThat(rows).hasSize(1105).startsWith("generation,population", "0,5");
    assertThat(rows).contains("821,319").endsWith("1103,116");

    double[] start = along(tab.slider("Timeline"), 0.0002);
    tab.page().mouse().move(start[0], start[1]);
    assertThat(tab.page().locator(".timeline-tip")).hasText("Generation 0 · population 5");
    Locator line = tab.page().locator(".timeline .line");
    double linear = line.boundingBox().height;
    tab.control(AriaRole.CHECKBOX, "Log scale").check();
    assertThat(line.boundingBox().height).isLessThan(0.85 * linear);
  }

  @Test
  void undoCoversClearRandomiseOpenSizeASliderAndARun() {
    Tab tab = openLife();
    tab.load(PENTOMINO);
    String first = tab.export("rle");
    List<Runnable> changes =
        List.of(
            () -> tab.press("Clear"),
            () -> tab.press("Randomise"),
            () -> tab.load("#N Other\nx = 1, y = 1, rule = B2/S:P9,9\no!"),
            () -> drag(tab, tab.slider("Rule"), 0.02, 0.6),
            () -> tab.advance(500));
    for (Runnable change : changes) {
      change.run();
      assertThat(tab.export("rle")).isNotEqualTo(first);
      tab.press("Undo");
      assertThat(tab.export("rle")).isEqualTo(first);
    }
    tab.press("Undo");
    tab.field("Width").fill("20");
    tab.field("Width").press("Enter");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T20,110");
    tab.press("Undo");
    assertThat(tab.field("Width")).hasValue("160");
  }

  @Test
  void aFingerScrubsAndStepsBackOnThePlane() {
    Tab tab = open(phone(), "").ready();
    tab.load(PENTOMINO);
    tab.advance(19);
    String expected = tab.export("rle");
    tab.advance(21);
    tab.swipe(along(tab.slider("Timeline"), 0.9), along(tab.slider("Timeline"), 0.5));
    tab.shows("generation", "20");
    tab.button("Step back").tap();
    tab.shows("generation", "19");
    assertThat(tab.export("rle")).isEqualTo(expected);
  }
}
