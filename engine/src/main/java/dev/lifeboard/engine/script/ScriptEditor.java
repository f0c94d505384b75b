package dev.lifeboard.engine.script;

import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.text.Decimals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes the script in a pattern's comments, and leaves every other character as it was. */
public final class ScriptEditor {
  private ScriptEditor() {}

  /** What is to stand in place of a word. */
  record Change(Token word, String text) {}

  /** With positions that point at the same cells when they are measured from another frame. */
  public static List<String> reframed(List<String> comments, Box from, Box to) {
    ScriptParser parsed = new ScriptParser(comments);
    List<Change> changes = new ArrayList<>();
    double across = ScriptFrame.middleX(from).subtract(ScriptFrame.middleX(to)).doubleValue();
    double down = ScriptFrame.middleY(from).subtract(ScriptFrame.middleY(to)).doubleValue();
    parsed.cameraXs.forEach(word -> shift(changes, word, across));
    parsed.cameraYs.forEach(word -> shift(changes, word, down));
    for (int at = 0; at < parsed.markCoordinates.size(); at += 2) {
      shift(changes, parsed.markCoordinates.get(at), from.x().subtract(to.x()).doubleValue());
      shift(changes, parsed.markCoordinates.get(at + 1), from.y().subtract(to.y()).doubleValue());
    }
    return changed(comments, changes);
  }

  /** With each of these changes, no two of which are to one word. */
  static List<String> changed(List<String> comments, List<Change> changes) {
    changes.sort(Comparator.comparingInt(change -> change.word().start()));
    StringBuilder[] lines = new StringBuilder[comments.size()];
    int[] copied = new int[lines.length];
    for (Change change : changes) {
      int line = change.word().line();
      lines[line] = lines[line] == null ? new StringBuilder() : lines[line];
      lines[line]
          .append(comments.get(line), copied[line], change.word().start())
          .append(change.text());
      int end = change.word().end();
      boolean takesBlank = change.text().isEmpty() && comments.get(line).startsWith(" ", end);
      copied[line] = takesBlank ? end + 1 : end;
    }
    List<String> moved = new ArrayList<>();
    for (int line = 0; line < lines.length; line++) {
      moved.add(
          (lines[line] == null ? "" : lines[line]) + comments.get(line).substring(copied[line]));
    }
    return moved;
  }

  static void shift(List<Change> changes, Token word, double by) {
    if (by != 0) {
      changes.add(new Change(word, decimal(word.number() + by)));
    }
  }

  /** With a label on a cell, counted from the frame's top left, that reads well at this zoom. */
  public static List<String> withLabel(
      List<String> comments, double x, double y, double zoom, String text) {
    // The notation has no way to spell its own quotation mark.
    String quoted = '"' + text.replace("#", "##").replace('"', '”').replace("\n", "\\n") + '"';
    return opening(
        comments, "LABEL " + decimal(x) + " " + decimal(y) + " " + zoom(zoom) + " FIXED " + quoted);
  }

  /** With as much of this opening view as is given. */
  public static List<String> withView(List<String> comments, Shot view) {
    double zoom = Math.max(1 / 32.0, Math.min(64, view.zoom()));
    String commands =
        (Double.isNaN(view.x()) ? "" : " X " + decimal(view.x()))
            + (Double.isNaN(view.y()) ? "" : " Y " + decimal(view.y()))
            + (Double.isNaN(zoom) ? "" : " ZOOM " + zoom(zoom));
    return view.isGiven() ? opening(comments, commands.trim()) : comments;
  }

  /** Without the mark at this index of {@link Script#marks}. */
  public static List<String> withoutMark(List<String> comments, int index) {
    List<Token> ends = new ScriptParser(comments).markEnds;
    Token first = ends.get(2 * index);
    Token last = ends.get(2 * index + 1);
    String before = comments.get(first.line()).substring(0, first.start());
    String after = comments.get(last.line()).substring(last.end());
    List<String> rest = new ArrayList<>(comments.subList(0, first.line()));
    if (!(before.trim() + after.trim()).equals("[[]]")) {
      rest.add(before + after.trim());
    }
    rest.addAll(comments.subList(last.line() + 1, comments.size()));
    return rest;
  }

  /** Puts commands before all others, where no style or waypoint applies to them. */
  private static List<String> opening(List<String> comments, String commands) {
    int line = 0;
    while (line < comments.size() && !comments.get(line).contains("[[")) {
      line++;
    }
    List<String> more = new ArrayList<>(comments);
    more.add(line, "[[ " + commands + " ]]");
    return more;
  }

  private static String zoom(double zoom) {
    return decimal(zoom < 1 ? -1 / zoom : zoom);
  }

  private static String decimal(double value) {
    return Decimals.of(value, 3);
  }
}
