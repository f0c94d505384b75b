package dev.lifeboard.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.Challenge;
import dev.lifeboard.engine.battle.Colour;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.Terms;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Measures the computer's play in the real page, with its real two seconds. That depends on speed,
 * so it is not named as a test and runs only when asked for: see docs/performance.md.
 */
class ComputerStrength extends BrowserTest {
  private static final int ARMIES = 50;

  @Test
  void answersFiftySeededRandomArmies() {
    BattleTab page = new BattleTab(open(desktop(), "battle"));
    page.tab().field("Seed").fill("0");
    page.tab().press("Apply");
    page.showTab("Challenge");
    Challenge challenge = new Challenge(Challenge.DEFAULT_BUDGET, Colour.RED);
    List<Integer> tried = new ArrayList<>();
    int wins = 0;
    int eliminations = 0;
    for (int seed = 0; seed < ARMIES; seed++) {
      page.with(challenge.withRandomArmy(Armies.none(64, 44), seed).toString());
      page.tab().press("Play the computer", "Let the computer answer");
      String notice = page.page().getByText("The computer chose").textContent();
      tried.add(Integer.parseInt(notice.replaceAll("\\D", "")));
      Outcome end = new Battle(page.armies(), Terms.DEFAULT).fight();
      wins += end.result().equals("blue") ? 1 : 0;
      eliminations += end.red() == 0 && end.blue() > 0 ? 1 : 0;
    }
    tried.sort(null);
    System.out.printf(
        "Won %d of %d, %d by elimination. Battles tried: least %d, median %d.%n",
        wins, ARMIES, eliminations, tried.get(0), tried.get(ARMIES / 2));
    assertThat(wins).isGreaterThanOrEqualTo(45);
  }
}
