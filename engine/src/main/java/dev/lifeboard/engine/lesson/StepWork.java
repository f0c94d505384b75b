package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.LifeLike;
import dev.lifeboard.engine.text.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a pupil has done in one step, and what came of checking it. */
public final class StepWork {
  private static final int MAX_ATTEMPTS = 1_000_000;

  private final Step step;
  private Board board;
  private Pattern marks = Pattern.EMPTY;
  private int choice;
  private int attempts;
  private boolean solved;
  private int score;
  private @Nullable Verdict verdict;
  private List<Prediction.Mistake> mistakes = List.of();

  StepWork(Step step) {
    this.step = step;
    board = step.board();
  }

  public Step step() {
    return step;
  }

  public boolean is(Goal.Kind kind) {
    return step.goal().kind() == kind;
  }

  /** At generation 0, with the pupil's changes. */
  public Board board() {
    return board;
  }

  public Pattern marks() {
    return marks;
  }

  /** The option that is chosen, counted from 1, or 0. */
  public int choice() {
    return choice;
  }

  public int attempts() {
    return attempts;
  }

  /** Once met, a goal stays met, so that the pupil can go on trying things. */
  public boolean isSolved() {
    return solved;
  }

  public int score() {
    return score;
  }

  /** Null if the work has changed since it was last checked. */
  public @Nullable Verdict verdict() {
    return verdict;
  }

  /** Those of the last check of a prediction that have not been put right. */
  public List<Prediction.Mistake> mistakes() {
    return mistakes;
  }

  /** Whether pressing a cell of the zone draws or marks. */
  public boolean takesCells() {
    return is(Goal.Kind.PREDICT) || step.shows(Control.DRAW);
  }

  boolean isChanged() {
    return !marks.isEmpty() || !board.equals(step.board());
  }

  /** Marks or unmarks a cell of a prediction, or else makes it alive or dead. */
  public void toggle(int x, int y) {
    Box cell = Box.of(x, y, 1, 1);
    if (!takesCells() || !step.zone().contains(cell)) {
      return;
    }
    if (is(Goal.Kind.PREDICT)) {
      marks = toggled(marks, x, y);
      mistakes = new ArrayList<>(mistakes);
      mistakes.removeIf(mistake -> mistake.x() == x && mistake.y() == y);
    } else {
      board = board.withCells(toggled(board.cells(), x, y));
    }
    verdict = null;
  }

  private static Pattern toggled(Pattern cells, int x, int y) {
    return cells.painted(Pattern.filled(Box.of(x, y, 1, 1)), cells.stateAt(x, y) == 0 ? 1 : 0);
  }

  public void setRule(Rule rule) {
    board = board.withRule(rule);
    verdict = null;
  }

  public void choose(int option) {
    choice = option;
    verdict = null;
  }

  /** Puts the step's own board back. What has been achieved is kept. */
  public void clear() {
    board = step.board();
    marks = Pattern.EMPTY;
    mistakes = List.of();
    verdict = null;
  }

  /** Checks a prediction or a choice, which need no board to be run. */
  public void checkAnswer() {
    if (is(Goal.Kind.PREDICT)) {
      mistakes = Prediction.mistakes(board, step.zone(), marks);
      int wrong = mistakes.size();
      String key = wrong == 0 ? "predicted" : wrong == 1 ? "wrongCells.one" : "wrongCells";
      accept(
          new Verdict(
              wrong == 0, Message.of("lesson.verdict." + key, wrong), 0, wrong == 0 ? 1 : 0));
    } else if (choice == 0) {
      verdict = new Verdict(false, Message.of("lesson.verdict.noChoice"), 0, 0);
    } else {
      accept(new Verdict(choice == step.goal().answer(), Message.of("lesson.goal.choose"), 0, 0));
    }
  }

  public void accept(Verdict given) {
    verdict = given;
    attempts += solved ? 0 : 1;
    solved |= given.solved();
    score = Math.max(score, given.score());
  }

  /** Hears how far the board has run, and says whether that has met a goal of watching. */
  public boolean watched(int generation) {
    boolean met = !solved && is(Goal.Kind.WATCH) && generation >= step.goal().generations();
    solved |= met;
    return met;
  }

  Map<String, Object> write() {
    Map<String, Object> all = new LinkedHashMap<>();
    all.put("solved", solved ? 1 : 0);
    all.put("attempts", attempts);
    all.put("score", score);
    all.put("choice", choice);
    if (isChanged()) {
      all.put(
          "work",
          Rle.write(
              board.withCells(is(Goal.Kind.PREDICT) ? marks : board.cells().cropped(step.zone()))));
    }
    return all;
  }

  /** Takes only the changes that the step allows, as it may have been rewritten since. */
  void restore(Member saved) {
    solved = saved.get("solved").number(0, 1) == 1;
    attempts = (int) saved.get("attempts").number(0, MAX_ATTEMPTS);
    score = (int) saved.get("score").number(0, Integer.MAX_VALUE);
    choice = (int) saved.get("choice").number(0, step.goal().options().size());
    if (saved.has("work")) {
      Board work = LessonFormat.readBoard(saved.get("work").text());
      Pattern cells = work.cells().cropped(step.zone()).limitedTo(board.rule().states());
      if (is(Goal.Kind.PREDICT)) {
        marks = cells;
      } else if (step.shows(Control.DRAW)) {
        board = board.withCells(board.cells().outside(step.zone()).overlaid(cells));
      }
      if (step.shows(Control.RULE) && LifeLike.of(work.rule()) != null) {
        board = board.withRule(work.rule());
      }
    }
  }
}
