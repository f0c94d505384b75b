package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.server.Api;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SharingTest extends BrowserTest {
  private final Api api = new Api(server().url());

  @Test
  void withdrawingFromTheDialogTakesBackTheTitledLinkAndTheFirst() {
    Tab tab = openLife();
    tab.load("#O Ann\n#C For the dialog\n3o!");
    String first = idIn(tab.share());
    assertThat(tab.page().getByText("now on the server, with any author and comments")).isVisible();
    tab.field("Title").fill("Mine");
    tab.press("Add title");
    assertThat(tab.field("Link")).not().hasValue(Pattern.compile("^$|" + first));
    String titled = idIn(tab.field("Link").inputValue());

    tab.press("Withdraw");
    assertThat(tab.page().getByText("its link no longer opens")).isVisible();
    assertThat(api.statuses(first, titled)).containsExactly(410, 410);
    tab.press("Share again");
    assertThat(tab.field("Link")).hasValue(server().url() + "b/" + titled);
    assertThat(api.statuses(first, titled)).containsExactly(410, 200);
  }

  @Test
  void aBoardWithdrawnFromMyBoardsStillOpensThere() {
    BattleTab battle = new BattleTab(open(desktop(), "battle")).with("RRR.BB.B");
    String id = idIn(battle.tab().share());
    battle.tab().press("Close");
    battle.tab().control(AriaRole.LINK, "Life").click();
    Tab tab = battle.tab().ready();
    tab.control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    tab.press("Withdraw the link to Battle");
    assertThat(tab.button("Share Battle again")).isVisible();
    assertThat(api.statuses(id)).containsExactly(410);
    tab.page().getByText("Withdrawn, and kept here").click();
    battle.shows(0, 3, 3);
  }

  @Test
  void aServerThatHangsIsGivenUpOnAndTryAgainSharesTheSameChallenge() {
    BrowserContext profile = profile(desktop());
    profile.addInitScript(
        "const wait = AbortSignal.timeout; AbortSignal.timeout = millis => wait.call(AbortSignal, window.hurry ? 100 : millis)");
    BattleTab battle = new BattleTab(open(profile, "battle")).with(Armies.none(14, 10).toString());
    Tab tab = battle.tab();
    battle.showTab("Challenge");
    tab.press("Play the computer", "Random army", "Let the computer answer");
    assertThat(tab.button("Fight")).isVisible();
    profile.route("**/api/boards?*", never -> {});
    tab.page().evaluate("window.hurry = true");
    tab.press("Share the challenge");
    assertThat(tab.button("Try again")).isVisible();

    tab.page().evaluate("window.hurry = false");
    profile.unrouteAll();
    tab.press("Try again");
    assertThat(api.get("api/boards/" + idIn(battle.link("Link"))).field("pattern"))
        .contains("R")
        .doesNotContain("B");
  }

  private static String idIn(String link) {
    return link.substring(link.lastIndexOf('/') + 1);
  }
}
