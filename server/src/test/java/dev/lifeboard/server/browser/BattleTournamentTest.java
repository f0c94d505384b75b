package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.Api;
import dev.lifeboard.server.ClassMember;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Battle's editor, and a class's tournament of the armies that are drawn with it. */
class BattleTournamentTest extends BrowserTest {
  @TempDir Path folder;

  @Test
  void aPastedPatternIsTurnedAndStampedByKeyboardAndUndoneAndNamesAreKept() {
    BattleTab battle = new BattleTab(open(desktop(), "battle")).with("......\n".repeat(5));
    Tab tab = battle.tab();
    tab.keys("2");
    // The two cells of trail are no soldiers.
    battle.paste("#N A corner\nx = 3, y = 2, rule = LifeHistory\n3A$A2B!");
    assertThat(tab.button("Place")).isFocused();
    tab.keys("y ArrowRight ArrowRight Enter");
    assertThat(battle.grid()).isEqualTo("......\n....B.\nB...BB\n......\n......\n");
    tab.keys("Control+z");
    battle.shows(0, 0, 0);
    tab.keys("Control+y");
    battle.shows(0, 0, 4);
    battle.paste("R.B\nR?B");
    assertThat(tab.notices()).containsText("Line 2, column 2");

    tab.field("Blue’s name").pressSequentially("<i>Ben Li");
    battle.reloadOnceSaved("Ben Li");
    assertThat(tab.readout("blue").locator("..")).containsText("<i>Ben Li");
    assertThat(battle.export()).contains("\n# blue=<i>Ben Li\n");
  }

  @Test
  void pupilsHandInArmiesAndTheTeachersTableIsThatOfTheCommandLine() throws IOException {
    ClassMember teacher = ClassMember.teacher(server().url());
    BattleTab front = new BattleTab(enter(desktop(), teacher, ""));
    front.tab().press("Open the tournament");
    handIn(teacher, "Ben", ".R.....\n...R...\nRR..RRR");
    handIn(teacher, "<b>Cy", ".RR\nRR.\n.R.");
    handIn(teacher, "Greedy", "R".repeat(41));

    ClassMember ana = teacher.pupil("Ana");
    Tab phone = enter(phone().setViewportSize(320, 568).setLocale("es"), ana, "Ana");
    assertThat(phone.button("Entregar mi ejército")).isVisible();
    phone.control(AriaRole.TAB, "Sellos").tap();
    phone.press("Planeador");
    assertThat(phone.layoutFaults()).isEmpty();
    phone.press("Colocar");
    phone.control(AriaRole.TAB, "Torneo").tap();
    expectError("ERR_INTERNET_DISCONNECTED");
    phone.page().context().setOffline(true);
    phone.press("Entregar mi ejército");
    assertThat(phone.page().locator(".tournament .problem").first()).not().isEmpty();
    phone.page().context().setOffline(false);
    assertThat(phone.page().getByText("Tu ejército está entregado.")).isVisible();
    String drawn =
        teacher
            .get("/pupils/" + ana.id() + "/documents/army")
            .json()
            .at("/document/pattern")
            .asText();
    Files.writeString(folder.resolve("Ana.txt"), drawn);

    assertThat(front.page().getByText("Armies handed in: 4 of 4.")).isVisible();
    front.tab().press("Run the tournament");
    String[] rows =
        Terminal.run("battle", folder)
            .out()
            .lines()
            .skip(1)
            .map(line -> line.trim().replaceFirst("(\\S+)(.*) (\\S+)$", "$1$3$2").replace(" ", ""))
            .toArray(String[]::new);
    assertThat(rows).hasSize(3);
    assertThat(front.page().locator(".standings tbody tr")).hasText(rows);
    assertThat(front.page().getByText("Greedy was left out. This army has 41 cells")).isVisible();
    assertThat(phone.page().locator(".standings [aria-current=true]")).containsText("Ana");
    assertThat(ana.get("/documents/tournament").text()).doesNotContain("armies");
    assertThat(phone.smallTargets()).isEmpty();

    front.page().reload();
    front.page().getByText("Let pupils watch the replays").click();
    assertThat(front.tab().accessibilityViolations()).isEmpty();
    front.tab().press("Ben");
    Locator match = front.page().locator(".matches tr:has-text('Ana') button").first();
    assertThat(match).hasText("Won as red");
    match.click();
    front.tab().slider("Speed").press("End");
    assertThat(front.outcome()).containsText("Ben wins as red");

    phone.press("Ana");
    phone.page().locator(".matches button").last().tap();
    phone.control(AriaRole.TAB, "Torneo").tap();
    phone.press("Volver a mi ejército");
    phone.shows("red", "5");
    phone.shows("blue", "0");
  }

  private void handIn(ClassMember teacher, String nickname, String grid) throws IOException {
    teacher
        .pupil(nickname)
        .tell(
            "PUT",
            "/documents/army",
            Api.JSON.createObjectNode().put("kind", "battle").put("pattern", grid));
    Files.writeString(folder.resolve(grid.length() + ".txt"), "# red=" + nickname + "\n" + grid);
  }

  private Tab enter(Browser.NewContextOptions device, ClassMember member, String nickname) {
    BrowserContext profile = profile(device);
    profile.addInitScript(
        """
        if (location.host) localStorage['lifeboard.1.classes'] = JSON.stringify(
          {format: 1, seats: [{code: '%s', secret: '%s', nickname: '%s', expires: '2099-01-01'}]})"""
            .formatted(member.code(), member.secret(), nickname));
    return open(
        profile, "battle?class=" + member.code() + (nickname.isEmpty() ? "&as=teacher" : ""));
  }
}
