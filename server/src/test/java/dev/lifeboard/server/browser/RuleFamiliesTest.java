package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.SelectOption;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** States, shapes of cell and the further families of rule, as the page offers them. */
class RuleFamiliesTest extends BrowserTest {
  private static final String STATES = "lifeboard.status().then(s => JSON.stringify(s.states))";

  private static void awaitStates(Tab tab, String json) {
    tab.page().waitForCondition(() -> json.equals(tab.page().evaluate(STATES)));
  }

  /** Waits for the colour, as "red,green,blue", this far from the middle of the board. */
  private static void awaitColour(Tab tab, int dx, int dy, String colour) {
    String pixel =
        "(board, [x, y]) => board.getContext('2d').getImageData(board.width / 2 + x, board.height / 2 + y, 1, 1).data.slice(0, 3).join()";
    tab.page().waitForCondition(() -> colour.equals(tab.board().evaluate(pixel, List.of(dx, dy))));
  }

  @Test
  void historyIsSwitchedOnDrawnInAndSwitchedOff() {
    Tab tab = openLife();
    tab.load("x = 3, y = 1, rule = B3/S23:T9,9\n3o!");
    assertThat(tab.page().evaluate(STATES)).isNull();
    tab.unfold("More kinds of rule");
    Locator history = tab.control(AriaRole.CHECKBOX, "History");
    history.click();
    tab.shows("rule", "B3/S23History");
    tab.advance(1);
    awaitStates(tab, "{\"1\":3,\"2\":2}");

    Locator picker = tab.control(AriaRole.COMBOBOX, "State to draw");
    tab.press("Eraser");
    picker.selectOption(new SelectOption().setIndex(2));
    assertThat(tab.button("Pencil")).hasAttribute("aria-pressed", "true");
    tab.board().focus();
    tab.keys("] ArrowRight ArrowRight ArrowRight Space");
    awaitStates(tab, "{\"1\":3,\"2\":2,\"4\":1}");
    awaitColour(tab, 3 * 64, 0, "255,0,0");
    assertThat(tab.page().locator(".swatches input").nth(3)).isChecked();
    assertThat(tab.accessibilityViolations()).isEmpty();

    history.click();
    assertThat(picker).isHidden();
    assertThat(tab.export("rle")).contains("o$o$o!");
    tab.press("Undo");
    awaitStates(tab, "{\"1\":3,\"2\":2,\"4\":1}");

    // A table comes with the cells, so its rule can be taken although no name would find it.
    tab.paste(
        "x = 1, y = 1, rule = Own\nB!\n@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n2,0,0,0,0,1");
    tab.press("Use its rule");
    tab.shows("rule", "Own");
  }

  @Test
  void hexagonsAreDrawnPickedExplainedAndEmbedded() {
    Tab tab = openLife();
    tab.load("x = 1, y = 1, rule = /2/3H:P5,5\nA!");
    // The cells are 64 pixels wide. This is in the hexagon's tip, which no sheared square has.
    awaitColour(tab, 0, -33, "94,234,212");
    BoundingBox area = tab.board().boundingBox();
    double x = area.x + area.width / 2;
    double y = area.y + area.height / 2;
    tab.page().mouse().click(x - 32, y - 55);
    awaitStates(tab, "{\"1\":2}");
    assertThat(tab.status("bounds.x") + tab.status("bounds.y")).isEqualTo("-1-1");

    tab.keys("w");
    tab.page().mouse().move(x + 32, y - 55);
    assertThat(tab.page().locator(".why")).containsText("Dead, with 2 live neighbours");

    Tab embed = open(desktop(), tab.share().replace("/b/", "/embed/"));
    awaitColour(embed, 0, -33, "94,234,212");
  }

  @Test
  void everyFamilyOpensOnAPhoneWithSomethingToWatch() {
    Tab tab = open(phone(), "").ready();
    Map<String, String> rules = new LinkedHashMap<>();
    rules.put("LifeHistory", "History");
    rules.put("Langton’s ant", "Langtons-Ant");
    rules.put("Turmite LLRR", "LLRR");
    rules.put("Langton’s loops", "Langtons-Loops");
    rules.put("Bosco’s rule", "R5,");
    rules.put("Hexagonal Life", "H");
    rules.put("Triangular Life", "NL");
    rules.put("WireWorld", "WireWorld");
    tab.control(AriaRole.TAB, "Setup").click();
    tab.page().getByText("More kinds of rule").click();
    rules.forEach(
        (name, rule) -> {
          tab.press(name);
          assertThat(tab.readout("rule")).containsText(rule);
          assertThat(tab.button(name)).isHidden();
          String start = tab.export("rle");
          tab.advance(101);
          assertThat(tab.status("population")).as(name).isNotEqualTo("0");
          assertThat(cellsOf(tab.export("rle"))).as(name).isNotEqualTo(cellsOf(start));
          tab.control(AriaRole.TAB, "Setup").click();
        });
    tab.control(AriaRole.TAB, "Setup").click();

    assertThat(tab.page().locator(".states select")).containsText("head");
    assertThat(tab.smallTargets()).isEmpty();
    assertThat(tab.layoutFaults()).isEmpty();
  }

  private static Pattern cellsOf(String rle) {
    return PatternReader.read(rle).board().cells();
  }
}
