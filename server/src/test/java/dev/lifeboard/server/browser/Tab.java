package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** One open page, with its controls found as people find them: by role and by name. */
public record Tab(Page page) {
  /** Waits until the Life mode has opened its board. */
  public Tab ready() {
    page.locator(".timeline")
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
    page.evaluate("lifeboard.status().then(() => true)");
    return this;
  }

  public Locator control(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  public Locator button(String name) {
    return control(AriaRole.BUTTON, name);
  }

  public Locator field(String name) {
    return control(AriaRole.TEXTBOX, name);
  }

  public Locator slider(String name) {
    return control(AriaRole.SLIDER, name);
  }

  public Locator radio(String name) {
    return control(AriaRole.RADIO, name);
  }

  public Locator board() {
    return page.locator("canvas.board");
  }

  /** The figure whose message key ends in this name, such as "generation". */
  public Locator readout(String name) {
    return page.locator("[data-readout=" + name + "] dd");
  }

  public Locator notices() {
    return page.locator(".notices");
  }

  public void press(String... buttons) {
    for (String name : buttons) {
      button(name).click();
    }
  }

  /** Presses the labels of these folds, one after another. */
  public void unfold(String... labels) {
    for (String label : labels) {
      page.locator("summary")
          .getByText(label, new Locator.GetByTextOptions().setExact(true))
          .click();
    }
  }

  /** Waits until a readout shows this text. */
  public void shows(String readout, String text) {
    assertThat(readout(readout)).hasText(text);
  }

  public void load(String pattern) {
    page.evaluate("text => lifeboard.load(text).then(() => true)", pattern);
  }

  public void advance(Object generations) {
    page.evaluate("n => lifeboard.advance(n).then(() => true)", generations.toString());
  }

  public String export(String format) {
    return (String) page.evaluate("format => lifeboard.export(format)", format);
  }

  /** A part of the scripts' status as text, such as "population" or "bounds.x". */
  public String status(String path) {
    return (String) page.evaluate("lifeboard.status().then(s => String(s." + path + "))");
  }

  /** Moves the mouse over a cell, counted from the top left of a fitted field of this size. */
  public void pointAt(int column, int row, int width, int height) {
    double[] at = positionOf(column, row, width, height);
    page.mouse().move(at[0], at[1]);
  }

  /** Where the middle of that cell is on the page. */
  public double[] positionOf(int column, int row, int width, int height) {
    BoundingBox area = board().boundingBox();
    double ratio = ((Number) page.evaluate("devicePixelRatio")).doubleValue();
    double fitted = Math.min(64, Math.min(area.width / width, area.height / height));
    if (width * height <= 1024 && page.locator(".timeline").count() > 0) {
      // Life fits a small field clear of its floating controls.
      double edges = page.viewportSize().width > 760 ? 144 : 0;
      fitted = Math.min(64, Math.min((area.width - edges) / width, (area.height - edges) / height));
    }
    double cell = Math.floor(fitted * ratio) / ratio;
    return new double[] {
      area.x + area.width / 2 + (column + 0.5 - width / 2.0) * cell,
      area.y + area.height / 2 + (row + 0.5 - height / 2.0) * cell
    };
  }

  /** Presses keys one after another; their names are separated by spaces. */
  public void keys(String names) {
    for (String key : names.split(" ", -1)) {
      page.keyboard().press(key);
    }
  }

  /** Sends a real touch, with x and y for each finger: "Start", "Move" or "End". */
  public static void touch(CDPSession screen, String type, double... at) {
    List<String> fingers = new ArrayList<>();
    for (int finger = 0; finger < at.length / 2; finger++) {
      fingers.add("{id: %d, x: %s, y: %s}".formatted(finger, at[2 * finger], at[2 * finger + 1]));
    }
    screen.send(
        "Input.dispatchTouchEvent",
        JsonParser.parseString("{type: touch" + type + ", touchPoints: " + fingers + "}")
            .getAsJsonObject());
  }

  /** Drags one finger from one place on the page to another. */
  public void swipe(double[] from, double[] to) {
    CDPSession screen = page.context().newCDPSession(page);
    touch(screen, "Start", from);
    touch(screen, "Move", to);
    // A finger that lifts while moving is a fling, and Chromium takes the next tap to stop that.
    page.waitForTimeout(150);
    touch(screen, "End");
  }

  /** Pastes text with the keyboard, by way of the system's clipboard. */
  public void paste(String text) {

    page.evaluate("text => navigator.clipboard.writeText(text)", text);
    keys("ControlOrMeta+V");
  }

  public String clipboard() {

    return (String) page.evaluate("navigator.clipboard.readText()");
  }

  /** Presses Share, and gives the stored link; the dialog stays open. */
  public String share() {
    press("Share");
    assertThat(field("Link")).isVisible();
    return field("Link").inputValue();
  }

  /** Waits until some autosave's content, called "saved" in this JavaScript test, passes it. */
  public void awaitSaved(String test) {
    page.evaluate(
        """
        async () => {
          const result = request => new Promise(done => request.onsuccess = () => done(request.result));
          const database = await result(indexedDB.open('lifeboard'));
          const all = () => result(database.transaction('autosaves').objectStore('autosaves').getAll());
          for (const end = Date.now() + 20000; Date.now() < end; ) {
            if ((await all()).some(({slot, content: saved}, _, records) => slot === 'work' && (TEST))) return database.close();
            await new Promise(resume => setTimeout(resume, 25));
          }
          throw new Error('never saved');
        }"""
            .replace("TEST", test));
  }

  /** Waits until no autosave has been written for half a second. */
  public void awaitSavesToStop() {
    awaitSaved("records.every(record => record.savedAt < Date.now() - 500)");
  }

  /** The controls that are visible but smaller than a fingertip. */
  public List<?> smallTargets() {
    return (List<?>)
        page.evaluate(
            """
      [...document.querySelectorAll('button, input, select, summary, nav a')]
        .filter(control => control.checkVisibility())
        .filter(control => {
          const box = (control.closest('label') ?? control).getBoundingClientRect();
          return box.width < 43.5 || box.height < 43.5;
        }).map(control => control.outerHTML)
      """);
  }

  /** Whatever is cut off, off the screen or lying over something else, as the page is now. */
  public List<?> layoutFaults() {
    return (List<?>) page.evaluate(script("/browser/layout-faults.js"));
  }

  /** What axe finds wrong with the page as it is now. */
  public List<?> accessibilityViolations() {
    // AxeBuilder would load axe again for each check, and once more in a page of its own.
    if (page.evaluate("'axe' in self").equals(false)) {
      page.evaluate(script("/axe.min.js"));
    }
    return (List<?>)
        page.evaluate(
            """
            axe.run({resultTypes: ['violations']}).then(({violations}) =>
              violations.map(rule => rule.id + ': ' + rule.nodes[0].html))""");
  }

  static String script(String resource) {
    try (InputStream script = Tab.class.getResourceAsStream(resource)) {
      return new String(script.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
