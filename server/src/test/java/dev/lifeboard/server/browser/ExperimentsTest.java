package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Experiments in the Learn tab, and runs pinned on the population graph. */
class ExperimentsTest extends BrowserTest {
  private static final String ADDRESS = "?learn=experiment";

  @Test
  void anExperimentAgreesWithTheCommandLineOutlastsAReloadAndOpensRunsToCompare()
      throws IOException {
    Tab tab = open(desktop(), ADDRESS).ready();
    tab.field("Values").fill("12.5, 25, ..., 50");
    tab.field("Trials of each value").fill("3");
    tab.page().getByText("Other settings").click();
    tab.field("Field size").fill("20x16");
    tab.field("First seed").fill("7");
    tab.press("Run the experiment");
    assertThat(tab.page().getByText("12 of 12 trials are done.")).isVisible();
    tab.field("Values").fill("10");
    tab.press("Run the experiment");
    assertThat(tab.page().getByText("3 of 3 trials are done.")).isVisible();
    tab.field("Rule").fill("B9");
    tab.press("Run the experiment");
    assertThat(tab.page().locator(".experiment .problem").first())
        .containsText("“B9” cannot be used");

    tab.page().reload();
    assertThat(tab.page().getByText("3 of 3 trials are done.")).isVisible();
    tab.page().getByLabel("Results of").selectOption("1. Density: 12.5, 25, ..., 50");
    assertThat(tab.field("Values")).hasValue("12.5, 25, ..., 50");
    tab.page().reload();
    String csv =
        Files.readString(tab.page().waitForDownload(() -> tab.ready().press("CSV")).path());
    assertThat(csv)
        .isEqualTo(
            Terminal.run(
                    "experiment",
                    "--values",
                    "12.5,25,37.5,50",
                    "--trials",
                    3,
                    "--size",
                    "20x16",
                    "--seed",
                    7,
                    "--csv")
                .out());

    tab.page().locator(".plot").focus();
    tab.keys("ArrowUp ArrowRight ArrowRight Enter");
    Locator chosen = tab.page().locator(".trial strong");
    assertThat(chosen).containsText("Density 37.5%, seed ");
    String seed = chosen.innerText().replaceAll(".* ", "");
    assertThat(tab.page().getByText("It is on the board.")).isAttached();
    String soup = Terminal.run("soup", "--size", "20x16", "--density", 37.5, "--seed", seed).out();
    assertThat(tab.export("rle")).endsWith(soup.substring(soup.indexOf("x =")));
    String[] row =
        csv.lines()
            .filter(line -> line.matches(".*,37.5,5000,\\d," + seed + ",.*"))
            .findFirst()
            .orElseThrow()
            .split(",", -1);
    tab.advance(5000);
    tab.shows("population", row[8]);

    tab.control(AriaRole.TAB, "Analyse").click();
    tab.press("Pin this run");
    tab.control(AriaRole.TAB, "Learn").click();
    var ring = tab.page().locator(".plot .chosen").boundingBox();
    tab.press("Next trial");
    tab.page().mouse().click(ring.x + ring.width / 2, ring.y + ring.height / 2);
    tab.shows("generation", "0");
    assertThat(chosen).containsText("Density 37.5%, seed " + seed);
    tab.page().getByText("Table of results").click();
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.control(AriaRole.TAB, "Setup").click();
    tab.press("Randomise");
    tab.advance(1250);
    // The longer, pinned run sets the scale, so this one ends a quarter of the way along.
    assertThat(tab.page().locator(".timeline-present")).hasCSS("--at", "250");
    tab.page().reload();
    assertThat(tab.page().locator(".pinned-lines .line"))
        .hasAttribute("d", Pattern.compile("^M0 .*L2000 \\d+$"));

    // What another tab pins meanwhile is not written over.
    Tab other = open(tab.page().context(), "").ready();
    other.advance(10);
    other.control(AriaRole.TAB, "Analyse").click();
    other.press("Pin this run");
    assertThat(other.page().locator(".pins li")).hasCount(2);
    other.page().close();
    tab.control(AriaRole.TAB, "Analyse").click();
    tab.press("Unpin Density 37.5%, seed " + seed + " · B3/S23");
    assertThat(tab.page().locator(".pinned-lines .line")).hasCount(1);
    assertThat(tab.page().locator(".pins")).not().containsText("Density");
  }

  @Test
  void onASmallPhoneInSpanishCancelKeepsWhatHasArrivedAndContinueAddsToIt() {
    Tab tab = open(phone().setViewportSize(320, 568).setLocale("es"), ADDRESS).ready();
    Locator progress = tab.page().getByText("Ensayos terminados");
    tab.field("Ensayos por valor").fill("5000");
    tab.press("Hacer el experimento");
    assertThat(progress).isVisible();
    tab.press("Cancelar");
    String kept = progress.innerText();
    assertThat(tab.layoutFaults()).isEmpty();
    assertThat(tab.smallTargets()).isEmpty();

    tab.page().reload();
    assertThat(progress).hasText(kept);
    tab.press("Continuar");
    assertThat(progress).not().hasText(kept);
    tab.press("Cancelar");
  }
}
