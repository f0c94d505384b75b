package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.sun.net.httpserver.HttpServer;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.Eventually;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reads a blog, served from another origin, that has the small player in it. */
class EmbedTest extends BrowserTest {
  private final Api api = new Api(server().url());
  private HttpServer blog;
  private Page page;
  private Frame player;

  @BeforeEach
  void startBlog() throws IOException {
    blog = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    blog.createContext(
        "/",
        exchange -> {
          byte[] post =
              """
              <!doctype html><meta name=viewport content="width=device-width">
              <link rel=icon href="data:,"><body style="height: 4000px">
              <iframe src="%s" width=640 height=480 style="border:0;max-width:100%%"></iframe>"""
                  .formatted(server().url() + exchange.getRequestURI().getQuery())
                  .getBytes(UTF_8);
          exchange.sendResponseHeaders(200, post.length);
          exchange.getResponseBody().write(post);
          exchange.close();
        });
    blog.start();
  }

  @AfterEach
  void stopBlog() {
    blog.stop(0);
  }

  @Test
  void aBoardOfAnotherFamilyRuns() {
    read(desktop(), "embed/" + api.save(Api.life("x = 3, y = 1, rule = LifeHistory\n3A!")));
    assertThat(readout("population")).hasText("3");
    button("Step").click();
    assertThat(readout("generation")).hasText("1");
  }

  @Test
  void aLifeBoardStepsResetsStopsOutOfViewAndOpensInTheApp() {
    String id = api.save(Api.life(Api.GLIDER));
    read(desktop(), "embed/" + id);
    assertThat(readout("population")).hasText("5");
    button("Step").click();
    assertThat(readout("generation")).hasText("1");
    button("Reset").click();
    assertThat(readout("generation")).hasText("0");
    button("Play").click();
    assertThat(readout("generation")).not().hasText("0");

    page.evaluate("scrollTo(0, 2000)");
    assertThat(button("Play")).isAttached();
    assertThat(player.evaluate("async () => [await indexedDB.databases(), localStorage.length]"))
        .as("what the player stored")
        .isEqualTo(List.of(List.of(), 0));

    Page app = page.context().waitForPage(() -> player.getByRole(AriaRole.LINK).click());
    assertThat(app).hasURL(server().url() + "b/" + id);
    new Tab(app).shows("population", "5");
  }

  @Test
  void theWheelScrollsTheBlogUntilTheReaderClicksTheBoard() {
    read(desktop(), "embed/" + api.save(Api.life(Api.GLIDER)));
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
        var finger = Map.of("x", stage.x + stage.width / 2, "y", stage.y + 300 - 20 * move);
        var touch =
            Map.of("type", move == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(finger));
        tools.send("Input.dispatchTouchEvent", new Gson().toJsonTree(touch).getAsJsonObject());
      }
      page.waitForFunction("scrollY > 50");
    }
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
    page = open(device, "http://127.0.0.1:" + blog.getAddress().getPort() + "/?" + path).page();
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
