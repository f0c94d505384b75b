package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Colour;
import org.junit.jupiter.api.Test;

class BattleChallengeTest extends BrowserTest {
  @Test
  void aFriendAnswersAChallengeAndSendsTheResultBack() {
    BattleTab red = new BattleTab(open(desktop(), "battle")).with(Armies.none(14, 10).toString());
    red.showTab("Challenge");
    red.tab().field("Cell budget").fill("0");
    red.tab().press("Challenge a friend");
    assertThat(red.page().getByText("The cell budget must be a whole number")).isVisible();
    red.tab().field("Cell budget").fill("4");
    red.tab().press("Challenge a friend", "Share the challenge");
    assertThat(red.tab().notices()).containsText("Draw a red army");
    red.stroke(3, 6, 10);
    assertThat(red.tab().notices()).containsText("Red must stay in the left half");
    red.tab().shows("left", "2");
    red.tab().press("Share the challenge");

    BattleTab blue = new BattleTab(open(desktop(), red.link("Self-contained link")));
    assertThat(blue.tab().page().getByText("You are challenged. Draw up to 4 blue cells"))
        .isVisible();
    assertThat(blue.tab().button("Play")).isDisabled();
    blue.stroke(3, 11, 12);
    blue.stroke(4, 11, 14);
    assertThat(blue.tab().notices()).containsText("The budget of 4 is spent");
    blue.tab().press("Eraser");
    blue.stroke(3, 6, 7);
    assertThat(blue.tab().notices()).containsText("Red is locked");
    assertThat(blue.tab().accessibilityViolations()).isEmpty();
    blue.reloadOnceSaved("BB..\n..........BB").shows(0, 2, 4);
    blue.showTab("Setup");
    assertThat(blue.tab().field("Rule text")).isDisabled();
    blue.tab().press("Play");
    blue.reloadOnceSaved("\"generation\":1");
    assertThat(blue.outcome()).containsText("Blue wins");
    blue.tab().press("Share the result");

    red.page().navigate(blue.link("Link"));
    assertThat(red.outcome()).containsText("Blue winsBy elimination at generation 1");
    assertThat(red.page().getByText("Your blue army")).isHidden();
    red.tab().press("Reset");
    assertThat(red.grid()).contains("\n.....RR...BB..\n..........BB..\n");
    red.tab().control(AriaRole.LINK, "Battle").click();
    red.shows(0, 2, 0);
  }

  @Test
  void theComputerCanBeCancelledAndAnswersWithinTheBudget() {
    BattleTab battle = new BattleTab(open(desktop(), "battle"));
    Tab tab = battle.tab();
    battle.showTab("Challenge");
    tab.press("Play the computer", "Random army");
    String red = battle.grid();
    // Cancelling in the same turn leaves the search no time to finish first.
    tab.button("Let the computer answer")
        .evaluate("ask => { ask.click(); document.querySelector('.working button').click(); }");
    assertThat(tab.control(AriaRole.PROGRESSBAR, "Progress")).isHidden();
    tab.shows("blue", "0");

    tab.button("Let the computer answer")
        .evaluate(
            """
            ask => {
              const bar = document.querySelector('.working progress');
              window.progress = [];
              new MutationObserver(() => progress.push(bar.value)).observe(bar, {attributes: true});
              ask.click();
            }""");
    assertThat(tab.button("Fight")).isVisible();
    assertThat(battle.page().evaluate("progress.some(percent => percent > 0)")).isEqualTo(true);
    Armies both = battle.armies();
    assertThat(both.toString().replace('B', '.')).isEqualTo(red);
    assertThat(both.count(Colour.BLUE)).isBetween(1, 40);
    assertThat(both.resized(32, 44).count(Colour.BLUE)).isZero();
    tab.press("Fight");
    assertThat(tab.readout("generation")).not().hasText("0");
  }

  @Test
  void aRuleThatFlashesIsFadedHereAndInThePlayer() {
    Tab tab = new BattleTab(open(desktop(), "battle")).tab();
    tab.field("Rule text").fill("B123478/S");
    tab.field("Seed").fill("1");
    tab.slider("Speed").fill("8");
    tab.press("Apply", "Generate");
    Tab player = open(desktop(), tab.share().replace("/b/", "/embed/"));
    player.press("Play");
    assertThat(player.notices()).containsText("the cells are faded");
    player.page().close();

    tab.press("Close", "Play");
    assertThat(tab.notices()).containsText("the cells are faded");
    tab.press("Pause");
    assertThat(tab.notices()).not().containsText("the cells are faded");
  }

  @Test
  void whatIsPaintedAtALinkThatFailedOutlastsAReloadWhichOffersTheLinkAgain() {
    String link = new BattleTab(open(desktop(), "battle")).with("RR.B").tab().share();
    BrowserContext profile = profile(desktop());
    expectError("Failed to load resource");
    profile.route("**/api/boards/*", Route::abort);
    BattleTab friend = new BattleTab(open(profile, link));
    assertThat(friend.tab().notices()).containsText("could not be opened");
    friend.with("RBBB");
    profile.unrouteAll();
    friend.reloadOnceSaved("RBBB").shows(0, 1, 3);
    friend.tab().press("Open the link’s board");
    friend.shows(0, 2, 1);
  }
}
