package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import dev.lifeboard.server.TestServer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The rule families, and their messages, come only when a board needs them. */
class ScriptPartsTest extends BrowserTest {
  private static final String FAMILIES = "**/life-families.js";
  private static final Pattern MODULE = Pattern.compile("AGFzbQ[\\w+/=]+");
  static final String TABLE =
      """
      x = 3, y = 1, rule = Fading
      ABA!
      @RULE Fading
      @TABLE
      n_states:4
      neighborhood:vonNeumann
      symmetries:permute
      1,2,0,0,0,3
      """;

  @Test
  void noFirstDownloadCarriesAFamily() {
    Map<String, byte[]> files = TestServer.files();
    // One sign each of marks, ranges, tables, aliases and the routines for ranges.
    List<String> signs =
        List.of("marks.", "range.syntax", "n_states", "LeapLife", "algorithm.range");
    assertThat(textOf(files.get("js/life-families.js"))).contains(signs);
    for (String name : List.of("life", "life-rest", "battle", "battle-worker")) {
      String script = textOf(files.get("js/" + name + ".js"));
      assertThat(signs).as(name).noneMatch(script::contains);
      assertThat(MODULE.matcher(script).results())
          .as("%s has no module but its routines", name)
          .hasSizeLessThan(2);
    }
    assertThat(files).doesNotContainKey("js/battle-families.js");
  }

  /** A script with the WebAssembly modules in it decoded. */
  private static String textOf(byte[] script) {
    StringBuilder text = new StringBuilder(new String(script, UTF_8));
    for (var module : MODULE.matcher(text).results().toList()) {
      text.append(new String(Base64.getDecoder().decode(module.group()), ISO_8859_1));
    }
    return text.toString();
  }

  @Test
  void aFailedFetchLosesNothingAndUndoCrossesFamilies() {
    expectError("net::ERR_");
    BrowserContext profile = profile(desktop());
    List<String> fetched = new ArrayList<>();
    profile.onRequest(request -> fetched.add(request.url()));
    Tab tab = open(profile, "").ready();
    tab.press("Blinker", "Step");
    tab.shows("generation", "1");
    String before = tab.export("rle");
    assertThat(fetched).noneMatch(address -> address.contains("families"));

    profile.route(FAMILIES, Route::abort);
    enterRule(tab, "LifeHistory");
    assertThat(tab.page().getByText("could not be fetched").first()).isVisible();
    assertThat(tab.export("rle")).isEqualTo(before);

    profile.unroute(FAMILIES);
    tab.field("Rule text").press("Enter");
    tab.press("Step");
    tab.shows("generation", "2");
    assertThat(tab.status("rule")).contains("History");
    tab.press("Undo", "Undo");
    tab.shows("generation", "1");
    assertThat(tab.export("rle")).isEqualTo(before);

    enterRule(tab, "R2,C2,S9-3,B4");
    assertThat(tab.page().getByText("run backwards").first()).isVisible();
  }

  @Test
  void aTableGoesByItsNameAndIsKeptWhileItsFamilyIsOutOfReach() {
    expectError("net::ERR_");
    BrowserContext profile = profile(desktop());
    Tab tab = open(profile, "").ready();
    tab.load(TABLE);
    enterRule(tab, "Fading:T20,10");
    tab.press("Step");
    tab.shows("generation", "1");
    String board = tab.export("rle");
    assertThat(board).contains("Fading:T20,10", "CBC!");
    tab.awaitSaved("saved.rule.startsWith('Fading:T') && saved.generation == 1");
    tab.awaitSavesToStop();
    tab.page().reload();
    assertThat(tab.ready().export("rle")).isEqualTo(board);
    tab.press("Step");
    tab.shows("generation", "2");

    profile.route(FAMILIES, Route::abort);
    tab.page().reload();
    assertThat(tab.notices()).containsText("Your saved board needs a part of Lifeboard");
    profile.unroute(FAMILIES);
    tab.press("Recent");
    String saved =
        tab.page().locator(".recent a:has-text('Live cells: 3 ')").first().getAttribute("href");
    tab.page().navigate(server().url() + saved);
    assertThat(tab.ready().export("rle")).contains("Fading:T20,10", "@RULE Fading");
  }

  private static void enterRule(Tab tab, String text) {
    tab.field("Rule text").fill(text);
    tab.field("Rule text").press("Enter");
  }
}
