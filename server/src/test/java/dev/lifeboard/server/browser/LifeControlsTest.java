package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.parse.NamedRule;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifeControlsTest extends BrowserTest {
  @Test
  void theSliderTheTogglesAndTheFieldKeepInStep() {
    Tab tab = openLife();
    String population = tab.status("population");
    BoundingBox track = tab.slider("Rule").boundingBox();
    double middle = track.y + track.height / 2;
    tab.page().mouse().move(track.x + 8, middle);
    tab.page().mouse().down();
    tab.page().mouse().move(track.x + 8 + (track.width - 16) / (NamedRule.ALL.size() - 1), middle);
    assertThat(tab.slider("Rule")).hasAttribute("aria-valuetext", "HighLife");
    assertThat(tab.status("rule")).startsWith("B3/S23:");
    tab.page().mouse().up();
    assertThat(tab.field("Rule text")).hasValue("B36/S23");
    assertThat(tab.button("Born with 6")).hasAttribute("aria-pressed", "true");

    tab.press("Survives with 8");
    tab.shows("rule", "B36/S238");
    assertThat(tab.slider("Rule")).hasAttribute("aria-valuetext", "Custom");

    tab.field("Rule text").fill("B9/S23");
    tab.press("Apply");
    assertThat(tab.field("Rule text")).hasAttribute("aria-invalid", "true");
    assertThat(tab.page().locator(".rule .problem")).containsText("9");
    tab.shows("rule", "B36/S238");
    assertThat(tab.status("population")).isEqualTo(population);

    tab.field("Rule text").fill("23/3");
    tab.press("Step");
    tab.shows("rule", "B3/S23");
    assertThat(tab.slider("Rule")).hasAttribute("aria-valuetext", "Life");
  }

  @Test
  void aSoupIsTheSameAsOnTheJvmAndWaitsUntilApplied() {
    Tab tab = openLife();
    String before = tab.export("rle");
    tab.field("Width").fill("33");
    tab.field("Height").fill("21");
    tab.field("Seed").fill("-123456789012");
    tab.field("Percentage of cells alive").fill("20 %");
    assertThat(tab.slider("Density")).hasValue("20");
    assertThat(tab.slider("Density")).hasAttribute("aria-valuetext", "20%");
    tab.slider("Density").fill("45");
    assertThat(tab.field("Percentage of cells alive")).hasValue("45");
    assertThat(tab.export("rle")).isEqualTo(before);
    tab.press("Apply now");
    assertThat(tab.button("Apply now")).isHidden();
    assertThat(PatternReader.read(tab.export("rle")).board().cells())
        .isEqualTo(Soup.of(33, 21, -123456789012L, 45));

    tab.field("Width").fill("0");
    tab.press("Play");
    assertThat(tab.notices()).containsText("from 1 to 16,384");
    assertThat(tab.button("Play")).isVisible();
  }

  @Test
  void changesHappenLiveUnlessInLabMode() {
    Tab tab = openLife();
    tab.press("Play", "Born with 6");
    tab.radio("Wall").check();
    assertThat(tab.status("rule")).isEqualTo("B36/S23:P160,110");
    assertThat(tab.readout("generation")).not().hasText(tab.status("generation"));

    tab.press("Settings");
    tab.control(AriaRole.CHECKBOX, "Lab mode").check();
    tab.press("Close", "Born with 6");
    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("Paused at generation");
  }

  @Test
  void aHiddenTabDoesNotRun() {
    Tab tab = openLife();
    tab.field("Generations a second").fill("Max");
    String hide =
        """
        hidden => {
          Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
          document.dispatchEvent(new Event('visibilitychange'));
        }""";
    tab.page().evaluate(hide, true);
    tab.press("Play");
    assertThat(List.of(tab.status("generation"), tab.status("generation"))).containsOnly("0");
    tab.page().evaluate(hide, false);
    assertThat(tab.page().locator(".speed-note")).containsText("achieving");
  }

  @Test
  void presetsOfferTheRuleAndTheFieldThatSuitThem() {
    Tab tab = openLife();
    tab.press("Born with 6", "R-pentomino", "Switch to Life", "Use the infinite plane");
    assertThat(tab.radio("Infinite")).isChecked();
    tab.press("Go to generation");
    tab.field("Generation to go to").fill("1103");
    tab.press("Go");
    tab.shows("generation", "1,103");
    tab.shows("population", "116");
    tab.shows("turnover", "–");
  }

  @Test
  void b0FillsAFiniteFieldAndEachKindOfFieldExplainsIt() {
    Tab tab = openLife();
    tab.press("Clear", "Born with 0", "Step");
    tab.shows("population", "17,600");
    assertThat(tab.notices()).containsText("2 generations a second");
    tab.radio("Infinite").check();
    assertThat(tab.notices()).containsText("differ from the background");
  }

  @Test
  void flashingIsSoftenedOrSlowedUntilThePersonAllowsIt() {
    Tab tab = openLife();
    tab.field("Rule text").fill("B12345678/S");
    tab.press("Play");
    assertThat(tab.notices()).containsText("the cells are faded");
    tab.press("Born with 0");
    assertThat(tab.notices()).containsText("2 generations a second");
    tab.press("Settings");
    tab.page().getByLabel("Allow flashing").check();
    assertThat(tab.notices()).isEmpty();
  }

  @Test
  void scriptsGetExactNumbersAndThePersonsMessages() {
    Tab tab = openLife();
    tab.load("x = 3, y = 3\nbo$2bo$3o!");
    tab.page()
        .evaluate(
            "Promise.all([lifeboard.advance(4), lifeboard.advance(2n ** 70n)]).then(() => 0)");
    assertThat(tab.status("bounds.x === 2n ** 68n + 1n")).isEqualTo("true");
    assertThat(tab.status("population === 5")).isEqualTo("true");
    tab.shows("generation", "1,180,591,620,717,411,303,428");
    for (String call :
        List.of("advance(-1)", "advance(1.5)", "export('gif')", "load('Hello there')")) {
      assertThat((String) tab.page().evaluate("lifeboard." + call + ".catch(e => e.message)"))
          .as(call)
          .matches(".+ .+ .+\\.");
    }
    tab.press("Clear");
    assertThat(tab.status("bounds")).isEqualTo("null");
  }

  @Test
  void aScrollThatStartsOnASliderLeavesItAloneAndASlideMovesIt() {
    Tab tab = open(phone(), "").ready();
    tab.page().getByRole(AriaRole.TAB).first().click();
    tab.slider("Density").scrollIntoViewIfNeeded();
    BoundingBox track = tab.slider("Density").boundingBox();
    double[] start = {track.x + track.width * 0.9, track.y + track.height / 2};
    tab.swipe(start, new double[] {start[0] - 4, start[1] + 60});
    assertThat(tab.slider("Density")).hasValue("30");

    tab.slider("Density").scrollIntoViewIfNeeded();
    start[1] = tab.slider("Density").boundingBox().y + track.height / 2;
    tab.swipe(start, new double[] {start[0] - 60, start[1]});
    assertThat(tab.slider("Density")).not().hasValue("30");
    tab.press("Cancel change");
    assertThat(tab.slider("Density")).hasValue("30");
  }
}
