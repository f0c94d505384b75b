package dev.lifeboard.client.life.lesson.parts;

import dev.lifeboard.client.canvas.Colours;
import dev.lifeboard.client.ui.Theme;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Draws the whole view of a step's board, with its zone and its target outlined. */
public final class BoardPicture {
  /** Up to this many cells a side they stand apart, on a grid. */
  private static final int ROOMY = 100;

  private final View cells = View.svg("g");
  private final View view;

  /** The zone is outlined only while it is something to press. */
  public BoardPicture(Supplier<Step> step, Supplier<Board> board) {
    view =
        View.svg(
                "svg",
                View.svg("path").attr("class", "lines").attr("d", () -> lines(step.get().view())),
                outline("target", step, () -> step.get().goal().target())
                    .attr(
                        "display",
                        () -> step.get().goal().kind().uses(Goal.Field.TARGET) ? null : "none")
                    .state("data-lit", () -> isLit(step.get(), board.get())),
                cells,
                outline("zone", step, () -> step.get().zone())
                    .attr(
                        "display",
                        () ->
                            step.get().hasCellsToPress()
                                    && !step.get().zone().equals(step.get().view())
                                ? null
                                : "none"))
            .attr("class", "board-picture")
            .attr("role", "img")
            .style("--columns", () -> step.get().view().width().toString())
            .style("--rows", () -> step.get().view().height().toString())
            .attr(
                "viewBox",
                () -> "0 0 " + step.get().view().width() + " " + step.get().view().height())
            .watch(
                () -> List.of(board.get(), step.get().view(), Theme.isDark()),
                changed -> draw(board.get(), step.get().view()));
  }

  /** It needs a label. */
  public View view() {
    return view;
  }

  public static boolean isLit(Step step, Board board) {
    return step.goal().kind().uses(Goal.Field.TARGET)
        && !liveCells(board).cropped(step.goal().target()).isEmpty();
  }

  /** Less those that are dying, or are only marks. */
  public static Pattern liveCells(Board board) {
    return board.cells().mapped(state -> board.rule().isAlive(state) ? 1 : 0);
  }

  /** The colour of an occupied cell, for a style sheet. */
  public static String colourOf(Rule rule, int state) {
    List<StateStyle> styles = rule.styles();
    if (!styles.isEmpty()) {
      return Colours.css(styles.get(state).colourOn(Theme.isDark(), styles.get(0)));
    }
    return Colours.css(Colours.ofState(state, rule.states()));
  }

  private void draw(Board board, Box area) {
    Pattern shown = board.cells().cropped(area);
    Box bounds = shown.bounds();
    Map<Integer, StringBuilder> paths = new TreeMap<>();
    if (bounds != null) {
      int left = bounds.x().subtract(area.x()).intValue();
      int top = bounds.y().subtract(area.y()).intValue();
      boolean roomy = isRoomy(area);
      shown.forEachRun(
          (column, row, length, state) -> {
            StringBuilder path = paths.computeIfAbsent(state, first -> new StringBuilder());
            for (int at = 0; at < (roomy ? length : 1); at++) {
              path.append('M').append(left + column + at);
              path.append(roomy ? ".06 " : " ").append(top + row);
              path.append(roomy ? ".06h.88v.88h-.88z" : "h" + length + "v1h-" + length + "z");
            }
          });
    }
    cells.clear();
    paths.forEach(
        (state, path) ->
            cells.add(
                View.svg("path")
                    .attr("d", path.toString())
                    .attr("fill", colourOf(board.rule(), state))));
  }

  private static boolean isRoomy(Box area) {
    return area.width().max(area.height()).intValue() <= ROOMY;
  }

  private static String lines(Box area) {
    StringBuilder path = new StringBuilder();
    for (int column = 1; isRoomy(area) && column < area.width().intValue(); column++) {
      path.append('M').append(column).append(" 0v").append(area.height());
    }
    for (int row = 1; isRoomy(area) && row < area.height().intValue(); row++) {
      path.append("M0 ").append(row).append('h').append(area.width());
    }
    return path.toString();
  }

  private static View outline(String name, Supplier<Step> step, Supplier<Box> box) {
    return View.svg("rect")
        .attr("class", name)
        .attr("x", () -> box.get().x().subtract(step.get().view().x()).toString())
        .attr("y", () -> box.get().y().subtract(step.get().view().y()).toString())
        .attr("width", () -> box.get().width().toString())
        .attr("height", () -> box.get().height().toString());
  }
}
