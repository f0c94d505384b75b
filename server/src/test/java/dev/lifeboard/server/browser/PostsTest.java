package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.server.Api;
import org.junit.jupiter.api.Test;

/** Opens forum posts that carry a script, and writes one. */
class PostsTest extends BrowserTest {
  private static final String GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
  private static final String TOUR =
      GLIDER + "#C [[ AUTOSTART ZOOM 8 STEP 50 T 21 X 5 \"<b>Here</b>\" STOP 21 STARS ]]";

  @Test
  void aPostPlaysAsWrittenUntilTheReaderMovesTheView() {
    Tab tab = openLife();
    tab.load(TOUR);
    assertThat(tab.field("Generations a second")).hasValue("3000");
    tab.shows("generation", "0");
    tab.press("Play");
    assertThat(tab.page().locator(".script-caption").first()).hasText("<b>Here</b>");
    tab.shows("generation", "21");
    assertThat(tab.button("Play")).isVisible();
    assertThat(tab.page().locator(".script-unfollowed")).hasText("STARS");
    tab.press("Zoom in", "Follow the author’s camera");
    assertThat(tab.button("Follow the author’s camera")).isHidden();
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.page()
        .emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    tab.page().navigate(server().url() + "embed/" + new Api(server().url()).save(Api.life(TOUR)));
    tab.shows("generation", "21");
  }

  @Test
  void aLabelAndANameAreCopiedForTheForumAndSurviveAReload() {
    Tab tab = openLife();
    tab.load(GLIDER);
    tab.unfold("More options", "Labels and forum post");
    tab.field("New label").fill("Glider");
    tab.press("Place the label");
    tab.board().click();
    assertThat(tab.button("Remove this label")).isVisible();
    tab.press("Edit name and comments");
    tab.field("Author").fill("Guy");
    tab.press("Save", "Copy for the forum");
    assertThat(tab.page().getByText("Copied.")).isVisible();
    String label = "#C [[ LABEL 1 1 16 FIXED \"Glider\" ]]\n";
    assertThat(tab.clipboard())
        .isEqualTo("[code]\n#O Guy\n#C [[ X 0.5 Y 0.5 ZOOM 16 ]]\n" + label + GLIDER + "[/code]\n");

    tab.awaitSavesToStop();
    tab.page().reload();
    assertThat(tab.ready().export("rle")).isEqualTo("#O Guy\n" + label + GLIDER);
  }
}
