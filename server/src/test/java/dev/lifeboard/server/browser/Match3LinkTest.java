package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.OwnGrid;
import dev.lifeboard.engine.match3.Setup;
import dev.lifeboard.engine.match3.Turn;
import dev.lifeboard.server.Api;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Hands games of match three from one person to another. */
class Match3LinkTest extends BrowserTest {
  private static final Game SHARED = played(Setup.standard(48213), 8);
  private static final String OFF_THE_GRID = GameText.write(SHARED) + "4,7-4,8";
  private static final String WHY = "Line 15, move 9: Row 4, column 8 is off the grid";

  private final Api api = new Api(server().url());

  @Test
  void aFriendGetsTheSameTilesAndAScoreToBeatThatIsRecomputed() throws IOException {
    ObjectNode boast = document(GameText.write(SHARED)).put("title", "<b>Mine</b>");
    boast.putObject("settings").put("score", 1_000_000);
    Match3Tab friend = new Match3Tab(open(desktop(), selfContained(boast)));
    friend.tab().shows("toBeat", "570");
    friend.shows(played(SHARED.setup(), 0));
    assertThat(friend.tab().notices()).containsText("“<b>Mine</b>”");

    Game answer = played(SHARED.setup(), 30);
    friend.rush(answer.moves());
    assertThat(friend.tab().control(AriaRole.REGION, "You win!")).isVisible();
    friend.tab().press("Challenge a friend");
    Match3Tab first = new Match3Tab(open(desktop(), friend.tab().field("Link").inputValue()));
    first.tab().shows("toBeat", Match3Tab.grouped(answer.score()));
    first.shows(played(SHARED.setup(), 0));
  }

  @Test
  void theBrowserReplaysMovesToTheSameGridAndScoreAsTheJvm() {
    Match3Tab play = new Match3Tab(open(desktop(), "match3"));
    play.tab().shows("score", "0");
    for (Setup setup :
        List.of(
            new Setup(Setup.LARGEST_SEED, 12, 4, true),
            new Setup(0, 9, 5, true),
            new Setup(31, 6, 6, true),
            new Setup(2, 5, 7, true))) {
      Game game = played(setup, 100);
      openFile(play, GameText.write(game).replace("\n", "\r\n"));
      play.tab().shows("toBeat", Match3Tab.grouped(game.score()));
      play.rush(game.moves());
      play.shows(game);
    }
  }

  @Test
  void anOwnGridIsFollowedStepByStepThenSavedAndShared() {
    String rows = "1 2 3 4\n2 5 5 5\n3 4 1 2\n4 1 2 3";
    Match3Tab play = new Match3Tab(open(desktop(), "match3"));
    play.tab().field("Seed").fill("7");
    play.tab().field("Seed").press("Enter");
    play.tab().press("Your own grid");
    play.tab().field("The rows of the grid").fill(rows + " 9");
    assertThat(play.page().locator("dialog[open] .problem"))
        .containsText("Row 3, counting from 0, has 5");
    play.tab().field("The rows of the grid").fill(rows);
    play.tab().press("Follow the steps on it", "Next step");
    assertThat(play.page().locator(".step-card code")).hasText("[1, 3, 3]");
    assertThat(play.marked("last").locator(".tile")).hasAttribute("data-symbol", "5");
    play.tab().control(AriaRole.CHECKBOX, "Show the steps").click();

    Game game = played(Setup.standard(7).withGrid(OwnGrid.read(rows)), 3);
    play.rush(game.moves());
    play.shows(game);
    play.tab().awaitSavesToStop();
    play.page().reload();
    play.shows(game);
    play.tab().press("Share");
    Match3Tab friend = new Match3Tab(open(desktop(), play.tab().field("Link").inputValue()));
    friend.tab().shows("toBeat", Match3Tab.grouped(game.score()));
    friend.shows(played(game.setup(), 0));
  }

  @Test
  void aReshuffleIsSaid() {
    Game before = played(new Setup(2, 5, 7, false), 4);
    Turn turn = before.play(before.hint());
    assertThat(turn.isReshuffled()).isTrue();
    String id = api.save(document(GameText.write(before)));
    Match3Tab play = new Match3Tab(open(desktop(), "b/" + id));
    play.tab().shows("score", "0");
    play.rush(turn.game().moves());
    assertThat(play.tab().notices()).containsText("No move was left, so the tiles were reshuffled");
    play.shows(turn.game());
  }

  @Test
  void aDamagedLinkOrFileGetsAClearErrorAndAGameToPlay() throws IOException {
    String link = selfContained(document(OFF_THE_GRID));
    Match3Tab play = new Match3Tab(open(desktop(), link));
    assertThat(play.tab().notices()).containsText(WHY);
    play.tab().shows("movesLeft", "30");
    play.page().navigate(server().url() + link.substring(0, link.length() - 20));
    assertThat(play.tab().notices()).containsText("This link is damaged or incomplete");
    openFile(play, Api.GLIDER);
    assertThat(play.tab().notices()).containsText("This is not a game of match three");
  }

  @Test
  void theServerRefusesIllegalMovesAndPreviewsTheOpeningTiles() throws IOException {
    Api.Answer refusal = api.post(document(OFF_THE_GRID));
    assertThat(refusal.status()).isEqualTo(400);
    assertThat(refusal.field("detail")).contains(WHY);

    byte[] png = api.get("b/" + api.save(document(GameText.write(SHARED))) + ".png").bytes();
    BufferedImage preview = ImageIO.read(new ByteArrayInputStream(png));
    assertThat(preview.getRGB(335, 50) & 0xFFFFFF).as("a yellow star first").isEqualTo(0xFBD02A);
    assertThat(preview.getRGB(865, 580) & 0xFFFFFF).as("a blue square last").isEqualTo(0x2F95FB);
  }

  private static void openFile(Match3Tab play, String text) {
    play.page()
        .waitForFileChooser(() -> play.tab().press("Open"))
        .setFiles(new FilePayload("game.txt", "text/plain", text.getBytes(UTF_8)));
  }

  private static Game played(Setup setup, int moves) {
    Game game = Game.deal(setup).game();
    while (game.movesMade() < moves) {
      game = game.play(game.hint()).game();
    }
    return game;
  }

  private static ObjectNode document(String pattern) {
    return Api.JSON.createObjectNode().put("kind", "match3").put("pattern", pattern);
  }

  private static String selfContained(ObjectNode document) throws IOException {
    byte[] json = document.toString().getBytes(UTF_8);
    try (var deflated = new DeflaterInputStream(new ByteArrayInputStream(json))) {
      return "match3#v1."
          + Base64.getUrlEncoder().withoutPadding().encodeToString(deflated.readAllBytes());
    }
  }
}
