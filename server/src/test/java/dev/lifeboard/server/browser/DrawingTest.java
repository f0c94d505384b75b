package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.MouseButton;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DrawingTest extends BrowserTest {
  private static final String EMPTY_FIELD = "x = 0, y = 0, rule = B3/S23:T40,30\n!";

  private static void drag(Tab tab, int from, int to, MouseButton button) {
    tab.pointAt(from, 15, 40, 30);
    tab.page().mouse().down(new Mouse.DownOptions().setButton(button));
    tab.pointAt(to, 15, 40, 30);
    tab.page().mouse().up(new Mouse.UpOptions().setButton(button));
  }

  @Test
  void aFastStrokeHasNoGapsAndEachWayOfErasingErases() {
    Tab tab = openLife();
    tab.load(EMPTY_FIELD);
    drag(tab, 5, 34, MouseButton.LEFT);
    tab.shows("population", "30");
    assertThat(tab.status("bounds.x") + "," + tab.status("bounds.y")).isEqualTo("-15,0");

    drag(tab, 5, 9, MouseButton.RIGHT);
    tab.page().keyboard().down("Shift");
    drag(tab, 10, 14, MouseButton.LEFT);
    tab.page().keyboard().up("Shift");
    tab.press("Eraser");
    drag(tab, 15, 19, MouseButton.LEFT);
    tab.shows("population", "15");
    tab.shows("generation", "0");

    String drawn = tab.export("rle");
    tab.press("Step", "Step", "Reset");
    assertThat(tab.export("rle")).isEqualTo(drawn);
  }

  @Test
  void playbackHoldsDuringAStrokeAndEscapeCancelsIt() {
    Tab tab = openLife();
    tab.load("x = 0, y = 0, rule = B/S012345678:T40,30\n!");
    tab.field("Generations a second").fill("2^16");
    tab.press("Play");
    tab.pointAt(5, 15, 40, 30);
    tab.page().mouse().down();
    String held = tab.status("generation");
    tab.page().mouse().move(700, 500, new Mouse.MoveOptions().setSteps(10));
    assertThat(tab.status("generation")).isEqualTo(held);
    tab.page().keyboard().press("Escape");
    tab.page().mouse().up();
    assertThat(tab.readout("generation"))
        .not()
        .hasText(String.format(Locale.UK, "%,d", Long.valueOf(held)));
    assertThat(tab.status("population")).isEqualTo("0");
  }

  @Test
  void cellsCanBeSetByKeyboardAndByCoordinates() {
    Tab tab = openLife();
    tab.load(EMPTY_FIELD);
    tab.board().focus();
    for (String key :
        "Space ArrowRight Space ArrowRight Space ArrowDown Space Delete n".split(" ", -1)) {
      tab.page().keyboard().press(key);
    }
    tab.shows("turnover", "2 / 2");

    tab.unfold("More options", "Set a cell by coordinates");
    tab.press("Set alive");
    tab.shows("turnover", "–");
    assertThat(tab.status("bounds.x") + "," + tab.status("bounds.y")).isEqualTo("-20,-15");
    tab.field("Column").fill("40");
    tab.press("Set alive");
    assertThat(tab.page().getByText("from 0 to 39")).isVisible();
  }

  @Test
  void theWheelScrollsControlZoomsAndFitComesBack() {
    Tab tab = openLife();
    tab.load(EMPTY_FIELD);
    tab.pointAt(20, 15, 40, 30);
    tab.page().mouse().wheel(0, 100);
    drag(tab, 20, 20, MouseButton.LEFT);
    assertThat(tab.status("bounds.y")).isEqualTo("4");

    tab.press("Clear", "Fit");
    tab.pointAt(20, 15, 40, 30);
    tab.page().keyboard().down("Control");
    tab.page().mouse().wheel(0, -100);
    tab.page().keyboard().up("Control");
    drag(tab, 20, 35, MouseButton.LEFT);
    tab.shows("population", "11");
  }

  @Test
  void aFingerDrawsUnlessTheHandIsChosenAndTwoFingersZoom() {
    Tab tab = open(phone(), "").ready();
    tab.load(EMPTY_FIELD);
    CDPSession screen = tab.page().context().newCDPSession(tab.page());
    double[] from = tab.positionOf(10, 15, 40, 30);
    double[] to = tab.positionOf(30, 15, 40, 30);
    tab.swipe(from, to);
    tab.shows("population", "21");
    tab.load(EMPTY_FIELD);
    tab.press("Hand");
    tab.swipe(from, to);
    assertThat(tab.status("population")).isEqualTo("0");
    tab.press("Fit", "Pencil");
    tab.swipe(from, to);
    tab.shows("population", "21");

    tab.load(EMPTY_FIELD);
    double y = from[1];
    Tab.touch(screen, "Start", 170, y, 220, y);
    Tab.touch(screen, "Move", 95, y, 295, y);
    Tab.touch(screen, "End");
    assertThat(tab.status("population")).isEqualTo("0");
    tab.swipe(from, to);
    tab.shows("population", "6");
  }
}
