package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditingTest extends BrowserTest {
  private static final String FIELD = "x = 0, y = 0, rule = B3/S23:T40,30\n!";

  /** An L, which every turn and flip changes, from column 20, row 15. */
  private static final String ELL = "#CXRLE Pos=0,0\nx = 2, y = 3, rule = B3/S23:T40,30\no$o$2o!";

  private static final String GUN =
      """
      Try this one!
      x = 36, y = 9, rule = B3/S23
      24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$
      11bo3bo$12b2o!""";

  private static void drag(Tab tab, int column, int row, int toColumn, int toRow) {
    tab.pointAt(column, row, 40, 30);
    tab.page().mouse().down();
    tab.pointAt(toColumn, toRow, 40, 30);
    tab.page().mouse().up();
  }

  /** Where the cells are, and their runs. */
  private static String cells(Tab tab) {
    List<String> lines = tab.export("rle").lines().toList();
    return tab.status("bounds?.x")
        + ","
        + tab.status("bounds?.y")
        + " "
        + lines.get(lines.size() - 1);
  }

  private static void awaitGhost(Tab tab) {
    assertThat(tab.button("Place")).isVisible();
  }

  @Test
  void theMouseSelectsMovesTurnsAndFillsAndEachIsOneStep() {
    Tab tab = open(desktop().setColorScheme(ColorScheme.LIGHT), "").ready();
    tab.load(ELL);
    tab.press("Select");
    drag(tab, 20, 15, 22, 17);
    assertThat(tab.button("Cut")).isVisible();
    drag(tab, 21, 16, 11, 6);
    assertThat(cells(tab)).isEqualTo("-10,-10 o$o$2o!");
    tab.press("Rotate clockwise");
    assertThat(cells(tab)).isEqualTo("-10,-10 3o$o!");
    tab.press("Flip left to right", "Flip top to bottom");
    assertThat(cells(tab)).isEqualTo("-10,-9 2bo$3o!");
    tab.press("Invert selection");
    assertThat(cells(tab)).isEqualTo("-10,-10 3o$2o!");
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("Clear selection");
    tab.shows("population", "0");
    tab.keys("Control+z ".repeat(5) + "Control+z");
    assertThat(cells(tab)).isEqualTo("0,0 o$o$2o!");
    tab.press("Redo");
    assertThat(cells(tab)).isEqualTo("-10,-10 o$o$2o!");

    tab.press("Deselect", "Select all", "Randomise selection");
    assertThat(Integer.parseInt(tab.status("population"))).isBetween(250, 470);
  }

  @Test
  void aPartIsSteppedAndAGhostIsPhasedAndPastedAsXor() {
    Tab tab = openLife();
    tab.load("#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23:T40,30\n3o4b3o!");
    tab.press("Select", "More tools");
    drag(tab, 18, 12, 24, 18);
    assertThat(tab.page().locator(".coordinates span"))
        .hasText(new String[] {"7 × 7 from column 18, row 12", "Column 24, row 18"});
    tab.press("Step inside");
    assertThat(cells(tab)).isEqualTo("1,-1 o$o5b3o$o!");
    tab.keys(", k");
    assertThat(cells(tab)).isEqualTo("1,-1 o6bo$o6bo$o6bo!");
    assertThat(tab.page().locator(".edit-size")).hasText("1 × 3");
    tab.press("Lane");
    assertThat(tab.notices()).containsText("needs a spaceship");
    tab.press("Undo");
    assertThat(tab.page().locator(".edit-size")).hasText("7 × 7");

    tab.paste("x = 3, y = 1\n3o!");
    awaitGhost(tab);
    tab.keys(". . , o o");
    assertThat(tab.radio("XOR")).isChecked();
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.pointAt(21, 15, 40, 30);
    tab.keys("Enter");
    assertThat(cells(tab)).isEqualTo("8,-1 o$o$o!");

    tab.paste("x = 3, y = 3\nbo$2bo$3o!");
    awaitGhost(tab);
    tab.keys("a");
    assertThat(tab.page().getByText("Every 4 generations the spaceship moves by (1, 1)"))
        .isAttached();
  }

  @Test
  void linesAndRectanglesAreDrawnByMouseAndByKeyboard() {
    Tab tab = openLife();
    tab.load(FIELD);
    tab.press("Line");
    drag(tab, 5, 5, 8, 8);
    assertThat(cells(tab)).isEqualTo("-15,-10 o$bo$2bo$3bo!");
    tab.press("Undo");
    tab.board().focus();
    tab.keys("u Space ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown Space");
    assertThat(cells(tab)).isEqualTo("0,0 4o$o2bo$4o!");
  }

  @Test
  void theKeyboardCutsToTheClipboardAndLandsAGhostOnTheSameField() {
    Tab tab = openLife();
    tab.load(ELL);
    tab.board().focus();
    tab.keys("s Space ArrowRight ArrowRight ArrowDown ArrowDown Space");
    assertThat(tab.button("Cut")).isVisible();
    tab.keys("Shift+ArrowLeft Control+x");
    assertThat(tab.notices()).containsText("as RLE");
    assertThat(tab.clipboard()).contains("x = 2, y = 3, rule = B3/S23\no$o$2o!");
    tab.shows("population", "0");

    tab.keys("Control+v");
    awaitGhost(tab);
    tab.keys("x ArrowUp Enter");
    assertThat(cells(tab)).isEqualTo("2,0 bo$bo$2o!");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T40,30");
  }

  @Test
  void aClashOfRulesIsPointedOutAndAnEmptyBoardAdoptsTheRule() {
    Tab tab = openLife();
    tab.load(ELL);
    String highLife = "x = 3, y = 3, rule = B36/S23\no2$2bo!";
    tab.pointAt(21, 16, 40, 30);
    tab.paste(highLife);
    assertThat(tab.page().getByText("is for the rule B36/S23, but the board runs")).isVisible();
    assertThat(tab.accessibilityViolations()).isEmpty();
    tab.press("More tools");
    tab.radio("Replace").click();
    tab.keys("ArrowRight Enter");
    assertThat(cells(tab)).isEqualTo("0,0 2o$o$o2bo!");
    tab.shows("rule", "B3/S23");

    tab.paste(highLife);
    awaitGhost(tab);
    tab.keys("Control+z");
    assertThat(tab.button("Place")).isHidden();
    tab.shows("population", "5");
    tab.press("Clear");
    tab.paste(highLife);
    tab.shows("rule", "B36/S23");
    tab.press("Undo");
    assertThat(tab.status("rule")).isEqualTo("B3/S23:T40,30");
  }

  @Test
  void copyWorksWithoutTheClipboardApiAsOverPlainHttp() {
    Tab tab = openLife();
    tab.load(ELL);
    tab.page().evaluate("Object.defineProperty(navigator, 'clipboard', {configurable: true}) && 0");
    tab.press("Select", "Select all", "Copy");
    assertThat(tab.notices()).containsText("as RLE");
    tab.press("Paste");
    awaitGhost(tab);
    tab.page().evaluate("delete navigator.clipboard");
    assertThat(tab.clipboard()).contains("o$o$2o!");
  }

  @Test
  void aFingerSelectsCopiesAndPlacesAGhost() {
    Tab tab = open(phone(), "").ready();
    tab.load(ELL);
    tab.button("Select").tap();
    tab.swipe(tab.positionOf(20, 15, 40, 30), tab.positionOf(22, 17, 40, 30));
    tab.button("Copy").tap();
    assertThat(tab.notices()).containsText("as RLE");
    tab.button("Paste").tap();
    awaitGhost(tab);
    tab.swipe(tab.positionOf(22, 17, 40, 30), tab.positionOf(12, 17, 40, 30));
    for (String button : List.of("Nudge up", "Flip top to bottom", "Place")) {
      tab.button(button).tap();
    }
    assertThat(cells(tab)).isEqualTo("-9,0 2o7bo$o8bo$o8b2o!");
    tab.button("Undo").tap();
    tab.shows("population", "4");
  }

  @Test
  void onThePlaneAnEaterStopsAGunForABillionGenerations() {
    Tab tab = openLife();
    tab.paste(GUN);
    tab.press("Open it");
    tab.shows("population", "36");
    tab.board().focus();
    tab.paste("x = 4, y = 4\n2o$obo$2bo$2b2o!");
    awaitGhost(tab);
    tab.keys("Shift+ArrowRight Shift+ArrowDown Enter");
    tab.shows("population", "43");
    String aimed = tab.export("rle");
    tab.keys("Space");
    tab.shows("population", "44");
    tab.keys("Control+z");
    assertThat(tab.export("rle")).isEqualTo(aimed);

    tab.advance(1_000_000_000);
    tab.keys("Control+a");
    assertThat(tab.button("Cut")).isVisible();
    tab.keys("Control+c");
    assertThat(tab.notices()).containsText("as RLE");
    String late = tab.clipboard();
    tab.load(aimed);
    tab.advance(300 + 1_000_000_000 % 30);
    assertThat(Integer.parseInt(tab.status("population"))).isLessThan(100);
    assertThat(cells(tab)).endsWith(late.lines().reduce("", (earlier, last) -> last));
  }
}
