package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.lifeboard.engine.match3.Grid;
import java.util.Set;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Thousands of actions that nobody planned. {@code -Dwalk.seed=N} takes another path, and {@code
 * -Dwalk.times=N} goes that many times as far.
 */
@Order(BrowserTest.LONG)
class RandomWalkTest extends BrowserTest {
  private static final long SEED = Long.getLong("walk.seed", 1);
  private static final int TIMES = Integer.getInteger("walk.times", 1);

  @Test
  void lifeRaisesNoErrorAndReloadsTheSame() {
    Tab tab = walk("?memory=64", 800, 160);
    tab.page().evaluate("lifeboard.pause().then(() => true)");
    String cells = "lifeboard.export('mc', {force: true})";
    Object board = tab.page().evaluate(cells);
    reloadOnceSaved(tab);
    assertThat(tab.ready().page().evaluate(cells)).isEqualTo(board);
  }

  @Test
  void battleRaisesNoErrorAndReloadsTheSame() {
    Tab tab = walk("battle", 600, 35);
    reloadOnceSaved(tab);
    // A reload makes the saved board the start, so it is the second that must change nothing.
    String grid = new BattleTab(tab).grid();
    reloadOnceSaved(tab);
    assertThat(new BattleTab(tab).grid()).isEqualTo(grid);
  }

  @Test
  void matchThreeRaisesNoErrorAndReloadsTheSame() {
    Tab tab = walk("match3", 400, 15);
    Match3Tab game = new Match3Tab(tab);
    // A turn that waits at one of its steps shows tiles that are not yet the game's.
    tab.page().getByLabel("Show the steps").evaluate("toggle => toggle.checked && toggle.click()");
    game.awaitRest();
    Grid grid = game.grid();
    String score = tab.readout("score").textContent();
    reloadOnceSaved(tab);
    tab.shows("score", score);
    assertThat(game.grid()).isEqualTo(grid);
  }

  /** Ends in English with no dialog open. */
  private Tab walk(String address, int actions, int leastVariety) {
    // It may withdraw a board whose picture is on its way.
    expectError("410 (Gone)");
    // It types class codes and nicknames that the server refuses.
    expectError("404 (Not Found) /api/classes/");
    expectError("400 (Bad Request) /api/classes/");
    BrowserContext profile = profile(desktop().setViewportSize(1100, 700));

    Tab tab = open(profile, address);
    Page page = tab.page();
    page.locator("[data-readout]").first().waitFor();
    RandomUser wanderer = new RandomUser(page, SEED);
    wanderer.wander(TIMES * actions);
    assertThat(Set.copyOf(wanderer.trail())).hasSizeGreaterThan(leastVariety);
    page.evaluate("document.querySelectorAll('dialog[open]').forEach(dialog => dialog.close())");
    page.locator("select:has(option[value=es])")
        .selectOption("en", new Locator.SelectOptionOptions().setForce(true));
    tab.button("Settings").waitFor();
    assertThat(tab.notices().allTextContents()).noneMatch(text -> text.contains("restarted"));
    return tab;
  }

  private static void reloadOnceSaved(Tab tab) {
    tab.awaitSavesToStop();
    tab.page().reload();
  }
}
