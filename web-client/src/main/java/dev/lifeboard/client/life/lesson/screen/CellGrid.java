package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.life.lesson.parts.BoardPicture;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.pattern.Box;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Shows a small area as a grid of buttons, each of which says where it is and what it holds. It is
 * one stop for the Tab key, and the arrow keys move within it.
 */
final class CellGrid {
  private final StepPlayer player;
  private final View view = View.of("div.cell-grid").attr("role", "grid");
  private final List<View> cells = new ArrayList<>();
  private Box area = Box.of(0, 0, 1, 1);
  private int columns = 1;
  private int current;

  CellGrid(StepPlayer player) {
    this.player = player;
    view.attr("aria-label", () -> Texts.of("lesson.grid", area.height(), area.width()))
        .state("data-predicting", () -> player.work().is(Goal.Kind.PREDICT))
        .state("data-pressable", () -> player.step().hasCellsToPress())
        .on("keydown", event -> move((KeyboardEvent) event));
  }

  View view() {
    return view;
  }

  void show(Box shown) {
    area = shown;
    columns = area.width().intValue();
    cells.clear();
    view.clear();
    for (int row = 0; row < area.height().intValue(); row++) {
      View line = View.of("div").attr("role", "row");
      for (int column = 0; column < columns; column++) {
        line.add(cell(area.x().intValue() + column, area.y().intValue() + row));
      }
      view.add(line);
    }
    Box zone = player.step().zone();
    current =
        zone.y().subtract(area.y()).intValue() * columns + zone.x().subtract(area.x()).intValue();
  }

  private View cell(int x, int y) {
    int index = cells.size();
    Step step = player.step();
    Box place = Box.of(x, y, 1, 1);
    boolean fixed = player.work().takesCells() && !step.zone().contains(place);
    boolean target =
        step.goal().kind().uses(Goal.Field.TARGET) && step.goal().target().contains(place);
    View cell =
        Controls.plainButton("cell", () -> player.press(x, y))
            .attr("role", "gridcell")
            .attr("data-area", target ? "target" : fixed ? "fixed" : "zone")
            .attr("tabindex", () -> index == current ? "0" : "-1")
            .attr("aria-label", () -> describe(x, y, target ? "target" : fixed ? "fixed" : ""))
            .state("data-alive", () -> player.stateAt(x, y) != 0)
            .state("data-marked", () -> player.work().marks().stateAt(x, y) != 0)
            .state("data-wrong", () -> player.isWrong(x, y))
            .attr("data-why", () -> player.partInWhy(x, y))
            .style(
                "--cell",
                () ->
                    BoardPicture.colourOf(player.board().rule(), Math.max(1, player.stateAt(x, y))))
            .text(() -> writtenOn(x, y))
            .on("focus", event -> current = index);
    cells.add(cell);
    return cell;
  }

  /** Zeros all over the empty cells would hide the counts that matter. */
  private String writtenOn(int x, int y) {
    String count = player.countAt(x, y);
    return count.equals("0") && player.stateAt(x, y) == 0 ? "" : count;
  }

  private String describe(int x, int y, String part) {
    List<String> words = new ArrayList<>(List.of(Texts.of(player.describeState(x, y))));
    if (player.work().marks().stateAt(x, y) != 0) {
      words.add(Texts.of("lesson.cell.marked"));
    }
    if (player.isWrong(x, y)) {
      words.add(Texts.of("lesson.cell.wrong"));
    }
    String count = player.countAt(x, y);
    if (!count.isEmpty()) {
      words.add(Texts.of(count.equals("1") ? "why.neighbours.one" : "why.neighbours", count));
    }
    if (!part.isEmpty()) {
      words.add(Texts.of("lesson.cell." + part));
    }
    return Texts.of("lesson.cell", Places.cell(area, x, y), String.join(", ", words));
  }

  private void move(KeyboardEvent event) {
    int column = current % columns;
    int next =
        switch (event.getKey()) {
          case "ArrowLeft" -> column == 0 ? current : current - 1;
          case "ArrowRight" -> column == columns - 1 ? current : current + 1;
          case "ArrowUp" -> current < columns ? current : current - columns;
          case "ArrowDown" -> current + columns >= cells.size() ? current : current + columns;
          case "Home" -> event.isCtrlKey() ? 0 : current - column;
          case "End" -> event.isCtrlKey() ? cells.size() - 1 : current - column + columns - 1;
          default -> -1;
        };
    if (next >= 0 && !event.isAltKey()) {
      event.preventDefault();
      cells.get(next).element().focus();
    }
  }
}
