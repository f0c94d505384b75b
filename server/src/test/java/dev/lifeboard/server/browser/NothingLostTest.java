package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.server.Api;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whatever a person made can be got back from the page. */
class NothingLostTest extends BrowserTest {
  private static final String BLOCK = "x = 2, y = 2, rule = B3/S23:T20,20\n2o$2o!";

  private static final String ADD_250_NEWER_ENTRIES =
      """
      new Promise(done => indexedDB.open('lifeboard').onsuccess = event => {
        const store = event.target.result.transaction('autosaves', 'readwrite').objectStore('autosaves');
        store.index('byAge').getAll(IDBKeyRange.bound(['recent', 0], ['recent', Infinity])).onsuccess = all => {
          const made = all.target.result.find(each => each.content.made);
          for (let n = 1; n <= 250; n++) store.put({...made, key: 'recent/' + n, savedAt: made.savedAt + n});
          store.transaction.oncomplete = () => done();
        };
      })""";

  private static String linkTo(Object document) {
    return server().url() + "b/" + new Api(server().url()).save(document);
  }

  private static void draw(Tab tab, int population) {
    tab.pointAt(1, 1, 20, 20);
    tab.page().mouse().down();
    tab.pointAt(3, 1, 20, 20);
    tab.page().mouse().up();
    tab.awaitSaved("saved.population === '" + population + "'");
  }

  @Test
  void aLinkShowsWhatWasSharedAndOffersTheChanges() {
    String link = linkTo(Api.life(BLOCK));
    Tab tab = open(desktop(), link).ready();
    assertThat(tab.notices()).containsText("shared board");
    assertThat(tab.notices()).not().containsText("Your own");
    draw(tab, 7);

    tab.page().navigate(linkTo(Api.titled("Another")));
    tab.shows("population", "5");
    tab.page().goBack();
    tab.shows("population", "4");
    tab.press("Continue with your changes");
    tab.shows("population", "7");
    tab.page().reload();
    tab.shows("population", "7");
  }

  @Test
  void aDamagedLinksPageKeepsItsDrawingAndLeadsHome() {
    Tab tab = openLife();
    tab.load(BLOCK);
    tab.page().navigate(server().url() + "#v1.eJyr");
    assertThat(tab.notices()).containsText("damaged");
    assertThat(tab.control(AriaRole.LINK, "Back to my board")).isVisible();
    tab.load(BLOCK);
    draw(tab, 7);
    tab.page().reload();
    tab.shows("population", "7");
  }

  @Test
  void aRunningTabDoesNotDisplaceTheDrawingOfAClosedOne() {
    Tab running = openLife();
    BrowserContext profile = running.page().context();
    Tab drawing = open(profile, "").ready();
    drawing.load(BLOCK);
    draw(drawing, 7);
    drawing.page().close();
    running.press("Play");
    running.awaitSaved("saved.generation > 3");
    running.press("Pause");

    Tab third = open(profile, "");
    third.shows("population", "7");
    third.press("Randomise", "Recent");
    assertThat(third.page().locator(".recent a")).containsText(new String[] {"Live cells: 7"});
    assertThat(third.accessibilityViolations()).isEmpty();
    third.keys("Escape");
    third.page().evaluate(ADD_250_NEWER_ENTRIES);
    third.press("Recent");
    assertThat(third.page().locator(".recent a")).hasCount(50);
    for (int part = 0; part < 5; part++) {
      third.page().getByText("Show older").click();
    }
    assertThat(third.page().locator(".recent a").last()).isFocused();
    third.keys("Enter");
    third.shows("population", "7");
  }

  @Test
  void savingGoesOnAfterTheBrowserClosesTheConnectionAndSaysWhenStorageIsFull() {
    BrowserContext profile = profile(desktop());
    profile.addInitScript(
        """
        const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (store, mode) {
          if (mode === 'readwrite') self.connection = this;
          const begun = transaction.call(this, store, mode);
          if (self.full && mode === 'readwrite') {
            begun.commit = begun.abort;
            Object.defineProperty(begun, 'error', {value: {name: 'QuotaExceededError'}});
          }
          return begun;
        };""");
    Tab tab = open(profile, "").ready();
    tab.load(BLOCK);
    tab.page().evaluate("connection.close()");
    draw(tab, 7);
    assertThat(tab.notices()).not().containsText("Autosave");

    tab.page().evaluate("self.full = true");
    tab.press("Born with 6");
    assertThat(tab.notices()).containsText("storage is full");
    tab.page().evaluate("self.full = false");
    tab.press("Step");
    assertThat(tab.notices()).not().containsText("storage is full");
    tab.awaitSaved("saved.rule.startsWith('B36') && saved.generation === '0'");
  }

  @Test
  void aBattleGoesOnAfterAVisitToLifeAndItsArmiesOutlastAChallenge() {
    BattleTab battle =
        new BattleTab(open(desktop(), "battle"))
            .with(
                "RRR.....BB\n........BB\n"
                    + "..........\n".repeat(3)
                    + ".R........\n..R.......\nRRR.......\n..........\n");
    Tab tab = battle.tab();
    tab.press("Step", "Step");
    String fought = battle.grid();
    tab.awaitSaved("saved.fight?.generation === 2");
    tab.control(AriaRole.LINK, "Life").click();
    tab.ready().control(AriaRole.LINK, "Battle").click();
    tab.shows("generation", "2");
    assertThat(battle.grid()).isEqualTo(fought);
    tab.press("Reset");
    battle.shows(0, 8, 4);

    battle.showTab("Challenge");
    tab.press("Play the computer");
    tab.shows("blue", "0");
    tab.press("Recent");
    tab.page().getByText("Red 8 · blue 4").click();
    battle.shows(0, 8, 4);
  }

  @Test
  void todaysTilesAreResumedAndTheGameThatTheyReplaceIsKept() {
    Game friends = Game.deal(Setup.standard(7)).game();
    Game moved = friends.play(friends.hint()).game();
    Tab tab =
        open(
            desktop(),
            linkTo(
                Api.JSON
                    .createObjectNode()
                    .put("kind", "match3")
                    .put("pattern", GameText.write(moved))));
    Match3Tab play = new Match3Tab(tab);
    play.shows(friends);
    play.click(friends.hint());
    play.shows(moved);

    tab.press("Today's tiles");
    tab.shows("score", "0");
    Game today = Game.deal(Setup.standard(Integer.parseInt(tab.field("Seed").inputValue()))).game();
    Game begun = today.play(today.hint()).game();
    play.shows(today);
    play.click(today.hint());
    play.shows(begun);
    tab.awaitSavesToStop();
    tab.control(AriaRole.LINK, "Life").click();
    tab.ready().control(AriaRole.LINK, "Match three").click();
    play.shows(begun);

    tab.press("New game");
    tab.shows("score", "0");
    tab.press("Today's tiles");
    play.shows(begun);
    tab.press("Recent");
    tab.page().getByText("From a link").click();
    play.shows(moved);
  }

  @Test
  void myBoardsKeepsWhatIsRemovedAndMovesToAnotherBrowserAsOneFile() {
    Tab tab = showMyBoards(openLife());
    for (String name : List.of("One", "Two")) {
      tab.load("#N " + name + "\n" + BLOCK);
      tab.press("Save this board");
      assertThat(tab.button("Remove " + name)).isVisible();
    }
    tab.button("Remove Two").dblclick();
    assertThat(tab.page().getByText("Removed boards (1)")).isVisible();
    tab.press("Remove One");
    assertThat(tab.page().getByText("Removed boards (2)")).isVisible();
    tab.page().reload();
    showMyBoards(tab).page().getByText("Removed boards (2)").click();
    tab.press("Put back Two", "Rename Two");
    tab.field("New name").fill("Renamed");
    tab.keys("Enter");
    assertThat(tab.button("Remove Renamed")).isVisible();
    Download list = tab.page().waitForDownload(() -> tab.press("Export list"));

    Tab other = showMyBoards(openLife());
    other.page().waitForFileChooser(() -> other.press("Import list")).setFiles(list.path());
    assertThat(other.page().getByText("Boards added: 2 of 2.")).isVisible();
    other.page().getByText("Renamed").click();
    other.shows("population", "4");
    other.press("Export");
    assertThat(other.page().waitForDownload(() -> other.press("Download")).suggestedFilename())
        .isEqualTo("Renamed.rle");
  }

  private static Tab showMyBoards(Tab tab) {
    tab.control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    return tab;
  }
}
