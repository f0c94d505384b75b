package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.lifeboard.server.ClassMember;
import dev.lifeboard.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** One period, with the teacher and each pupil in a browser profile of their own. */
@Order(BrowserTest.LONG)
class ClassroomTest extends BrowserTest {
  private static final String SLY = "=<b>Ana</b>";

  private Tab teacher;
  private Tab ana;
  private Tab ben;
  private String link;

  @Test
  void aPeriodFromTheCodeToTheDownload() throws IOException {
    expectError("net::ERR_");
    expectError("Failed to load resource");
    try (var server = TestServer.start()) {
      everyoneJoins(server.url());
      aBoardThatIsSentLeavesAPupilsOwn();
      screensFollowTheTeachers();
      workOutlastsTheServerAndTheTab(server);
      aPupilGoesOnTheProjector();
      theWorkIsCollectedAndDownloaded();
      aLessonIsSentAndLed();
      theTeacherRemovesLocksAndEnds();
    }
  }

  private void everyoneJoins(String root) {
    teacher = open(desktop(), root).ready();
    teacher.control(AriaRole.TAB, "Learn").click();
    teacher.press("Start a class");
    link = teacher.page().locator(".class-address").innerText();
    assertThat(link).matches(root + "c/\\w{6}");

    ana = open(phone().setLocale("es-ES"), link);
    assertThat(ana.field("Apodo")).isFocused();
    isSound(ana);
    ana.page().keyboard().type(SLY + "\n");
    ben = open(desktop(), link);
    ben.field("Nickname").fill("Ben");
    ben.press("Join");
    assertThat(teacher.page().locator(".class-invitation")).containsText("2 pupils");
    teacher.keys("Escape");
  }

  private void aBoardThatIsSentLeavesAPupilsOwn() {
    ben.load("x = 3, y = 3, rule = B3/S23:T30,20\nbo$2bo$3o!");
    ben.shows("population", "5");
    ben.pointAt(2, 2, 30, 20);
    ben.page().mouse().down();
    ben.page().mouse().up();
    ben.shows("population", "6");
    String own = ben.export("rle");

    teacher.load("x = 7, y = 3, rule = B3/S23:T80,60\nbo$3bo$2o2b3o!");
    teacher.press("Send what I see");
    ana.shows("population", "7");
    ben.shows("population", "7");
    isSound(ana);
    assertThat(ana.smallTargets()).isEmpty();
    ben.awaitSaved("saved.population === '6'");
    ben.page().reload();
    ben.press("My board");
    ben.shows("population", "6");
    assertThat(ben.export("rle")).isEqualTo(own);
  }

  private void screensFollowTheTeachers() {
    toggle("Screens follow mine").click();
    teacher.advance(300);
    everyoneShows("300");
    ben.keys("n r");
    teacher.press("Play");
    assertThat(ben.readout("generation")).not().hasText("300");
    teacher.press("Pause");
    everyoneShows(teacher.status("generation"));
    teacher.press("Reset");
    everyoneShows("0");

    toggle("Screens follow mine").click();
    ben.press("My board");
    ben.shows("population", "6");
  }

  private void workOutlastsTheServerAndTheTab(TestServer server) {
    server.stop();
    ben.press("Hand in");
    assertThat(strip(ben)).containsText("Not handed in yet");
    BrowserContext bens = ben.page().context();
    BrowserContext teachers = teacher.page().context();
    ben.page().close();
    teacher.page().close();
    server.restart();

    ben = open(bens, link);
    ben.press("Continue as Ben");
    assertThat(strip(ben)).containsText("Handed in.");
    ben.shows("population", "6");
    teacher = open(teachers, server.url());
    teacher.control(AriaRole.TAB, "Learn").click();
    teacher.control(AriaRole.LINK, "Back to class " + link.substring(link.length() - 6)).click();
    teacher.press("Wall");
    assertThat(teacher.button("Open the last board that Ben handed in, of 1")).isVisible();
  }

  private void aPupilGoesOnTheProjector() {
    assertThat(teacher.page().locator(".class-tiles h3")).hasText(new String[] {SLY, "Ben"});
    assertThat(teacher.page().locator(".class-tiles li").last()).containsText("6 alive");
    isSound(teacher);
    teacher.press("Put Ben on the projector");
    teacher.shows("population", "6");
    ben.advance(8);
    teacher.shows("generation", "8");
    assertThat(teacher.export("cells")).isEqualTo(ben.export("cells"));
    teacher.press("Stop");
    teacher.shows("population", "7");
  }

  private void theWorkIsCollectedAndDownloaded() throws IOException {
    teacher.press("Collect");
    assertThat(teacher.page().locator(".tab-pages")).containsText("Collected from 2 of 2.");
    Map<String, String> files = download();
    assertThat(files).containsEntry("boards/02-Ben-2.rle", ben.export("rle")).hasSize(4);
    assertThat(files.get("results.csv")).contains("\n'" + SLY + ",boards/01-b-Ana-b-1.rle,");
  }

  private void aLessonIsSentAndLed() throws IOException {
    teacher.press("Send a lesson", "What is Life?");
    ben.press("Skip");
    teacher.press("Wall");
    assertThat(teacher.page().locator(".class-tiles li").last()).containsText("Step 2 of");
    teacher.keys("Escape");
    ben.press("Step 5", "Check");
    // The wall has the board of a prediction, though nothing is marked.
    teacher.press("Wall");
    Locator tile = teacher.page().locator(".class-tiles li").last();
    assertThat(tile).containsText("Step 5 of");
    assertThat(tile.locator("[data-ink=O]")).isVisible();
    teacher.keys("Escape");

    toggle("Screens follow mine").click();
    teacher.press("Send a lesson", "What is Life?");
    teacher.page().locator(".lesson-steps .dot").nth(3).click();
    assertThat(ana.page().locator(".lesson-text h3")).containsText("Paso 4 de");
    toggle("Follow me").click();
    leaveLesson(teacher);
    // Nobody collected Ben's one answer before the teacher led.
    assertThat(download().get("results.csv"))
        .containsPattern("Ben-3.rle,[^,]+,What is Life\\?,0,10,1,");
    leaveLesson(ben);
    ben.press("My board");
    leaveLesson(ben);
    ben.shows("generation", "8");
  }

  private void theTeacherRemovesLocksAndEnds() {
    toggle("Lock: no new pupils").click();
    teacher.press("Wall", "Remove Ben", "Remove");
    assertThat(strip(ben)).containsText("You are no longer in this class.");
    ben.page().navigate(link);
    ben.field("Nickname").fill("Ben");
    ben.press("Join");
    assertThat(ben.page().locator("dialog[open]")).containsText("The class is locked.");

    teacher.keys("Escape");
    teacher.page().getByText("Another device, and ending the class").click();
    isSound(teacher);
    teacher.press("End the class", "End and erase");
    assertThat(ana.page().locator(".lesson-banner")).containsText("La clase ha terminado.");
    assertThat(ana.page().evaluate("JSON.stringify(localStorage)").toString())
        .doesNotContain("Ana", "class.");
  }

  private Map<String, String> download() throws IOException {
    var download = teacher.page().waitForDownload(() -> teacher.press("Download"));
    return ClassMember.unzipped(Files.readAllBytes(download.path()));
  }

  private void everyoneShows(String generation) {
    for (Tab pupil : List.of(ana, ben)) {
      pupil.shows("generation", generation);
      assertThat(pupil.export("rle")).isEqualTo(teacher.export("rle"));
    }
  }

  private Locator toggle(String name) {
    return teacher.control(AriaRole.CHECKBOX, name);
  }

  private static void leaveLesson(Tab tab) {
    tab.page().locator(".lesson-top > .icon-button").click();
  }

  private static Locator strip(Tab tab) {
    return tab.page().locator(".notice.class-strip");
  }

  private static void isSound(Tab tab) {
    assertThat(tab.accessibilityViolations()).isEmpty();
    assertThat(tab.layoutFaults()).isEmpty();
  }
}
