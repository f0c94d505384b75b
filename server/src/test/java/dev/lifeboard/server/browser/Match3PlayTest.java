package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays match three as people do, and holds the page to the same game played on the JVM. */
class Match3PlayTest extends BrowserTest {
  private static final Game START = Game.deal(Setup.standard(48213)).game();
  private static final Move FOUR_IN_A_ROW = new Move(new Position(1, 3), new Position(2, 3));
  private static final Move NO_BLOCK = new Move(new Position(0, 0), new Position(0, 1));
  private static final Game AFTER_ONE = START.play(FOUR_IN_A_ROW).game();

  private Match3Tab start(Browser.NewContextOptions options) {
    Match3Tab play = new Match3Tab(open(options, "match3"));
    play.page().getByRole(AriaRole.TAB).click();
    Locator seed = play.page().locator("input[inputmode=numeric]");
    seed.fill("48213");
    seed.press("Enter");
    play.awaitRest();
    return play;
  }

  @Test
  void aWholeGameByDragTapAndKeyboardEndsWithABestScoreThatIsKept() {
    Match3Tab play = start(desktop());
    Tab tab = play.tab();
    Match3Tab other = new Match3Tab(open(play.page().context(), "match3"));
    other.tab().shows("best", "0");
    Game game = START;
    while (!game.isOver()) {
      switch (game.movesMade() % 3) {
        case 0 -> play.drag(game.hint());
        case 1 -> play.click(game.hint());
        default -> play.type(game.hint());
      }
      game = game.play(game.hint()).game();
      assertThat(play.grid()).isEqualTo(game.grid());
    }
    String score = Match3Tab.grouped(game.score());
    play.shows(game);
    tab.shows("movesLeft", "0");
    Locator result = tab.control(AriaRole.REGION, "A new best score!");
    assertThat(result).containsText(score + "Level with par.");
    assertThat(result).isFocused();
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.press("Play again");
    play.shows(START);
    tab.shows("best", score);
    other.tab().press("New game");
    other.tab().shows("best", score);
  }

  @Test
  void hintUndoNewGameAndAutosave() {
    Match3Tab play = start(desktop());
    Tab tab = play.tab();
    assertThat(tab.button("Undo")).isDisabled();
    tab.press("Hint");
    assertThat(play.marked("hint")).hasCount(2);
    assertThat(play.cell(FOUR_IN_A_ROW.to())).hasAccessibleName("yellow star, row 2, column 3");
    assertThat(play.cell(FOUR_IN_A_ROW.to())).hasAttribute("data-mark", "hint");

    play.click(new Move(new Position(0, 7), new Position(1, 0)));
    assertThat(play.cell(new Position(1, 0))).hasAttribute("aria-selected", "true");
    play.page().keyboard().press("Escape");
    play.click(NO_BLOCK);
    assertThat(play.marked("refused")).hasCount(2);
    assertThat(play.page().evaluate("document.getAnimations().length")).isEqualTo(0);
    tab.shows("movesLeft", "30");

    play.cell(FOUR_IN_A_ROW.from()).press("Shift+ArrowDown");
    play.shows(AFTER_ONE);
    tab.slider("Size").fill("12");
    tab.slider("Kinds of tile").fill("7");
    tab.radio("Endless").check();
    play.shows(AFTER_ONE);
    tab.field("Seed").fill("lucky");
    tab.press("New game");
    assertThat(tab.page().locator(".panel .problem")).containsText("must be a whole number");
    tab.field("Seed").fill("7");
    tab.press("New game");
    play.shows(Game.deal(new Setup(7, 12, 7, true)).game());
    tab.press("Recent");
    tab.page().getByText("moves: 1").click();
    play.shows(AFTER_ONE);

    tab.awaitSaved("saved.game.includes('1,3-2,3')");
    tab.page().reload();
    play.shows(AFTER_ONE);
    tab.press("Undo");
    play.shows(START);
  }

  @Test
  void todaysTilesAreTheStandardGameOfThePlayersOwnDate() {
    Match3Tab play = start(desktop().setTimezoneId("Pacific/Auckland"));
    play.page().clock().setFixedTime("2026-03-13T20:00:00Z");
    play.tab().slider("Size").fill("5");
    play.tab().press("Today's tiles");
    play.shows(Game.deal(Setup.standard(20260314)).game());
    assertThat(play.tab().field("Seed")).hasValue("20260314");
  }

  @Test
  void aRefusedSwapGoesAndComesBackAndInputDuringAnimationsDoesNoHarm() {
    Match3Tab play = start(desktop().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    Object path =
        play.cell(NO_BLOCK.from())
            .evaluate(
                """
                cell => {
                  cell.click();
                  cell.nextSibling.click();
                  return cell.firstChild.getAnimations()[0].effect.getKeyframes()
                    .map(frame => frame.transform).join(' ');
                }
                """);
    assertThat(path).isEqualTo("translate(0%, 0%) translate(100%, 0%) translate(0%, 0%)");
    play.shows(START);

    // The second move would be legal once the first has been shown, but comes too soon.
    play.rush(List.of(FOUR_IN_A_ROW, AFTER_ONE.hint(), NO_BLOCK));
    play.shows(AFTER_ONE);
    play.tab().shows("movesLeft", "29");
    play.drag(AFTER_ONE.hint());
    play.page().keyboard().press("Control+z");
    play.shows(AFTER_ONE);
    assertThat(play.page().locator(".effects > *")).hasCount(0);
    play.shows(AFTER_ONE);
  }

  @Test
  void showTheStepsPausesAtEachOperation() {
    Match3Tab play = start(desktop());
    Tab tab = play.tab();
    Locator heading = tab.page().locator(".step-heading");
    tab.control(AriaRole.CHECKBOX, "Show the steps").check();
    play.drag(FOUR_IN_A_ROW);
    assertThat(heading).hasText("Swap[1, 3], [2, 3]");
    tab.press("Next step");
    assertThat(heading).hasText("Find horizontal block[2, 5, 4]");
    assertThat(play.marked("found")).hasCount(3);
    assertThat(play.marked("last")).hasAccessibleName("orange triangle, row 2, column 5");
    assertThat(tab.accessibilityViolations()).isEmpty();
    for (String step :
        new String[] {
          "Find horizontal blocknull", "Find vertical blocknull", "Remove horizontal block[2, 5, 4]"
        }) {
      tab.page().keyboard().press("n");
      assertThat(heading).hasText(step);
    }
    tab.press("Skip");
    play.shows(AFTER_ONE);
    tab.press("New game");
    assertThat(heading).hasText("Generate grid8 × 8");
  }

  @Test
  void aPhoneFitsTheGridAndPlaysByTouchInSpanish() {
    Match3Tab play = start(phone().setLocale("es").setColorScheme(ColorScheme.LIGHT));
    Tab tab = play.tab();
    BoundingBox grid = tab.control(AriaRole.GRID, "Tablero").boundingBox();
    assertThat(grid.x + grid.width).isBetween(8 * 44.0, 390.0);
    assertThat(tab.page().evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    play.cell(FOUR_IN_A_ROW.from()).tap();
    play.cell(FOUR_IN_A_ROW.to()).tap();
    tab.shows("score", Long.toString(AFTER_ONE.score()));

    Move second = AFTER_ONE.hint();
    CDPSession screen = tab.page().context().newCDPSession(tab.page());
    Tab.touch(screen, "Start", play.middleOf(second.from()));
    Tab.touch(screen, "Move", play.middleOf(second.to()));
    Tab.touch(screen, "End");
    tab.shows("score", Long.toString(AFTER_ONE.play(second).game().score()));
    assertThat(tab.accessibilityViolations()).isEmpty();
  }
}
