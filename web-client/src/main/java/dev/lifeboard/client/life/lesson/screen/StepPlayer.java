package dev.lifeboard.client.life.lesson.screen;

import dev.lifeboard.client.browser.Browser;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.lesson.parts.BoardPicture;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.analysis.NextGeneration;
import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.Prediction;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.StepWork;
import dev.lifeboard.engine.lesson.Verdict;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds the step that is on show: its board as it runs, and what pressing and checking do. */
final class StepPlayer {
  /** A view of at most this side is shown whole as cells to press, which a phone has room for. */
  private static final int SMALL_VIEW = 13;

  /** On a phone, a larger view leaves cells too small for a finger to draw on. */
  private static final int FINGER_VIEW = 11;

  private final boolean handheld = Browser.isHandheld();
  private final Runnable changed;
  private final BoardRun run;
  private StepWork work;
  private NextGeneration next;
  private Board forecast;
  private @Nullable Box asked;
  private boolean asking;
  private @Nullable Later<Verdict> checking;
  private @Nullable Message announcement;

  /** The listener hears whatever is worth saving. */
  StepPlayer(StepWork work, Runnable changed) {
    this.work = work;
    this.changed = changed;
    run = new BoardRun(work.step(), this::moved);
    forecast = work.board();
    next = NextGeneration.of(forecast, gridArea());
  }

  void begin(StepWork other) {
    cancel();
    work = other;
    asking = false;
    run.fast = false;
    announcement = null;
    rewind();
    forecast = work.board();
    next = NextGeneration.of(forecast, gridArea());
    work.watched(0);
  }

  StepWork work() {
    return work;
  }

  Step step() {
    return work.step();
  }

  BoardRun run() {
    return run;
  }

  Board board() {
    return run.board();
  }

  /** What a screen reader should say of the last thing that happened to the board. */
  @Nullable Message announcement() {
    return announcement;
  }

  private boolean isSmall() {
    int largest = handheld && step().shows(Control.DRAW) ? FINGER_VIEW : SMALL_VIEW;
    return step().view().width().max(step().view().height()).intValue() <= largest;
  }

  boolean hasGrid() {
    return isSmall() || step().hasCellsToPress();
  }

  /** Whether there is more to see than the grid holds. */
  boolean hasPicture() {
    return !hasGrid() || !gridArea().equals(step().view());
  }

  Box gridArea() {
    return isSmall() ? step().view() : step().zone();
  }

  /** Running a prediction would give it away, so that waits until it is right. */
  boolean offers(Control control) {
    boolean runs = control == Control.STEP || control == Control.PLAY;
    return step().shows(control) && !(runs && work.is(Goal.Kind.PREDICT) && !work.isSolved());
  }

  /** Beside the picture, which runs, the grid goes on showing what the pupil drew. */
  Board gridBoard() {
    return hasPicture() && step().shows(Control.DRAW) ? work.board() : board();
  }

  int stateAt(int x, int y) {
    return gridBoard().cells().stateAt(x, y);
  }

  Message describeState(int x, int y) {
    Rule rule = board().rule();
    int state = stateAt(x, y);
    if (!rule.styles().isEmpty()) {
      return rule.styles().get(state).name();
    }
    return Message.of("lesson.cell." + (state == 0 ? "dead" : state == 1 ? "alive" : "dying"));
  }

  private CellFate fateAt(int x, int y) {
    Box area = gridArea();
    if (!forecast.equals(gridBoard())) {
      next = NextGeneration.of(gridBoard(), area);
    }
    forecast = gridBoard();
    return next.fate(x - area.x().intValue(), y - area.y().intValue());
  }

  /** Empty if the step shows no counts, or its rule has none. */
  String countAt(int x, int y) {
    CellFate fate = step().shows(Control.COUNTS) ? fateAt(x, y) : null;
    return fate == null || fate.goesByName() ? "" : Integer.toString(fate.clause().count());
  }

  boolean isWrong(int x, int y) {
    for (Prediction.Mistake mistake : work.mistakes()) {
      if (mistake.x() == x && mistake.y() == y) {
        return true;
      }
    }
    return false;
  }

  boolean isAsking() {
    return step().shows(Control.WHY) && (asking || !work.takesCells());
  }

  void toggleAsking() {
    asking = !asking;
    asked = null;
  }

  /** Rings a cell and its neighbours on the grid. */
  void point(int x, int y) {
    asked = Box.of(x, y, 1, 1);
  }

  /** The cell that Why? is explaining, if any. */
  @Nullable Explanation explanation() {
    if (asked == null || !isAsking()) {
      return null;
    }
    int x = asked.x().intValue();
    int y = asked.y().intValue();
    return new Explanation(
        Message.of("lesson.why.place", Places.cell(gridArea(), x, y)),
        fateAt(x, y),
        board().rule());
  }

  /** Whether a cell is the "cell" that is being explained, or a "neighbour" of it. */
  @Nullable String partInWhy(int x, int y) {
    if (asked == null) {
      return null;
    }
    Rule rule = board().rule();
    int dx = x - asked.x().intValue();
    int dy = y - asked.y().intValue();
    if (dx == 0 && dy == 0) {
      return "cell";
    }
    return Math.max(Math.abs(dx), Math.abs(dy)) <= rule.range() && rule.weight(dx, dy) != 0
        ? "neighbour"
        : null;
  }

  /** Cells are changed at generation 0, so a press on a board that has run first goes back. */
  void press(int x, int y) {
    if (isAsking()) {
      point(x, y);
    } else if (work.takesCells() && gridBoard().generation().signum() > 0) {
      reset();
    } else if (work.takesCells() && step().zone().contains(Box.of(x, y, 1, 1))) {
      edit(() -> work.toggle(x, y));
      boolean marked = work.marks().stateAt(x, y) != 0;
      Message now =
          work.is(Goal.Kind.PREDICT)
              ? Message.of(marked ? "lesson.cell.marked" : "lesson.cell.unmarked")
              : describeState(x, y);
      announcement = Message.of("lesson.cell", Places.cell(gridArea(), x, y), now);
    }
  }

  /** Changes the work, and shows it from its start. */
  void edit(Runnable change) {
    cancel();
    change.run();
    rewind();
    changed.run();
  }

  void reset() {
    rewind();
    announcement = Message.of("lesson.atStart");
    changed.run();
  }

  void playOrPause() {
    if (run.isPlaying()) {
      run.pause();
    } else {
      run.playTo(Integer.MAX_VALUE);
    }
  }

  /** Goes to a generation, from the start if it is an earlier one. */
  void seek(int generation) {
    if (generation < run.generation()) {
      rewind();
    }
    run.seek(Math.max(0, Math.min(generation, 2 * LessonFormat.MAX_GENERATIONS)));
  }

  boolean isChecking() {
    return checking != null;
  }

  /** Gives the verdict, and never answers if the work changes first. */
  Later<Verdict> check() {
    Later<Verdict> given = new Later<>();
    cancel();
    if (!step().goal().kind().isBuilt()) {
      work.checkAnswer();
      finish(given);
      return given;
    }
    rewind();
    Later<Verdict> mine = run.check(step(), work.board());
    checking = mine;
    mine.then(
            verdict -> {
              if (mine.equals(checking)) {
                work.accept(verdict);
                finish(given);
              }
            })
        .otherwise(
            why -> {
              if (mine.equals(checking)) {
                checking = null;
                run.problem = why;
              }
            });
    return given;
  }

  private void finish(Later<Verdict> given) {
    Verdict verdict = Objects.requireNonNull(work.verdict());
    checking = null;
    if (verdict.generation() > 0 || work.is(Goal.Kind.PREDICT)) {
      rewind();
    }
    if (verdict.generation() > 0 && Browser.prefersReducedMotion()) {
      run.seek(verdict.generation());
    } else if (verdict.generation() > 0) {
      run.playTo(verdict.generation());
    }
    changed.run();
    given.complete(verdict);
  }

  /** A check is one long call, which only the worker's end can stop. */
  private void cancel() {
    if (checking != null) {
      checking = null;
      run.close();
    }
  }

  void close() {
    checking = null;
    run.close();
  }

  private void rewind() {
    asked = null;
    run.reset(work.board(), step().view());
  }

  /** An empty board has shown all that it ever will. */
  private void moved() {
    boolean met = work.watched(board().cells().isEmpty() ? Integer.MAX_VALUE : run.generation());
    if (!run.isPlaying()) {
      announcement =
          Message.of(
              BoardPicture.isLit(step(), board()) ? "lesson.reached.lit" : "lesson.reached",
              board().generation(),
              board().cells().population());
    }
    if (met || !run.isPlaying()) {
      changed.run();
    }
  }
}
