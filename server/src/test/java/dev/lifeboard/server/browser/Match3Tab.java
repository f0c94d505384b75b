package dev.lifeboard.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import java.util.List;
import java.util.Locale;

/** A match-three page, played by hand and read as a screen reader would read it. */
record Match3Tab(Tab tab) {
  private static final List<String> SHAPES =
      List.of("circle", "diamond", "star", "square", "hexagon", "triangle", "drop");

  Page page() {
    return tab.page();
  }

  Locator cell(Position at) {
    return page().locator("[role=row]:nth-child(" + (at.row() + 1) + ") > *").nth(at.column());
  }

  Locator marked(String mark) {
    return page().locator("[data-mark=" + mark + "]");
  }

  void click(Move move) {
    for (Position at : List.of(move.from(), move.to())) {
      double[] middle = middleOf(at);
      page().mouse().click(middle[0], middle[1]);
    }
  }

  void drag(Move move) {
    double[] from = middleOf(move.from());
    double[] to = middleOf(move.to());
    page().mouse().move(from[0], from[1]);
    page().mouse().down();
    page().mouse().move(to[0], to[1]);
    page().mouse().up();
  }

  /** Chooses the first tile, then steps to the second, which is to the right or below. */
  void type(Move move) {
    cell(move.from()).press("Space");
    page().keyboard().press(move.from().row() == move.to().row() ? "ArrowRight" : "ArrowDown");
    page().keyboard().press("Enter");
  }

  /** Clicks through many moves from inside the page, which is far quicker than the mouse. */
  void rush(List<Move> moves) {
    page()
        .evaluate(
            """
            cells => cells.forEach(([row, column]) =>
              document.querySelector('[role=grid]').children[row].children[column].click())
            """,
            moves.stream()
                .flatMap(move -> List.of(move.from(), move.to()).stream())
                .map(at -> List.of(at.row(), at.column()))
                .toList());
  }

  double[] middleOf(Position at) {
    BoundingBox box = cell(at).boundingBox();
    return new double[] {box.x + box.width / 2, box.y + box.height / 2};
  }

  void awaitRest() {
    assertThat(page().locator("[role=grid]")).hasAttribute("aria-busy", "false");
  }

  /** Waits for the page to show the score and the grid that the JVM has. */
  void shows(Game game) {
    tab.shows("score", grouped(game.score()));
    // Another game may have had the same score.
    page()
        .waitForCondition(
            () -> {
              awaitRest();
              return grid().equals(game.grid());
            });
  }

  Grid grid() {
    String rows =
        (String)
            page()
                .evaluate(
                    """
                    shapes => [...document.querySelectorAll('[role=row]')].map(row =>
                      [...row.children].map(cell =>
                        shapes.findIndex(shape => cell.ariaLabel.includes(shape))).join('')).join()
                    """,
                    SHAPES);
    return Grid.of(rows.split(",", -1));
  }

  static String grouped(long number) {
    return String.format(Locale.UK, "%,d", number);
  }
}
