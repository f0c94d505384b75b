package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Reads a blog, served from another origin, that has the small player in it. */
class EmbedTest extends BrowserTest {
  private final Api api = new Api(server().url());
  @AutoClose private final StaticHost blog = new StaticHost();
  private Page page;
  private Frame player;

  @Test
  void aBoardOfAnotherFamilyRuns() {
    read(desktop(), "embed/" + api.save(Api.life("x = 3, y = 1, rule = LifeHistory\n3A!")));
    assertThat(readout("population")).hasText("3");
    button("Step").click();
    assertThat(readout("generation")).hasText("1");
  }

  @Test
  void aLifeBoardStepsResetsAndOpensInTheApp() {
    String id = api.save(Api.life(Api.GLIDER));
    read(desktop(), "embed/" + id);
    assertThat(readout("population")).hasText("5");
    button("Step").click();
    assertThat(readout("generation")).hasText("1");
    button("Reset").click();
    assertThat(readout("generation")).hasText("0");
    button("Play").click();
    assertThat(readout("generation")).not().hasText("0");

    button("Pause").click();
    assertThat(player.evaluate("async () => [await indexedDB.databases(), localStorage.length]"))
        .as("what the player stored")
        .isEqualTo(List.of(List.of(), 0));

    Page app = page.context().waitForPage(() -> player.getByRole(AriaRole.LINK).click());
    assertThat(app).hasURL(server().url() + "b/" + id);
    new Tab(app).shows("population", "5");
  }

  @Test
  void theManualsFrameKeepsTheAuthorsViewAndColoursAndObeysMessages() {
    ObjectNode board = Api.life("x = 2, y = 2\n2o$2o!");
    ObjectNode settings = board.putObject("settings").put("theme", "dark").put("colours", "plain");
    settings.putObject("view").put("x", "-5").put("y", "0").put("zoom", 40);
    settings.withObjectProperty("view").put("width", 600).put("height", 400);
    String id = api.save(board);
    read(desktop().setColorScheme(ColorScheme.LIGHT), "embed/" + id);
    button("Step").click();
    assertThat(readout("generation")).hasText("1");
    assertThat(ElementTest.colourAt(player.locator("canvas"), 5 * 40 + 20, 20)).isEqualTo("5eead4");

    show(desktop(), Manual.example("embedding.md", 1, server().url()).replace("/ID", "/" + id));
    assertThat(page.locator("output")).hasText("Generation 8");
    assertThat(button("Pencil")).isVisible();
    assertThat(player.locator(".player")).hasAttribute("data-theme", "light");
    String send = "message => frames[0].postMessage({id: 1, ...message}, '*')";
    page.evaluate(send, Map.of("options", Map.of("editable", false, "speed", "quick")));
    assertThat(page.locator("output")).containsText("speed=“quick” was left out");
    assertThat(button("Pencil")).isVisible();
    page.evaluate(send, Map.of("call", "remove"));
    assertThat(player.getByRole(AriaRole.ALERT)).containsText("“remove”, which is not a call");
    page.evaluate(send, Map.of("options", Map.of("editable", false), "call", "advance", "args", 2));
    assertThat(page.locator("output")).hasText("Generation 10");
    assertThat(button("Pencil")).isHidden();
    assertThat(player.getByRole(AriaRole.ALERT)).hasCount(0);

    page.navigate(player.url());
    assertThat(new Tab(page).button("Pencil")).isVisible();
    assertThat(new Tab(page).accessibilityViolations()).isEmpty();
  }

  @Test
  void theWheelScrollsTheBlogUntilTheReaderClicksABattle() {
    read(desktop(), "embed/" + api.save(document("battle", "R...\n..B.\n")));
    button("Click to pan and zoom").hover();
    page.mouse().wheel(0, 100);
    page.waitForFunction("scrollY === 100");

    button("Click to pan and zoom").click();
    player.evaluate("addEventListener('wheel', turn => window.taken = turn.defaultPrevented)");
    player.locator("canvas").hover();
    page.mouse().wheel(0, 100);
    Eventually.holds(
        "the board takes the wheel", () -> (Boolean) player.evaluate("!!window.taken"));

    button("Done").click();
    page.evaluate("scrollTo(0, 0)");
    button("Click to pan and zoom").hover();
    page.mouse().wheel(0, 50);
    page.waitForFunction("scrollY === 50");
  }

  @Test
  void aFingerOnAnyBoardScrollsTheBlog() {
    for (Object board :
        List.of(Api.life(Api.GLIDER), match3(Game.deal(Setup.standard(1)).game()))) {
      read(phone(), "embed/" + api.save(board));
      assertThat(button("Reset")).isVisible();
      BoundingBox stage = player.locator(".stage").boundingBox();
      var tools = page.context().newCDPSession(page);
      for (int move = 0; move <= 10; move++) {
        Tab.touch(
            tools,
            move == 0 ? "Start" : "Move",
            stage.x + stage.width / 2,
            stage.y + 300 - 20 * move);
      }
      page.waitForFunction("scrollY > 50");
    }
  }

  @Test
  void aTapGivesALifeBoardTheFingerUntilDoneEvenInASandbox() {
    String address = server().url() + "embed/" + api.save(Api.life(Api.GLIDER));
    show(phone(), "<iframe sandbox=allow-scripts height=400 src=" + address + "></iframe>");
    assertThat(readout("population")).hasText("5");
    player.locator("canvas").tap();
    assertThat(player.locator("canvas")).hasCSS("touch-action", "none");
    player.getByText("Done").tap();
    assertThat(player.locator("canvas")).hasCSS("touch-action", "auto");
  }

  @Test
  void aBattleIsFoughtToItsOutcome() {
    read(desktop(), "embed/" + api.save(document("battle", "R.....\n...BB.\n...BB.\n......\n")));
    assertThat(readout("red")).hasText("1");
    button("Play").click();
    assertThat(player.locator(".outcome")).containsText("Blue wins");
    assertThat(button("Step")).isDisabled();
    button("Reset").click();
    assertThat(readout("red")).hasText("1");
    page.navigate(player.url());
    assertThat(new Tab(page).button("Play")).isVisible();
    assertThat(new Tab(page).accessibilityViolations()).isEmpty();
  }

  @Test
  void aGameOfMatchThreeIsReplayedToItsScore() {
    Game game = Game.deal(Setup.standard(48213)).game();
    while (game.movesMade() < 3) {
      game = game.play(game.hint()).game();
    }
    read(desktop(), "embed/" + api.save(match3(game)));
    button("Step").click();
    assertThat(readout("moves")).hasText("1 / 3");
    button("Play").click();
    assertThat(readout("moves")).hasText("3 / 3");
    assertThat(readout("score")).hasText(Match3Tab.grouped(game.score()));
  }

  @Test
  void anOwnGridOfMatchThreeStartsAsItWasWritten() {
    String game = "match3 2 seed 7 size 4 kinds 5 length 30 grid 1234 2555 3412 4123 moves";
    read(desktop(), "embed/" + api.save(document("match3", game)));
    Locator firstOfBlock = player.getByRole(AriaRole.GRIDCELL).nth(5).locator(".tile");
    assertThat(firstOfBlock).hasAttribute("data-symbol", "5");
    button("Step").click();
    int settled = GameText.read(game).grid().at(new Position(1, 1));
    assertThat(firstOfBlock).hasAttribute("data-kind", "" + settled);
    assertThat(button("Step")).isDisabled();
    assertThat(readout("score")).hasText("0");
  }

  @Test
  void aMissingBoardIsExplainedInTheFrameAndTheAppItselfCannotBeFramed() {
    expectError("404");
    read(desktop(), "embed/0123456789abcdef01234567");
    assertThat(player.getByRole(AriaRole.HEADING)).isVisible();
    assertThat(player.getByRole(AriaRole.LINK)).hasAttribute("target", "_top");

    expectError("frame-ancestors");
    read(desktop(), "b/" + api.save(Api.life(Api.GLIDER)));
    assertThat(player.url()).doesNotStartWith(server().url());
  }

  private void read(Browser.NewContextOptions device, String path) {
    show(
        device,
        """
        <!doctype html><meta name=viewport content="width=device-width"><body style="height: 4000px">
        <iframe src="%s" width=640 height=480 style="border:0;max-width:100%%"></iframe>"""
            .formatted(server().url() + path));
  }

  private void show(Browser.NewContextOptions device, String html) {
    page = open(device, blog.publish("post.html", html)).page();
    player = page.mainFrame().childFrames().get(0);
  }

  private Locator button(String name) {
    return player.getByRole(
        AriaRole.BUTTON, new Frame.GetByRoleOptions().setName(name).setExact(true));
  }

  private Locator readout(String name) {
    return player.locator("[data-readout=" + name + "] dd");
  }

  private static Object match3(Game game) {
    return document("match3", GameText.write(game));
  }

  private static Object document(String kind, String pattern) {
    return Api.JSON.createObjectNode().put("kind", kind).put("pattern", pattern);
  }
}
