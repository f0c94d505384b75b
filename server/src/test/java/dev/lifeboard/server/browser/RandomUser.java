package dev.lifeboard.server.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Works whatever controls a page shows, at random. It knows none by name, so it misses none. Mostly
 * it prefers those that it has worked least, which leads it into whatever has just opened.
 */
final class RandomUser {
  private static final int CONTROLS_A_TURN = 8;
  private static final int TURNS_A_SEARCH = 8;

  private static final List<String> TYPED =
      List.of(
          "",
          "0",
          "1",
          "2",
          "3",
          "7",
          "12",
          "33",
          "64",
          "100",
          "129",
          "-5",
          "2.5",
          "1e3",
          "99999",
          "glider",
          "<b>&\"",
          "B3/S23",
          "B36/S23",
          "B0/S8",
          "B2-a/S12",
          "345/2/4",
          "B9",
          "LifeHistory",
          "WireWorld",
          "Bosco",
          "B2o/S2m34H",
          "R2,C2,S3-5,B4-5,NL",
          "B3/S23Super",
          "10..30",
          "1 2 3 1\n2 1 1 1\n3 2 4 2\n1 3 2 4",
          "B3/S23:T0,30",
          "B3/S23:K20*,30");

  private static final List<String> KEYS =
      List.of(
          "ArrowLeft",
          "ArrowRight",
          "ArrowUp",
          "ArrowDown",
          "Space",
          "Enter",
          "Delete",
          "Escape",
          "Escape",
          "Control+z",
          "Control+y",
          "Control+a",
          "Control+c",
          "Control+x",
          "+",
          "-",
          "f",
          "x",
          "v",
          "n",
          "w",
          "<",
          ">");

  /** From inside the page, as the mouse would take minutes over so many. Links would leave it. */
  private static final String WORK_CONTROLS =
      """
      async picks => {
        const worked = [];
        const uses = (window.walkUses ??= new Map());
        const nameOf = each => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent;
        // Alike controls, such as the cells of a grid, count as one.
        const kindOf = each => nameOf(each).replace(/\\d+/g, '');
        const used = each => uses.get(kindOf(each)) ?? 0;
        for (const [which, how, text, curious] of picks) {
          const scope = [...document.querySelectorAll('dialog:modal')].pop() ?? document;
          const all = [...scope.querySelectorAll('button, input, select, textarea, summary')]
            .filter(each => each.checkVisibility() && !each.disabled && each.type !== 'file')
            .filter(each => !each.closest('[inert]'));
          const least = Math.min(...all.map(used));
          const choices = all.filter(each => !curious || used(each) === least);
          const control = choices[Math.floor(which * choices.length)];
          uses.set(kindOf(control), used(control) + 1);
          const tell = type => control.dispatchEvent(new Event(type, {bubbles: true}));
          worked.push(nameOf(control));
          control.focus();
          if (control.matches('button, summary, [type=checkbox], [type=radio]') || control.readOnly) {
            control.click();
          } else {
            if (control.options) control.selectedIndex = Math.floor(how * control.length);
            else if (control.type === 'range') control.value = +control.min + how * (control.max - control.min);
            else control.value = text;
            tell('input');
            tell('change');
          }
          await new Promise(resume => how < 0.3 ? requestAnimationFrame(resume) : setTimeout(resume));
        }
        return worked;
      }""";

  private final Page page;
  private final Random random;
  private final List<String> trail = new ArrayList<>();

  RandomUser(Page page, long seed) {
    this.page = page;
    this.random = new Random(seed);
    // Enter on a link in a dialog would leave the page.
    page.evaluate(
        "addEventListener('click', event => event.target.closest('a:not([download])') && event.preventDefault())");
    page.onFileChooser(chooser -> trail.add("file chooser"));
  }

  /** What it has done, in order. */
  List<String> trail() {
    return trail;
  }

  void wander(int actions) {
    while (trail.size() < actions) {
      if (random.nextInt(TURNS_A_SEARCH) > 0 || !searchCommands()) {
        workControls();
      }
      page.evaluate("document.querySelector('.stage [tabindex=\"0\"]')?.focus()");
      press(pick(KEYS));
      if (random.nextInt(3) == 0) {
        drag();
      }
    }
  }

  private void workControls() {
    List<List<Object>> picks = new ArrayList<>();
    while (picks.size() < CONTROLS_A_TURN) {
      picks.add(
          List.of(random.nextDouble(), random.nextDouble(), pick(TYPED), random.nextInt(4) > 0));
    }
    for (Object name : (List<?>) page.evaluate(WORK_CONTROLS, picks)) {
      trail.add(String.valueOf(name));
    }
  }

  /**
   * Types part of a name that the command search lists, and runs a match. False if it lists none.
   */
  private boolean searchCommands() {
    press("Control+k");
    if (page.locator("dialog.find[open]").count() == 0) {
      return false;
    }
    page.locator(".find [aria-busy=false]").waitFor();
    List<String> names = page.locator(".find [role=option] span").allTextContents();
    // It may still be open from the last turn, with letters that match nothing.
    if (names.isEmpty()) {
      return false;
    }
    String name = pick(names);
    int from = random.nextInt(Math.max(1, name.length() - 2));
    for (char letter : name.substring(from, Math.min(name.length(), from + 4)).toCharArray()) {
      trail.add("letter");
      page.keyboard().type(String.valueOf(letter));
    }
    for (int down = random.nextInt(4); down > 0; down--) {
      press("ArrowDown");
    }
    press("Enter");
    return true;
  }

  private void press(String key) {
    trail.add(key);
    page.keyboard().press(key);
  }

  private void drag() {
    trail.add("drag");
    BoundingBox stage = page.locator(".stage").boundingBox();
    double x = stage.x + stage.width * random.nextDouble(0.2, 0.8);
    double y = stage.y + stage.height * random.nextDouble(0.2, 0.8);
    page.mouse().move(x, y);
    page.mouse().down();
    page.mouse().move(x + random.nextInt(-90, 90), y + random.nextInt(-90, 90));
    page.mouse().up();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
