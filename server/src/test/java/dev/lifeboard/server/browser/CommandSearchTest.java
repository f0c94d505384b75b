package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandSearchTest extends BrowserTest {
  @Test
  void theKeyboardReachesUnfetchedFeaturesRulesAndPatterns() {
    Tab tab = openLife();
    // Typed before anything is fetched, and none of it may count as a shortcut.
    run(tab, "NUMPY");
    assertThat(tab.control(AriaRole.COMBOBOX, "Format")).hasValue("npy");
    tab.shows("generation", "0");
    tab.keys("Escape");
    run(tab, "acorn");
    tab.shows("population", "7");
    run(tab, "pedestrian life");
    tab.shows("rule", "B38/S23");

    run(tab, "rotate");
    assertThat(chosen(tab)).hasText("Rotate clockwiseSelect some cells first.>");
    tab.keys("ArrowDown");
    assertThat(chosen(tab)).containsText("Rotate anticlockwise");
    assertThat(tab.control(AriaRole.COMBOBOX, "Find a command"))
        .hasAttribute("aria-activedescendant", chosen(tab).getAttribute("id"));
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.keys("Escape Control+a");
    assertThat(tab.button("Cut")).isVisible();
    run(tab, "clear selection");
    tab.shows("population", "0");

    run(tab, "what is life");
    assertThat(tab.page().locator(".lesson-screen")).isVisible();
    tab.keys("Meta+k");
    tab.page().keyboard().type("randomise");
    assertThat(tab.page().locator(".find [role=status]")).containsText("Nothing");
  }

  @Test
  void aPhoneOpensItFromSettingsAndNeedsNoAccents() {
    Tab tab = open(phone().setLocale("es"), "").ready();
    tab.press("Ajustes", "Buscar un comando");
    tab.page().keyboard().type("busqueda de sopas");
    assertThat(chosen(tab)).containsText("Búsqueda de sopas");
    assertThat(tab.layoutFaults()).isEmpty();
    chosen(tab).tap();
    assertThat(tab.button("Empezar a buscar")).isInViewport();
  }

  @ParameterizedTest
  @CsvSource({"'', 90", "battle, 30", "match3, 15"})
  void everyEntryLeadsToItsControl(String address, int atLeast) {
    Tab tab = open(desktop(), address);
    assertThat(tab.button("Share")).isVisible();
    Map<?, ?> outcome = (Map<?, ?>) tab.page().evaluate(Tab.script("/browser/follow-entries.js"));
    assertThat((List<?>) outcome.get("lost")).isEmpty();
    assertThat((Integer) outcome.get("followed")).isGreaterThan(atLeast);
  }

  private static void run(Tab tab, String typed) {
    tab.keys("Control+k");
    tab.page().keyboard().type(typed);
    tab.keys("Enter");
  }

  private static Locator chosen(Tab tab) {
    return tab.page().locator(".find [role=option][aria-selected=true]");
  }
}
