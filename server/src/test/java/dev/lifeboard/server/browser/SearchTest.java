package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The soup search, and symmetric soups. */
class SearchTest extends BrowserTest {
  @Test
  void aSearchOutlastsAReloadAgreesWithTheCommandLineAndOpensItsSoups() throws IOException {
    Tab tab = openLife();
    tab.control(AriaRole.TAB, "Analyse").click();
    tab.unfold("Soup search");
    tab.field("Seed of the search").fill("5");
    tab.press("Start searching");
    // Soup 19 is the first to leave a ship-tie.
    Locator row =
        tab.page().locator(".tallies details", new Page.LocatorOptions().setHasText("Ship-tie"));
    assertThat(row).isVisible();
    tab.page().waitForCondition(() -> isSaved(tab));
    tab.page().reload();
    tab.ready().control(AriaRole.TAB, "Analyse").click();
    tab.unfold("Soup search");
    tab.press("Pause the search");

    Path file = tab.page().waitForDownload(() -> tab.press("Download the results")).path();
    JsonNode found = new ObjectMapper().readTree(file.toFile());
    assertThat(Files.readString(file))
        .isEqualTo(
            Terminal.run("census", "--json", "--seed", 5, "--soups", found.get("soups")).out());

    row.locator("summary").click();
    tab.press("Soup 19");
    String soup = Terminal.run("census", "--seed", 5, "--show", 19).out();
    tab.page()
        .waitForCondition(() -> tab.export("rle").endsWith(soup.substring(soup.indexOf("x ="))));
    row.getByText("Where it appears").first().click();
    assertThat(tab.button("Invert selection")).isVisible();
    tab.page().keyboard().press("i");
    assertThat(tab.page().locator(".answer")).containsText("xs12_g8o653z11");

    tab.page().getByText("Open a soup from Catagolue").click();
    tab.field("Address or seed").fill("catagolue.hatsya.com/hashsoup/C1/k_pzG6NuYMwAv54020/b2s");
    tab.press("Open the soup");
    tab.shows("rule", "B2/S");
    assertThat(tab.export("rle")).contains("ob2ob2o2b4o2bo$o2b3ob3obo$");
    assertThat(tab.page().locator(".search-tab h2").first()).hasText("Soups under B2/S");
    assertThat(row).isHidden();
  }

  private static boolean isSaved(Tab tab) {
    return (Boolean)
        tab.page()
            .evaluate(
                """
                () => new Promise(done => indexedDB.open('lifeboard').onsuccess = opened =>
                  opened.target.result.transaction('autosaves').objectStore('autosaves')
                    .get('search C1 5 B3/S23').onsuccess = got => done(got.target.result?.content.result.soups > 19))""");
  }

  @Test
  void aSmallPhoneInSpanishHasRoomForTheTabsAndKeepsASymmetry() {
    Tab tab = open(phone().setViewportSize(320, 568).setLocale("es"), "").ready();
    tab.control(AriaRole.TAB, "Preparar").tap();
    tab.unfold("Más opciones", "Simetría");
    tab.control(AriaRole.COMBOBOX, "Simetría").selectOption("D8_4");
    tab.press("Al azar");
    tab.awaitSaved("saved.start.symmetry === 'D8_4'");
    String soup = tab.export("rle");
    tab.advance(1);
    tab.page().reload();
    tab.ready().press("Reiniciar");
    tab.shows("generation", "0");
    assertThat(tab.export("rle")).isEqualTo(soup);

    tab.control(AriaRole.TAB, "Analizar").tap();
    tab.unfold("Búsqueda de sopas");
    tab.press("Empezar a buscar");
    assertThat(tab.page().locator("summary.tally").first()).isVisible();
    tab.press("Pausar la búsqueda");
    tab.page().locator("summary.tally").first().tap();
    assertThat(tab.layoutFaults()).isEmpty();
    assertThat(tab.smallTargets()).isEmpty();
    assertThat(tab.accessibilityViolations()).isEmpty();
  }
}
