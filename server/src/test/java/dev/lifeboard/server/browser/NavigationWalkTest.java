package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.server.Api;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Makes something on each page of a random walk over links, modes, Back, reloads and tabs, and then
 * finds all of it again in Recent. {@code -Dwalk.seed=N} takes another path.
 */
@Order(BrowserTest.LONG)
class NavigationWalkTest extends BrowserTest {
  private static final int STEPS = 10;
  private static final String GRID = "R" + ".".repeat(38) + "B\n";

  private final Random random = new Random(Long.getLong("walk.seed", 1));
  private final List<String> trail = new ArrayList<>();

  /** How to know each thing that was made, by the caption that Recent gives it. */
  private final Map<String, Consumer<Tab>> made = new LinkedHashMap<>();

  @Test
  void whateverWasMadeCanBeGotBack() {
    BrowserContext profile = profile(desktop().setViewportSize(1100, 700));
    List<String> addresses = addresses();
    Tab tab = open(profile, "");
    for (int step = 0; step < STEPS; step++) {
      make(tab, step);
      // Each address has its turn, by one of the ways of going to one.
      tab = moveOn(tab, server().url() + addresses.get(step % addresses.size()));
    }

    Tab finder = open(profile, "");
    made.forEach(
        (caption, check) -> {
          finder.press("Recent");
          finder.page().locator(".recent a").first().waitFor();
          Locator entry =
              finder
                  .page()
                  .locator(".recent a")
                  .filter(new Locator.FilterOptions().setHasText(caption));
          assertThat(entry.count()).as("%s after %s", caption, trail).isPositive();
          finder.page().navigate(server().url() + entry.first().getAttribute("href"));
          check.accept(finder);
        });
  }

  private List<String> addresses() {
    Api api = new Api(server().url());
    List<String> addresses =
        new ArrayList<>(
            List.of(
                "",
                "battle",
                "match3",
                "#v1.cut",
                "b/" + api.save(Api.life(Api.GLIDER)),
                "b/"
                    + api.save(
                        Api.JSON.createObjectNode().put("kind", "battle").put("pattern", GRID)),
                "b/"
                    + api.save(
                        Api.JSON
                            .createObjectNode()
                            .put("kind", "match3")
                            .put("pattern", GameText.write(Game.deal(Setup.standard(1)).game())))));
    Collections.shuffle(addresses, random);
    return addresses;
  }

  private Tab moveOn(Tab tab, String address) {
    Page page = tab.page();
    int way = random.nextInt(5);
    trail.add(way + " " + address);
    if (way < 2) {
      Tab next = open(page.context(), address);
      if (way == 0) {
        page.close();
      }
      return next;
    }
    // By way of another page, as a change of the fragment alone would load no new one.
    page.navigate("about:blank");
    page.navigate(address);
    if (way == 3) {
      page.reload();
    } else if (way == 4) {
      page.navigate("about:blank");
      page.goBack();
    }
    return tab;
  }

  /** Each step makes something that no other does, and then runs or undoes it. */
  private void make(Tab tab, int step) {
    tab.page().locator("[data-readout]:visible").first().waitFor();
    switch (tab.page().locator("nav [aria-current]").getAttribute("aria-label")) {
      case "Life" -> drawCells(tab, step);
      case "Battle" -> paintArmy(tab, step);
      default -> playMoves(tab, step);
    }
    tab.awaitSavesToStop();
  }

  private void drawCells(Tab tab, int step) {
    tab.ready().load("x = 1, y = 1, rule = B3/S23:T40,30\n!");
    tab.pointAt(5, 15, 40, 30);
    tab.page().mouse().down();
    tab.pointAt(6 + step, 15, 40, 30);
    tab.page().mouse().up();
    tab.shows("population", "" + (step + 2));
    String board = tab.export("rle");
    made.put(
        "Live cells: " + (step + 2) + " ·",
        found -> assertThat(found.export("rle")).isEqualTo(board));
    tab.press("Step", "Zoom in");
  }

  private void paintArmy(Tab tab, int step) {
    BattleTab battle = new BattleTab(tab).with(GRID);
    battle.stroke(1, 2, 2 + step);
    battle.shows(0, step + 2, 1);
    made.put("Red " + (step + 2) + " ·", found -> new BattleTab(found).shows(0, step + 2, 1));
    tab.press("Step");
  }

  private void playMoves(Tab tab, int step) {
    tab.field("Seed").fill("" + step);
    tab.field("Seed").press("Enter");
    Match3Tab play = new Match3Tab(tab);
    Game game = Game.deal(Setup.standard(step)).game();
    play.shows(game);
    for (int move = 0; move <= step; move++) {
      game = game.play(game.hint()).game();
    }
    Game played = game;
    play.rush(played.moves());
    play.shows(played);
    made.put(
        "Score " + Match3Tab.grouped(played.score()) + " · moves: " + (step + 1),
        found -> new Match3Tab(found).shows(played));
    tab.press("Undo");
  }
}
