package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Worker;
import dev.lifeboard.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Autosave and sharing: the ways in which a Life board outlasts its page. */
class PersistenceTest extends BrowserTest {
  private static final String BLOCK = "x = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!";
  private static final String GLIDER = "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!";

  @Test
  void aReturnRestoresCellsGenerationInputsAndTheStartPaused() {
    Tab tab = openLife();
    tab.press("Glider", "Step", "Step");
    String board = tab.export("rle");
    tab.field("Generations a second").fill("33");
    tab.field("Rule text").fill("B36/");
    tab.field("Height").fill("90");
    tab.awaitSaved("saved.inputs.height === '90'");
    BrowserContext profile = tab.page().context();
    tab.page().close();

    Tab back = open(profile, "").ready();
    assertThat(back.export("rle")).isEqualTo(board);
    assertThat(back.field("Generations a second")).hasValue("33");
    assertThat(back.field("Rule text")).hasValue("B36/");
    assertThat(back.button("Apply now")).isVisible();
    back.press("Reset");
    back.shows("generation", "0");
    back.shows("population", "5");
  }

  @Test
  void aRunIsSavedAsItGoes() {
    Tab tab = openLife();
    tab.press("Play");
    tab.awaitSaved("saved.generation > 3");
    tab.page().reload();
    assertThat(Integer.parseInt(tab.status("generation"))).isGreaterThan(3);
    assertThat(tab.button("Play")).isVisible();
  }

  @Test
  void twoTabsAndALinkEachKeepTheirOwnBoard() {
    Tab first = openLife();
    first.load("x = 3, y = 1\n3o!");
    String link = first.share();
    first.load(BLOCK);
    Tab second = open(first.page().context(), "").ready();
    second.load(GLIDER);
    first.page().reload();
    first.shows("population", "4");

    second.page().navigate(link);
    second.shows("population", "3");
    second.press("Step");
    second.awaitSaved("saved.generation === '1'");
    second.page().reload();
    second.shows("generation", "1");
    second.page().navigate(server().url());
    second.shows("population", "5");
  }

  @Test
  void withoutStorageItSaysSoAndWorks() {
    BrowserContext profile = profile(desktop());
    profile.addInitScript(
        """
        for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
          Object.defineProperty(window, name, {get() { throw new DOMException('No', 'SecurityError'); }});
        }""");
    Tab tab = open(profile, "").ready();
    assertThat(tab.notices()).containsText("Autosave is unavailable");
    tab.press("Step");
    tab.shows("generation", "1");
  }

  @Test
  void aCrashedWorkerComesBackWithTheLastSavedBoard() {
    Tab tab = openLife();
    tab.load(GLIDER);
    expectError("on purpose");
    for (Worker worker : tab.page().workers()) {
      worker.evaluate("name === 'life' && setTimeout(() => { throw new Error('on purpose'); })");
    }
    assertThat(tab.notices()).containsText("restarted");

    tab.advance(4);
    tab.shows("generation", "4");
    tab.shows("population", "5");
  }

  @Test
  void aLinkRestoresEverythingInAnotherProfileAfterARestart() {
    try (TestServer own = TestServer.start()) {
      Tab tab = open(desktop(), own.url()).ready();
      tab.field("Seed").fill("77");
      tab.field("Percentage of cells alive").fill("42");
      tab.slider("Speed").fill("7");
      tab.radio("Wall").check();
      tab.press("Born with 6", "Reset", "Step", "Zoom in");
      String untitled = tab.share();
      assertThat(tab.page().getByText("only on this computer")).isVisible();
      assertThat(tab.field("Self-contained link")).isHidden();
      tab.field("Title").fill("<b>Mine</b>");
      tab.press("Add title");
      assertThat(tab.field("Link")).not().hasValue(untitled);
      String link = tab.field("Link").inputValue();

      tab.press("Copy link");
      assertThat(tab.button("Copy link")).hasText("Copied");
      assertThat(tab.page().evaluate("navigator.clipboard.readText()")).isEqualTo(link);

      own.restart();
      Tab friend = open(desktop(), link).ready();
      assertThat(friend.export("rle"))
          .isEqualToIgnoringNewLines(tab.export("rle").replaceFirst("x =", "#N <b>Mine</b>x ="))
          .contains("B36/S23:P160,110");
      assertThat(friend.notices()).containsText("<b>Mine</b>");
      assertThat(friend.field("Seed")).hasValue("77");
      assertThat(friend.slider("Density")).hasValue("42");
      assertThat(friend.slider("Speed")).hasValue("7");
      assertThat(friend.button("Play")).isVisible();
      // Sharing again stores the same document only if the view came through too.
      assertThat(open(desktop(), untitled).ready().share()).isEqualTo(untitled);
    }
  }

  @Test
  void aFailedSaveOffersTheFileAndTheSelfContainedLink() throws IOException {
    Tab tab = openLife();
    tab.load(GLIDER);
    tab.page().context().setOffline(true);
    List<String> asked = new ArrayList<>();
    tab.page().onRequest(request -> asked.add(request.url()));
    tab.press("Share");
    assertThat(tab.page().getByText("This device is offline")).isVisible();
    assertThat(asked).noneMatch(url -> url.contains("/api/"));
    expectError("Failed to load resource");
    tab.press("Try again");
    assertThat(tab.page().getByText("could not be reached")).isVisible();
    Download file = tab.page().waitForDownload(() -> tab.press("Download RLE"));
    assertThat(Files.readString(file.path())).isEqualTo(tab.export("rle"));

    assertThat(tab.field("Self-contained link")).isVisible();
    String link = tab.field("Self-contained link").inputValue();
    assertThat(open(desktop(), link).export("rle")).isEqualTo(tab.export("rle"));
    assertThat(open(desktop(), link.substring(0, link.length() - 9)).notices())
        .containsText("damaged");
    assertThat(open(desktop(), link.replace("#v1.", "#v2.")).notices()).containsText("newer");
  }
}
