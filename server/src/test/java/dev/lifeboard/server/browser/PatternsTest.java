package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import org.junit.jupiter.api.Test;

/** The Patterns tab: the library, and My boards. */
class PatternsTest extends BrowserTest {
  private static Locator search(Tab tab) {
    return tab.page().getByRole(AriaRole.SEARCHBOX);
  }

  private static void find(Tab tab, String words) {
    search(tab).fill(words);
    search(tab).press("Enter");
  }

  private static void pressOnCard(Tab tab, String name) {
    tab.page().locator(".classics .card").getByText(name).click();
  }

  @Test
  void findsPatternsAndOpensEachWhereItBehavesAsDescribed() {
    Tab tab = openLife();
    tab.control(AriaRole.TAB, "Patterns").click();
    Locator tiles = tab.page().locator(".classic");
    assertThat(tiles.nth(80)).isAttached();

    search(tab).fill("hickerson period 3 oscillator");
    assertThat(tiles).hasText(new String[] {"Caterer"});
    search(tab).fill("no such thing");
    assertThat(tab.page().locator(".found")).containsText("No pattern matches");

    find(tab, "glider");
    assertThat(tab.control(AriaRole.GROUP, "Glider")).containsText("Richard Guy, 1970");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.page().keyboard().press("Tab");
    tab.page().keyboard().press("Enter");
    tab.shows("population", "5");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T160,110");

    find(tab, "highlife replicator copy");
    pressOnCard(tab, "Open");
    tab.shows("rule", "B36/S23");
    tab.advance(12);
    assertThat(tab.status("rule")).isEqualTo("B36/S23");
    assertThat(tab.status("population")).isEqualTo("24");

    find(tab, "photon gun");
    pressOnCard(tab, "Open");
    tab.shows("rule", "345/2/4");
  }

  @Test
  void stampsAGhostFromAPhoneInSpanish() {
    Tab tab = open(phone().setLocale("es").setColorScheme(ColorScheme.LIGHT), "").ready();
    tab.load("x = 2, y = 2, rule = B3/S23:T30,30\n!");
    tab.control(AriaRole.TAB, "Patrones").tap();
    find(tab, "pulsar");
    assertThat(tab.control(AriaRole.GROUP, "Púlsar")).containsText("Oscilador, periodo 3");
    assertThat(tab.smallTargets()).isEmpty();
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.button("Estampar").tap();
    assertThat(search(tab)).isHidden();
    tab.button("Colocar").tap();
    tab.shows("population", "48");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T30,30");
  }

  @Test
  void myBoardsKeepsWhatWasSavedOrSharedAndRenamesAndRemoves() {
    Tab tab = openLife();
    tab.load("#N <b>Mine</b>\nx = 3, y = 3, rule = B36/S23:P20,20\nbo$2bo$3o!");
    tab.advance(4);
    String saved = tab.export("rle");
    tab.control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    tab.press("Save this board");
    Locator names = tab.page().locator(".board-opener span span:visible");
    assertThat(names).hasText(new String[] {"<b>Mine</b>"});

    tab.share();
    tab.field("Title").fill("For class");
    tab.field("Title").press("Enter");
    assertThat(names).hasText(new String[] {"For class", "<b>Mine</b>"});
    assertThat(tab.page().locator("a.board-opener"))
        .hasAttribute("href", tab.field("Link").inputValue());
    tab.press("Close", "Rename <b>Mine</b>");
    tab.page().keyboard().type("Lesson 1\n");
    assertThat(tab.button("Rename Lesson 1")).isFocused();
    tab.press("Remove Lesson 1");
    assertThat(names).hasText(new String[] {"For class"});
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Put back");
    assertThat(names).hasCount(2);
    tab.press("Remove For class");
    assertThat(names).hasCount(1);

    tab.load("3o!");
    tab.page().reload();
    tab.ready().control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    assertThat(names).hasText(new String[] {"Lesson 1"});
    names.click();
    tab.shows("generation", "4");
    assertThat(tab.export("rle")).isEqualTo(saved.replace("<b>Mine</b>", "Lesson 1"));
  }

  @Test
  void saysWhenItsScriptCannotBeFetchedAndTriesAgain() {
    expectError("Failed to load resource");
    BrowserContext profile = profile(desktop());
    profile.route("**/js/patterns.js", Route::abort);
    Tab tab = open(profile, "").ready();
    tab.control(AriaRole.TAB, "Patterns").click();
    assertThat(tab.notices()).containsText("could not be fetched");

    profile.unrouteAll();
    tab.press("Try again");
    assertThat(search(tab)).isVisible();
    tab.press("Settings");
    tab.control(AriaRole.COMBOBOX, "Language").selectOption("es");
    assertThat(tab.page().locator(".classic").first()).hasText("Planeador");
  }
}
