package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.lifeboard.server.Api;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LessonsTest extends BrowserTest {
  /**
   * No browser trusts this as it does localhost. Its requests are answered by the test's server.
   */
  private static final String SCHOOL = "http://school.test/";

  private static final String ADD_20_RECEIVED_LESSONS =
      """
      () => {
        const key = Object.keys(localStorage).find(name => name.includes('lesson.received.'));
        const first = JSON.parse(localStorage[key]);
        for (let n = 1; n <= 20; n++) localStorage[key + n] = JSON.stringify({...first, savedAt: first.savedAt + n});
      }""";
  private static final String ANOTHER =
      """
      {"kind": "life", "pattern": "3o!", "lesson": {"format": 1, "title": "Last", "steps": [
        {"text": "Next?", "board": "3o!", "view": [-1, -2, 5, 5], "controls": [], "goal": {"kind": "predict"}}]}}""";

  @Test
  void aPupilOnAPhoneOverPlainHttpPredictsByKeyboardAndLosesNothing() {
    BrowserContext profile = profile(phone());
    expectError("Cross-Origin-Opener-Policy");
    profile.route(
        SCHOOL + "**",
        route -> {
          String own = route.request().url().replace(SCHOOL, server().url());
          route.fulfill(
              new Route.FulfillOptions()
                  .setResponse(route.fetch(new Route.FetchOptions().setUrl(own))));
        });
    Tab tab = open(profile, SCHOOL).ready();
    assertThat(tab.page().evaluate("isSecureContext")).isEqualTo(false);
    String board = tab.export("rle");
    tab.control(AriaRole.TAB, "Learn").click();
    tab.page().getByText("What is Life?").click();
    tab.press("Step 5");
    assertThat(tab.control(AriaRole.HEADING, "Step 5 of 10 All at once")).isFocused();

    tab.keys("n Tab ArrowDown ArrowDown ArrowRight Space ArrowRight Enter ArrowUp Space");
    assertThat(tab.control(AriaRole.GRIDCELL, "Row 2, column 3: dead, marked")).isFocused();
    tab.keys("Tab Tab Tab Tab Tab Tab Enter");
    assertThat(tab.page().locator(".mistakes li"))
        .hasText(
            new String[] {
              "Row 3, column 2 should not be marked. Alive, with 1 live neighbour. It dies.",
              "Row 4, column 3 should be marked. Dead, with 3 live neighbours. It is born."
            });
    tab.page().getByText("The board in words").click();
    assertThat(tab.page().locator(".lesson-answer"))
        .containsText("Live cells: Row 3: columns 2, 3, 4.");
    assertThat(tab.accessibilityViolations()).isEmpty();

    tab.page().reload();
    cell(tab, "Row 3, column 2: alive, marked").tap();
    cell(tab, "Row 4, column 3: dead").tap();
    tab.press("Check");
    assertThat(cell(tab, "Row 4, column 3: alive, marked")).isVisible();
    tab.press("Step 8");
    cell(tab, "Row 2, column 3: dead").tap();
    tab.press("Check");
    assertThat(outcome(tab)).containsText("Yes! The target is reached at generation 20.");
    assertThat(cell(tab, "Row 9, column 9: alive, target")).isVisible();

    tab.press("Leave the lesson");
    assertThat(tab.page().getByText("2 of 10 done")).isVisible();
    assertThat(tab.export("rle")).isEqualTo(board);
    assertThat(tab.accessibilityViolations()).isEmpty();
  }

  @Test
  void aTeacherWritesALessonFromTheBoardAndSharesIt() throws IOException {
    Tab tab = openLife();
    tab.load("x = 2, y = 2\n2o$o!");
    tab.control(AriaRole.TAB, "Learn").click();
    tab.press("Write a lesson");
    tab.field("Title").fill("<i>Blocks</i>");
    tab.control(AriaRole.COMBOBOX, "Goal").selectOption("still-life");
    tab.field("Number of cells").fill("4");
    tab.press("Add a step");
    tab.control(AriaRole.COMBOBOX, "Goal").selectOption("choose");
    tab.field("What the pupil reads").fill("Will it move?");
    tab.field("Answer").first().fill("Yes");
    tab.field("Answer").last().fill("No");
    tab.radio("This one is right").last().click();

    tab.page().reload();
    tab.press("Share it");
    assertThat(tab.page().locator(".editor-footer")).containsText("Step 1: Write what the pupil");
    assertThat(tab.accessibilityViolations()).isEmpty();
    Tab other = open(tab.page().context(), tab.page().url());
    other.field("Title").fill("Another");
    tab.field("What the pupil reads").fill("<img src=x> Finish it");
    assertThat(tab.page().locator(".editor-footer")).containsText("saved as a copy");
    other.page().close();
    tab.press("Share it");
    assertThat(tab.field("Link")).isVisible();
    assertThat(tab.button("QR code")).isVisible();
    assertThat(tab.button("Embed")).isHidden();

    String link = tab.field("Link").inputValue();
    tab.keys("Escape");
    tab.press("Back to Learn");
    assertThat(tab.page().locator(".lesson-opener").first()).isFocused();
    assertThat(tab.page().locator(".lesson-opener strong"))
        .containsText(new String[] {"<i>Blocks</i>", "Another"});

    Tab pupil = open(desktop().setLocale("es").setColorScheme(ColorScheme.DARK), link);
    assertThat(pupil.control(AriaRole.HEADING, "<i>Blocks</i>")).isVisible();
    assertThat(pupil.page().locator(".lesson-text")).containsText("<img src=x> Finish it");
    pupil.press("Comprobar");
    assertThat(outcome(pupil))
        .containsText("Este tablero cambia. Se estabiliza en la generación 1.");
    cell(pupil, "Fila 4, columna 4: muerta").click();
    pupil.press("Comprobar", "Siguiente");
    pupil.radio("No").click();
    pupil.press("Comprobar");
    assertThat(pupil.accessibilityViolations()).isEmpty();
    pupil.press("Terminar");
    assertThat(pupil.page().locator(".lesson-end")).containsText("Has hecho 2 de los 2 pasos.");

    // Of 22 lessons, the oldest was worked in, so only the next makes way.
    pupil.page().evaluate(ADD_20_RECEIVED_LESSONS);
    pupil
        .page()
        .navigate(server().url() + "b/" + new Api(server().url()).save(Api.JSON.readTree(ANOTHER)));
    assertThat(pupil.control(AriaRole.HEADING, "Last")).isVisible();
    pupil.press("Salir de la lección");
    assertThat(
            pupil.page().locator(".lesson-opener", new Page.LocatorOptions().setHasText("Blocks")))
        .hasCount(20);
    assertThat(pupil.page().locator(".lesson-opener .done")).containsText(new String[] {"2 de 2"});
  }

  private static Locator cell(Tab tab, String name) {
    return tab.control(AriaRole.GRIDCELL, name);
  }

  private static Locator outcome(Tab tab) {
    return tab.page().locator(".lesson .verdict");
  }
}
