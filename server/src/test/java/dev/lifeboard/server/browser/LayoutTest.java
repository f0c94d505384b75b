package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Crowds each mode's page, in Spanish as its words are the longer, on screens of every shape. */
class LayoutTest extends BrowserTest {
  /** A desktop, a tablet, a phone both ways up, a small one, and the first and third at 200%. */
  private static final int[][] SCREENS = {
    {1440, 900}, {820, 1180}, {390, 844}, {844, 390}, {320, 568}, {720, 450}, {195, 422}
  };

  private static final String LONG_RULE = "B2ce3aikn4cq5y/S1c23-a4it";

  @Test
  void theCheckFindsEachKindOfFault() {
    Tab tab = openLife();
    tab.page()
        .evaluate(
            """
        document.querySelector('.zoom').style.gridArea = '1 / 3';
        document.querySelector('.tab').style.cssText = 'flex: none; min-width: 0; width: 20px; padding: 0';
        document.querySelector('.header > .primary').style.translate = '50px'""");
    assertThat(tab.layoutFaults().toString())
        .contains("overlap: readouts", "cut off: tab", "off the screen: primary");
  }

  @Test
  void lifeHasRoomForLongFiguresNoticesAndAStrip() {
    Tab tab = inSpanish("").ready();
    tab.load("x = 2, y = 2, rule = " + LONG_RULE + ":T160,110\n2o$2o!");
    toggleSheet(tab);
    tab.press("Cañón Gosper");
    assertThat(tab.notices()).containsText(LONG_RULE);
    assertThat(overlap(tab.notices(), tab.board())).isFalse();
    assertThat(tab.readout("rule").boundingBox().y)
        .isEqualTo(tab.readout("population").boundingBox().y);
    fitsEveryScreen(tab);
    toggleSheet(tab);
    fitsEveryScreen(tab);

    tab.load("x = 2, y = 2\n2o$2o!");
    tab.advance("1e9");
    tab.keys("Control+A");
    assertThat(tab.button("Cortar")).isVisible();
    fitsEveryScreen(tab);
    tab.keys("?");
    fitsEveryScreen(tab);
  }

  @Test
  void noControlHidesACornerOfASmallField() {
    for (var screen : List.of(desktop(), phone())) {
      Tab tab = open(screen, "").ready();
      tab.load("x = 1, y = 1, rule = B3/S23:T16,12\no!");
      toggleSheet(tab);
      tab.press("Clear", "Pencil");
      for (int corner = 0; corner < 4; corner++) {
        tab.pointAt(corner % 2 * 15, corner / 2 * 11, 16, 12);
        tab.page().mouse().down();
        tab.page().mouse().up();
      }
      tab.shows("population", "4");
      assertThat(tab.status("bounds.width * s.bounds.height")).isEqualTo("192");
    }
  }

  @Test
  void battleKeepsItsControlsOffTheBoard() {
    Tab tab = inSpanish("battle");
    new BattleTab(tab).paste("R....B\n......\n......");
    tab.shows("blue", "1");
    tab.keys("n");
    assertThat(tab.button("Repetir")).isVisible();
    fitsEveryScreen(tab);
    for (int[] screen : SCREENS) {
      resize(tab, screen);
      for (String strip : List.of(".tools", ".zoom", ".readouts")) {
        assertThat(overlap(tab.page().locator(strip), tab.board()))
            .as("%s at %d", strip, screen[0])
            .isFalse();
      }
    }
  }

  @Test
  void onASmallScreenNothingLiesOverTheField() {
    Tab tab = inSpanish("#v1.cut").ready();
    tab.keys("Control+A");
    assertThat(tab.button("Cortar")).isVisible();
    for (int sheet = 0; sheet < 2; sheet++) {
      for (int[] screen :
          new int[][] {{390, 844}, {375, 553}, {320, 568}, {844, 390}, {844, 340}}) {
        resize(tab, screen);
        assertThat(tab.board())
            .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        assertThat(tab.page().locator(".floating:visible, .notice:visible").all())
            .as("at %d x %d", screen[0], screen[1])
            .isNotEmpty()
            .noneMatch(strip -> overlap(strip, tab.board()));
      }
      resize(tab, new int[] {390, 844});
      toggleSheet(tab);
    }
  }

  @Test
  void matchThreeFits() {
    Tab tab = inSpanish("match3");
    tab.press("Pista");
    toggleSheet(tab);
    fitsEveryScreen(tab);
  }

  private Tab inSpanish(String address) {
    // A mobile viewport would zoom out to hold whatever overflows.
    return open(phone().setIsMobile(false).setDeviceScaleFactor(1).setLocale("es"), address);
  }

  private static void toggleSheet(Tab tab) {
    tab.page().getByRole(AriaRole.TAB).first().click();
  }

  private static void fitsEveryScreen(Tab tab) {
    for (int[] screen : SCREENS) {
      resize(tab, screen);
      assertThat(tab.layoutFaults()).as("at %d x %d", screen[0], screen[1]).isEmpty();
    }
    resize(tab, new int[] {390, 844});
  }

  private static void resize(Tab tab, int[] screen) {
    tab.page().setViewportSize(screen[0], screen[1]);
    tab.page().evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
  }

  private static boolean overlap(Locator one, Locator other) {
    BoundingBox a = one.boundingBox();
    BoundingBox b = other.boundingBox();
    return Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1
        && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
  }
}
