package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import dev.lifeboard.server.Frozen;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The links and autosaves that people hold from the first release must open as they did then. */
class FrozenFormatsTest extends BrowserTest {
  /** Adds autosave records, and gives all that there are, as JSON. */
  private static final String STORE =
      """
      async records => {
        const result = request => new Promise(done => request.onsuccess = () => done(request.result));
        const opening = indexedDB.open('lifeboard', 1);
        opening.onupgradeneeded = () => opening.result
            .createObjectStore('autosaves', {keyPath: 'key'}).createIndex('byAge', ['slot', 'savedAt']);
        const database = await result(opening);
        const store = database.transaction('autosaves', 'readwrite').objectStore('autosaves');
        const revive = (key, value) => value?.$type ? new self[value.$type](value.$value) : value;
        records.forEach(record => store.put(JSON.parse(record, revive)));
        const all = await result(store.getAll());
        database.close();
        return all.map(record => JSON.stringify(record));
      }""";

  @BeforeAll
  static void importTheFirstReleasesBoards(@TempDir Path folder) throws IOException {
    Path backup = Frozen.copy("first-release/backup.jsonl", folder);
    assertThat(Terminal.run("boards", "import", "--db", server().database(), backup).exit())
        .isZero();
  }

  @Test
  void life() {
    Tab tab = holding(List.of(autosave("life")));
    showsThePentomino(visit(tab, ""));
    tab.press("Reset");
    tab.shows("population", "5");
    showsThePentomino(visit(tab, stored("life")));
    showsThePentomino(visit(tab, link("life")));
  }

  @Test
  void everyAutosaveIsListedInRecent() {
    Tab tab = visit(holding(List.of(autosave("life"), autosave("battle"), autosave("match3"))), "");
    tab.press("Randomise", "Recent");
    assertThat(tab.page().locator(".recent a")).hasCount(3);
    tab.page().locator(".recent strong").getByText("Life").click();
    showsThePentomino(tab);
  }

  @Test
  void myBoards() {
    String shared = stored("life");
    Tab tab = visit(holding(Frozen.text("my-boards.jsonl").lines().toList()), "").ready();
    tab.control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    assertThat(tab.page().locator("a.board-opener"))
        .hasAttribute("href", "https://example.org/" + shared);
    tab.page().locator("button.board-opener").click();
    showsThePentomino(tab);
  }

  @Test
  void battle() {
    Tab tab = visit(holding(List.of(autosave("battle"))), "battle");
    assertThat(tab.field("Width")).hasValue("2x");
    tab.press("Cancel");
    fight(tab);
    fight(visit(tab, stored("battle")));
    fight(visit(tab, link("battle")));
  }

  @Test
  void aLesson() {
    Tab tab = holding(List.of());
    tab.page()
        .evaluate(
            "json => Object.assign(localStorage, JSON.parse(json))",
            Frozen.text("lesson.storage.json"));

    visit(tab, link("lesson")).shows("cells", "2");
    assertThat(tab.control(AriaRole.HEADING, "Año <b>one</b>")).isVisible();
    assertThat(tab.button("Step 1, done")).isVisible();
    tab.press("Step 2");
    assertThat(tab.radio("Four")).isChecked();
    tab.press("Step 7");
    tab.shows("law", "B3/S234");

    visit(tab, "?learn=edit-423639-664422").press("Step 10");
    assertThat(tab.field("What the pupil reads")).hasValue("The glider gun.");
  }

  @Test
  void matchThree() {
    Tab tab = holding(List.of(autosave("match3")));
    visit(tab, "match3").shows("score", "570");
    tab.shows("movesLeft", "22");
    visit(tab, stored("match3")).shows("toBeat", "570");
    visit(tab, link("match3")).shows("toBeat", "570");
  }

  @ParameterizedTest
  @CsvSource({"soup, rle", "generations, rle", "hex, rle", "far, mc"})
  void aLifeBoardOfTheFirstRelease(String name, String format) {
    JsonNode board = released(name);
    Tab tab = visit(holding(recordsOf(board)), "");
    showsWhole(tab, board, format);
    tab.press("Reset");
    tab.shows("generation", "0");
    assertThat(tab.export("rle")).isEqualTo(board.get("start").asText());

    tab.control(AriaRole.TAB, "Patterns").click();
    tab.radio("My boards").click();
    assertThat(tab.page().locator("a.board-opener")).containsText("Año <b>" + name + "</b>");
    tab.page().locator("button.board-opener").click();
    assertThat(tab.readout("generation")).not().hasText("0");
    tab.control(AriaRole.TAB, "Setup").click();
    showsWhole(tab, board, format);

    visit(tab, board.get("link").asText());
    assertThat(tab.notices()).containsText("Año <b>" + name + "</b>");
    showsWhole(tab, board, format);
  }

  @Test
  void theGamesOfTheFirstRelease() {
    Tab tab = holding(recordsOf(released("endless")));
    visit(tab, "match3").shows("score", "1,290");
    String initials = "cells => cells.map(cell => cell.ariaLabel[0]).join('')";
    assertThat(tab.page().getByRole(AriaRole.GRIDCELL).evaluateAll(initials))
        .isEqualTo(released("endless").get("tiles").asText());

    BattleTab battle = new BattleTab(visit(tab, released("battle").get("link").asText()));
    battle.shows(2, 8, 8);
    tab.press("Reset");
    String start = battle.grid();
    tab.press("Clear", "Generate");
    assertThat(battle.grid()).as("the start of the same seed").isEqualTo(start);
  }

  @Test
  void aReloadAcrossTheUpgradeKeepsTheAnswerToAChallenge() {
    Tab tab = visit(holding(List.of()), "b/" + released("challenge").get("id").asText());
    new BattleTab(tab).shows(0, 9, 0);
    assertThat(tab.notices()).containsText("Draw up to 9 blue cells");

    tab.page().evaluate(STORE, recordsOf(released("answer")));
    tab.page()
        .evaluate("sessionStorage.clear(); sessionStorage['lifeboard.1.tab'] = '881120-814096'");
    tab.page().reload();
    new BattleTab(tab).shows(1, 14, 5);
  }

  @Test
  void aTabOfTheFirstReleaseGoesOnSavingBesideNewOnesAndIsToldWhenToReload() {
    Tab old = holding(recordsOf(released("soup")));
    // Like that release, it holds the database open and never makes way for another version.
    old.page().evaluate("self.held = indexedDB.open('lifeboard', 1); 0");
    List<String> before = records(old);
    Tab fresh = open(old.page().context(), "");
    fresh.shows("population", "118");
    fresh.load(Api.GLIDER);
    fresh.awaitSaved("saved.population === '5'");
    fresh.page().close();
    assertThat(records(old)).containsAll(before);

    String later =
        autosave("life")
            .replace("813555-737028", "581326-128282")
            .replace("1798269217317", String.valueOf(old.page().evaluate("`${Date.now()}`")));
    old.page().evaluate(STORE, List.of(later));
    showsThePentomino(open(old.page().context(), ""));

    List<String> asked = new ArrayList<>();
    old.page()
        .onDialog(
            dialog -> {
              asked.add(dialog.message());
              dialog.dismiss();
            });
    old.page()
        .addScriptTag(new Page.AddScriptTagOptions().setUrl("assets/215676557b5a/js/panels.js"));
    assertThat(asked).singleElement().asString().contains("Reload the page");
  }

  @ParameterizedTest
  @CsvSource({"life, ''", "battle, battle", "match3, match3"})
  void aNewerAutosaveIsRefusedAndNotWrittenOver(String kind, String path) {
    String newer = autosave(kind).replace("\"format\":1", "\"format\":2");
    Tab tab = holding(List.of(newer));
    List<String> before = records(tab);
    // The record is this very tab's, so it is the one that the page would save over.
    String name = newer.replaceFirst(".*?\"key\":\"\\w+/([^\"]+)\".*", "$1");
    tab.page().evaluate("name => sessionStorage['lifeboard.1.tab'] = name", name);

    assertThat(visit(tab, path).notices()).containsText("comes from a newer Lifeboard");
    tab.awaitSaved("true");
    assertThat(records(tab)).containsAll(before);

    assertThat(visit(tab, link(kind).replace("#v1.", "#v2.")).notices())
        .containsText("This link comes from a newer Lifeboard");
  }

  @Test
  void aNewerAutosaveOutlastsTheOldRecordsThatMakeWay() {
    String record =
        "{\"format\":%d,\"key\":\"recent/%d\",\"slot\":\"recent\",\"savedAt\":%<d,"
            + "\"content\":{\"key\":\"%<d\",\"kind\":\"match3\",\"workKey\":\"a\"}}";
    Tab tab =
        holding(
            IntStream.range(0, 40)
                .mapToObj(age -> record.formatted(age == 0 ? 2 : 1, age))
                .toList());
    visit(tab, "match3");
    Eventually.holds("old records go", () -> records(tab).size() < 30);
    assertThat(records(tab)).contains(record.formatted(2, 0));
  }

  private static void showsThePentomino(Tab tab) {
    tab.shows("generation", "20");
    assertThat(tab.export("rle"))
        .contains("Pos=-9,-3 Gen=20", "#N R-pentomino", "#C Año: <b>text</b>", "B3/S23:T40,30")
        .contains("2bo4b3o$b2o5b2o$2o5b2o$bobo3bobo$2b2o4b4o$3bo3bo2b2o$7bob2o$7b3o!");
  }

  /** A board with no name of its own takes that of its link, or of its entry in My boards. */
  private static void showsWhole(Tab tab, JsonNode board, String format) {
    String text = board.get("text").asText();
    String shown = tab.ready().export(format);
    assertThat(text.contains("#N") ? shown : shown.replaceFirst("#N .*\n", "")).isEqualTo(text);
    for (var field : board.get("fields").properties()) {
      assertThat(tab.field(field.getKey())).hasValue(field.getValue().asText());
    }
  }

  /** What the first release stored of a board, and what its page showed. */
  private static JsonNode released(String name) {
    try {
      return Api.JSON.readTree(Frozen.text("first-release/browser.json")).get(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> recordsOf(JsonNode board) {
    return board.get("records").valueStream().map(JsonNode::asText).toList();
  }

  private static void fight(Tab tab) {
    BattleTab battle = new BattleTab(tab);
    battle.shows(0, 14, 14);
    tab.press("Play");
    assertThat(battle.outcome()).containsText("At the limit of generation 12, by 17 to 14.");
  }

  private static Tab visit(Tab tab, String address) {
    tab.page().navigate(server().url() + address);
    return tab;
  }

  /** A tab in a new profile that has these autosave records, and has not yet run the app. */
  private Tab holding(List<String> records) {
    BrowserContext profile = profile(desktop());
    var blank = new Route.FulfillOptions().setContentType("text/html");
    profile.route("**/blank", route -> route.fulfill(blank.setBody("<link rel=icon href=data:,>")));
    Tab tab = open(profile, "blank");
    tab.page().evaluate(STORE, records);
    return tab;
  }

  private static List<String> records(Tab tab) {
    return ((List<?>) tab.page().evaluate(STORE, List.of())).stream().map(String::valueOf).toList();
  }

  private static String autosave(String kind) {
    return Frozen.text(kind + ".autosave.json");
  }

  private static String stored(String kind) {
    return "b/" + new Api(server().url()).save(Frozen.text(kind + ".json"));
  }

  private static String link(String kind) {
    return Frozen.text(kind + ".link.txt");
  }
}
