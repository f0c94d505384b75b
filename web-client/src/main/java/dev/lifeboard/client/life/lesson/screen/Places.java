package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Tells in words where cells are, by rows and columns counted from 1 at an area's top left. */
final class Places {
  /** A longer list would be of no use to a listener. */
  private static final int MAX_LISTED = 300;

  private Places() {}

  static Message cell(Box area, int x, int y) {
    return Message.of("lesson.place", y - area.y().intValue() + 1, x - area.x().intValue() + 1);
  }

  static Message box(String key, Box area, Box box) {
    return Message.of(
        key,
        box.y().subtract(area.y()).intValue() + 1,
        box.bottom().subtract(area.y()).intValue(),
        box.x().subtract(area.x()).intValue() + 1,
        box.right().subtract(area.x()).intValue());
  }

  /** A sentence for each row that has any of the cells. */
  static String rows(Box area, Pattern cells) {
    Pattern shown = cells.cropped(area);
    Box bounds = shown.bounds();
    if (bounds == null || shown.roughPopulation() > MAX_LISTED) {
      return Texts.of(bounds == null ? "lesson.words.none" : "lesson.words.many");
    }
    int left = bounds.x().subtract(area.x()).intValue() + 1;
    int top = bounds.y().subtract(area.y()).intValue() + 1;
    Map<Integer, List<String>> columns = new TreeMap<>();
    shown.forEachRun(
        (column, row, length, state) -> {
          for (int at = 0; at < length; at++) {
            columns
                .computeIfAbsent(top + row, first -> new ArrayList<>())
                .add("" + (left + column + at));
          }
        });
    List<String> sentences = new ArrayList<>();
    columns.forEach(
        (row, all) ->
            sentences.add(
                Texts.of(
                    all.size() == 1 ? "lesson.words.row.one" : "lesson.words.row",
                    row,
                    String.join(", ", all))));
    return String.join("\n", sentences);
  }
}
