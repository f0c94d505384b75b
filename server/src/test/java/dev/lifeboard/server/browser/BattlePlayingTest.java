package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import dev.lifeboard.engine.battle.Armies;
import dev.lifeboard.engine.battle.Battle;
import dev.lifeboard.engine.battle.GridReader;
import dev.lifeboard.engine.battle.Outcome;
import dev.lifeboard.engine.battle.PlainBattle;
import dev.lifeboard.engine.battle.Setup;
import dev.lifeboard.engine.battle.StartLayout;
import dev.lifeboard.engine.battle.Terms;
import dev.lifeboard.server.text.Messages;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BattlePlayingTest extends BrowserTest {
  private static final String EMPTY = Armies.none(12, 8).toString();

  /** A red glider that goes round its torus for ever, and never meets the blue block. */
  private static final Armies ENDLESS =
      GridReader.read(".R......BB\n..R.....BB\nRRR.......").resized(24, 24);

  @Test
  void brushesPaintOnReleaseAndTheKeyboardCountsFromOne() {
    BattleTab battle = openBattle().with(EMPTY);
    Tab tab = battle.tab();
    battle.drag(3, 2, 7);
    battle.shows(0, 0, 0);
    battle.page().mouse().up();
    battle.shows(0, 6, 0);
    tab.press("Blue");
    battle.stroke(3, 6, 9);
    tab.press("Eraser");
    battle.stroke(3, 3, 3);
    battle.drag(3, 2, 9);
    battle.page().keyboard().press("Escape");
    battle.page().mouse().up();
    assertThat(battle.grid().lines().toList().get(2)).isEqualTo(".R.RRBBBB...");

    tab.press("Blue", "Hand");
    tab.board().press("ArrowUp");
    assertThat(announcement(battle)).hasText("Column 7, row 4: empty.");
    tab.board().press("Space");
    tab.board().press("ArrowUp");
    assertThat(announcement(battle)).hasText("Column 7, row 3: blue.");
    tab.board().press("Delete");
    battle.page().getByText("Set a cell by coordinates").click();
    tab.press("Set red");
    tab.field("Column").fill("0");
    tab.press("Set blue");
    assertThat(battle.page().getByText("from 1 to 12, and the row one from 1 to 8")).isVisible();
    assertThat(battle.grid()).startsWith("R...........\n............\n.R.RRB.BB...\n......B.....");
  }

  @Test
  void redIsSquareAndBlueIsRound() {
    BattleTab battle = openBattle().with("RB\n..\n");
    String cornerMatchesMiddle =
        """
        ([x, y]) => new Promise(requestAnimationFrame).then(() => {
          const board = document.querySelector('canvas.board'), {left, top} = board.getBoundingClientRect();
          const at = shift => board.getContext('2d').getImageData(x - left + shift, y - top + shift, 1, 1).data;
          return String(at(0)) === String(at(-27));
        })""";
    for (int column = 0; column < 2; column++) {
      double[] middle = battle.tab().positionOf(column, 0, 2, 2);
      assertThat(battle.page().evaluate(cornerMatchesMiddle, List.of(middle[0], middle[1])))
          .isEqualTo(column == 0);
    }
  }

  @Test
  void noControlCoversTheBoardAndAPhoneCanPutTheOutcomeAway() {
    String covering =
        """
        () => {
          const board = document.querySelector('canvas.board').getBoundingClientRect();
          return [...document.querySelectorAll('.floating, .notice')].filter(control => {
            const box = control.getBoundingClientRect();
            return box.left < board.right && box.right > board.left
                && box.top < board.bottom && box.bottom > board.top;
          }).map(control => control.className).join();
        }""";
    for (boolean phone : new boolean[] {false, true}) {
      BattleTab battle = new BattleTab(open(phone ? phone() : desktop(), "battle")).with("R.B\n");
      battle.tab().press("Step");
      assertThat(battle.outcome()).isVisible();
      if (phone) {
        battle.tab().press("Dismiss");
      }
      assertThat(battle.page().evaluate(covering)).isEqualTo("");
      battle.tab().press("Reset", "Step");
      assertThat(battle.outcome()).isVisible();
    }
  }

  @Test
  void onAPhoneApplyAndItsRefusalAreInSight() {
    BattleTab battle = new BattleTab(open(phone(), "battle"));
    battle.showTab("Setup");
    battle.tab().field("Rule text").fill("B0/S23");
    assertThat(battle.tab().button("Apply")).isInViewport();
    battle.tab().press("Apply");
    assertThat(battle.page().getByText("A battle cannot use B0")).isInViewport();
  }

  @Test
  void stepPausesAndResetReturnsToTheLatestStart() {
    BattleTab battle = openBattle().with(ENDLESS.toString());
    Tab tab = battle.tab();
    tab.press("Play");
    assertThat(tab.readout("generation")).not().hasText("0");
    tab.press("Step");
    assertThat(tab.button("Play")).isVisible();
    int paused = Integer.parseInt(tab.readout("generation").textContent());
    tab.press("Step", "Eraser");
    battle.stroke(20, 4, 6);
    battle.shows(paused + 1, 5, 4);
    tab.press("Reset");
    assertThat(battle.armies()).isEqualTo(ENDLESS);

    tab.press("Step");
    battle.stroke(2, 9, 10);
    battle.shows(0, 5, 2);
    String edited = battle.grid();
    tab.press("Step", "Reset");
    assertThat(battle.grid()).isEqualTo(edited);
    tab.press("Clear", "Step", "Reset");
    battle.shows(0, 0, 0);
  }

  @Test
  void generateGivesTheJvmsStartAndDensityAloneChangesNothing() {
    BattleTab battle = openBattle();
    Tab tab = battle.tab();
    tab.field("Width").fill("33");
    tab.field("Seed").fill("-123456789012");
    tab.press("Apply", "Generate");
    tab.slider("Density").fill("55");
    assertThat(battle.armies()).isEqualTo(StartLayout.MIRROR.generate(33, 44, -123456789012L, 30));
    tab.radio("Random").check();
    tab.press("Generate", "Step", "Reset");
    assertThat(battle.armies()).isEqualTo(StartLayout.RANDOM.generate(33, 44, -123456789012L, 55));
  }

  @Test
  void aDraftLocksTheBoardAndABadOneChangesNothing() {
    BattleTab battle = openBattle().with(ENDLESS.toString());
    Tab tab = battle.tab();
    tab.press("Play");
    tab.field("Rule text").fill("B03/S23");
    assertThat(tab.button("Play")).isDisabled();
    assertThat(tab.button("Step")).isDisabled();
    tab.press("Reset");
    battle.stroke(12, 4, 9);
    assertThat(tab.notices()).containsText("Apply or cancel");
    battle.page().keyboard().press("n");
    tab.press("Apply");
    assertThat(battle.page().getByText("has no parent to take a colour from")).isVisible();
    assertThat(tab.field("Rule text")).hasAttribute("aria-invalid", "true");
    battle.shows(0, 5, 4);
    tab.press("Cancel");
    assertThat(tab.field("Rule text")).hasValue("B3/S23");

    tab.press("Step");
    tab.field("Width").fill("9");
    tab.field("Height").fill("3");
    tab.field("Rule text").fill("highlife");
    tab.radio("Wall").check();
    tab.press("Apply");
    tab.shows("rule", "B36/S23");
    battle.shows(0, 4, 2);
    assertThat(battle.grid()).isEqualTo("........B\nR.R.....B\n.RR......\n");
    assertThat(tab.notices()).containsText("left out by the new size: 3.");
    tab.press("Undo");
    battle.shows(1, 5, 4);
    assertThat(tab.notices()).not().containsText("left out");
  }

  @Test
  void aStalledPageRunsFourGenerationsAFrameSkipsNoneAndReportsTheWait() {
    BattleTab battle = openBattle().with(ENDLESS.toString());
    battle.playFast();
    Object largestLeap =
        battle
            .page()
            .evaluate(
                """
                async () => {
                  const read = () => +document.querySelector('[data-readout=generation] dd').textContent;
                  let largest = 0;
                  await new Promise(requestAnimationFrame);
                  for (let frame = 0, before = read(); frame < 8; frame++, before = read()) {
                    for (const end = performance.now() + 200; frame < 3 && performance.now() < end; );
                    await new Promise(requestAnimationFrame);
                    largest = Math.max(largest, read() - before);
                  }
                  return largest;
                }""");
    battle.tab().press("Pause");
    assertThat(largestLeap).isEqualTo(4);
    assertThat(battle.page().locator(".speed-note")).containsText("s of waiting discarded");
    Battle expected = new Battle(ENDLESS, Terms.DEFAULT);
    String shown = battle.tab().readout("generation").textContent().replace(",", "");
    while (expected.generation() < Integer.parseInt(shown)) {
      expected.step();
    }
    assertThat(battle.armies()).isEqualTo(expected.armies());
    battle.tab().press("Reset");
    assertThat(battle.page().locator(".speed-note")).isEmpty();
  }

  @Test
  void randomBattlesEndAsTheyDoOnTheJvm() {
    BattleTab battle = openBattle();
    Tab tab = battle.tab();
    Random random = new Random(21);
    for (int round = 0; round < 8; round++) {
      Setup setup = PlainBattle.random(random);
      battle.with(setup.armies().toString());
      tab.field("Rule text").fill(setup.settings().get("rule"));
      tab.field("Seed").fill(setup.settings().get("seed"));
      tab.field("Generation limit").fill(setup.settings().get("limit"));
      tab.radio(setup.terms().torus() ? "Torus" : "Wall").check();
      tab.press("Apply");
      battle.playFast();
      Battle expected = new Battle(setup.armies(), setup.terms());
      Outcome end = expected.fight();
      assertThat(battle.outcome()).containsText(Messages.english().format(end.headline()));
      assertThat(battle.outcome()).containsText(Messages.english().format(end.explanation()));
      assertThat(battle.armies()).isEqualTo(expected.armies());
    }
  }

  @Test
  void aReloadMakesTheBoardTheStartAndKeepsTheDraft() {
    BattleTab battle = openBattle().with("RRR..B..\n........\n........\n........\n");
    Tab tab = battle.tab();
    tab.press("Step");
    assertThat(battle.outcome()).containsText("Red winsBy elimination at generation 1");
    assertThat(graph(battle, "red")).hasAttribute("d", "M0 0L20 0");
    assertThat(graph(battle, "blue")).hasAttribute("d", "M0 1334L20 2000");
    tab.field("Generation limit").fill("soon");
    battle.reloadOnceSaved("soon").shows(0, 3, 0);
    assertThat(battle.outcome()).isHidden();
    assertThat(graph(battle, "red")).hasAttribute("d", "M0 0");
    assertThat(tab.field("Generation limit")).hasValue("soon");
    assertThat(tab.button("Play")).isDisabled();
    tab.press("Cancel", "Reset");
    assertThat(battle.grid()).isEqualTo(".R......\n.R......\n........\n.R......\n");
  }

  @Test
  void playGoesOnWithoutStorage() {
    BrowserContext profile = profile(desktop());
    profile.addInitScript("IDBFactory.prototype.open = () => { throw new Error('denied'); }");
    BattleTab battle = new BattleTab(open(profile, "battle")).with(ENDLESS.toString());
    battle.tab().press("Step", "Step");
    battle.shows(2, 5, 4);
    assertThat(battle.tab().notices()).containsText("Autosave is unavailable");
  }

  @Test
  void bothLinksOpenTheSameMomentAndALargeBoardGetsOnlyTheStoredOne() {
    BattleTab battle = openBattle().with(ENDLESS.toString());
    battle.tab().press("Step", "Step", "Step");
    String moment = battle.grid();
    battle.tab().press("Share");
    BrowserContext friend = profile(desktop());
    for (String link : List.of(battle.link("Link"), battle.link("Self-contained link"))) {
      BattleTab opened = new BattleTab(open(friend, link));
      opened.shows(3, 5, 4);
      assertThat(opened.grid()).isEqualTo(moment);
      assertThat(opened.tab().button("Play")).isEnabled();
    }

    Armies large = StartLayout.RANDOM.generate(150, 100, 1, 50);
    battle.tab().press("Close");
    battle.with(large.toString()).tab().press("Share");
    assertThat(new BattleTab(open(friend, battle.link("Link"))).armies()).isEqualTo(large);
    assertThat(battle.tab().field("Self-contained link")).isHidden();
  }

  @Test
  void openTakesAGridFileAndABadOneChangesNothing() {
    BattleTab battle = openBattle();
    choose(battle, "\uFEFFr . b\r\nb . r\r\n");
    battle.shows(0, 2, 2);
    choose(battle, "RRR\nBXB\n");
    assertThat(battle.tab().notices()).containsText("Line 2, column 2: “X” is not a cell");
    assertThat(battle.grid()).isEqualTo("R.B\nB.R\n");
  }

  @Test
  void helpIsHonestAndNothingOffendsAxe() {
    BattleTab battle = openBattle().with("RR..B\nRR...\n.....\n");
    battle.tab().press("Step");
    battle.tab().field("Width").fill("0");
    battle.tab().press("Apply");
    assertThat(battle.tab().accessibilityViolations()).isEmpty();
    battle.tab().press("Help");
    assertThat(battle.tab().control(AriaRole.DIALOG, "Help").innerText())
        .contains("Immigration", "odd birth counts", "growth", "Turney", "No general fairness");
  }

  @Test
  void aFingerPaintsUnlessTheHandIsChosen() {
    Tab tab = open(phone().setLocale("es").setColorScheme(ColorScheme.LIGHT), "battle");
    BattleTab battle = new BattleTab(tab);
    battle.paste(EMPTY);
    tab.shows("red", "0");
    assertThat(tab.button("Rojo")).hasAttribute("aria-pressed", "true");
    tab.button("Mano").tap();
    double[] cell = tab.positionOf(5, 2, 12, 8);
    battle.page().touchscreen().tap(cell[0], cell[1]);
    tab.button("Azul").tap();
    battle.shows(0, 0, 0);
    battle.page().touchscreen().tap(cell[0], cell[1]);
    battle.shows(0, 0, 1);
    assertThat(battle.page().locator(".population-graph")).isInViewport();
    battle.showTab("Desafío");
    assertThat(tab.accessibilityViolations()).isEmpty();
  }

  private BattleTab openBattle() {
    return new BattleTab(open(desktop(), "battle"));
  }

  private static Locator announcement(BattleTab battle) {
    return battle.page().locator("main > [role=status]");
  }

  private static Locator graph(BattleTab battle, String colour) {
    return battle.page().locator(".population-graph .line." + colour);
  }

  private static void choose(BattleTab battle, String text) {
    battle
        .page()
        .waitForFileChooser(() -> battle.tab().press("Open"))
        .setFiles(new FilePayload("grid.txt", "text/plain", text.getBytes(StandardCharsets.UTF_8)));
  }
}
