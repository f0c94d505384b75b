package dev.lifeboard.client.life.lesson.draft;

import dev.lifeboard.engine.lesson.Control;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A step that is being written. It keeps the values of every kind of goal while one is chosen. */
public final class StepDraft {
  /** A field of at most this side is shown whole. */
  private static final int SMALL_FIELD = 15;

  private static final int MARGIN = 2;
  private static final int EMPTY_SIDE = 9;

  public String title = "";
  public String text = "";
  public String hint = "";
  public String after = "";
  public Board board;
  public Box view;
  public Box zone;
  public Box target;
  public final Set<Control> controls = new HashSet<>();
  public Goal.Kind kind = Goal.Kind.WATCH;
  public int cells = 6;
  public int period = 2;
  public int generations = 10;
  public final List<String> options = new ArrayList<>(List.of("", ""));
  public final List<String> replies = new ArrayList<>(List.of("", ""));
  public int answer = 1;

  /** A step on a board, which shows the selection or else whatever is alive. */
  StepDraft(Board given, @Nullable Box selection, Goal.Kind goal) {
    board = given;
    view = zone = target = Box.of(0, 0, 1, 1);
    use(given, selection);
    aimAt(goal);
  }

  /** A step as it reads in one language. */
  StepDraft(Step step, String language) {
    title = step.title().in(language);
    text = step.text().in(language);
    hint = step.hint().in(language);
    after = step.after().in(language);
    board = step.board();
    view = step.view();
    zone = step.zone();
    controls.addAll(step.controls());
    Goal goal = step.goal();
    kind = goal.kind();
    target = kind.uses(Goal.Field.TARGET) ? goal.target() : corner();
    cells = kind.uses(Goal.Field.CELLS) ? goal.cells() : cells;
    period = kind.uses(Goal.Field.PERIOD) ? goal.period() : period;
    generations = kind.uses(Goal.Field.GENERATIONS) ? goal.generations() : generations;
    if (kind.uses(Goal.Field.OPTIONS)) {
      options.clear();
      replies.clear();
      goal.options().forEach(option -> options.add(option.text().in(language)));
      goal.options().forEach(option -> replies.add(option.reply().in(language)));
      answer = goal.answer();
    }
  }

  /**
   * Takes a board, and frames it anew unless its cells lie in the present view.
   *
   * @throws InputException if a lesson cannot hold it
   */
  public void use(Board given, @Nullable Box selection) {
    Step.requireSuited(given);
    Box bounds = given.cells().bounds();
    boolean framed =
        !given.equals(board)
            && given.topology().equals(board.topology())
            && bounds != null
            && view.contains(bounds);
    board = given.withGeneration(BigInteger.ZERO);
    if (selection == null && framed) {
      return;
    }
    Topology field = board.topology();
    if (selection != null) {
      show(selection);
    } else if (field.isFinite() && Math.max(field.width(), field.height()) <= SMALL_FIELD) {
      show(Box.of(field));
    } else {
      int half = EMPTY_SIDE / 2;
      show(bounds == null ? Box.of(-half, -half, EMPTY_SIDE, EMPTY_SIDE) : grown(bounds, MARGIN));
    }
    zone = Step.usualZone(view);
    target = corner();
  }

  /** Shows the part of an area that is on the field, or its middle if that is too large. */
  public void show(Box area) {
    boolean usual = zone.equals(Step.usualZone(view));
    Box onField = area.intersection(area.spanning(board.topology()));
    view = Step.middleOf(onField == null ? view : onField, Step.MAX_VIEW);
    Box kept = zone.intersection(view);
    zone = usual || kept == null ? Step.usualZone(view) : kept;
  }

  /** Shows so many more cells all round, or fewer. */
  public void widen(int cellsMore) {
    Box wider = grown(view, cellsMore);
    if (wider.width().signum() > 0 && wider.height().signum() > 0) {
      show(wider);
    }
  }

  /** Changes the goal, and the controls to those that such a goal needs. */
  public void aimAt(Goal.Kind goal) {
    kind = goal;
    controls.clear();
    if (goal.isBuilt()) {
      controls.add(Control.DRAW);
    }
    if (goal != Goal.Kind.CHOOSE) {
      controls.addAll(List.of(Control.STEP, Control.PLAY));
    }
    if (goal != Goal.Kind.WATCH) {
      generations = Math.max(generations, 100);
    }
    if (goal.uses(Goal.Field.TARGET) && zone.intersection(target) != null) {
      makeRoomForTarget();
    }
  }

  /** Shows more beyond the zone, or where the field ends there, keeps a quarter of it. */
  private void makeRoomForTarget() {
    Box kept = zone;
    BigInteger more = view.width().max(view.height());
    show(view.union(view.translated(more, more)));
    target = corner();
    zone = kept;
    if (zone.intersection(target) != null) {
      BigInteger half = zone.width().min(zone.height()).shiftRight(1).max(BigInteger.ONE);
      zone = new Box(zone.x(), zone.y(), half, half);
    }
  }

  public void addOption() {
    options.add("");
    replies.add("");
  }

  public void removeOption(int index) {
    options.remove(index);
    replies.remove(index);
    answer = answer > index + 1 ? answer - 1 : Math.min(answer, options.size());
  }

  public Step step() {
    List<Goal.Option> choices = new ArrayList<>();
    for (int at = 0; kind.uses(Goal.Field.OPTIONS) && at < options.size(); at++) {
      choices.add(new Goal.Option(Words.of(options.get(at)), Words.of(replies.get(at))));
    }
    return new Step(
        Words.of(title),
        Words.of(text),
        Words.of(hint),
        Words.of(after),
        board,
        view,
        zone,
        new HashSet<>(controls),
        new Goal(kind, cells, period, generations, target, choices, answer));
  }

  /** The view's bottom right corner, where a target starts out. */
  private Box corner() {
    BigInteger side = view.width().min(view.height()).shiftRight(2).max(BigInteger.ONE);
    return new Box(view.right().subtract(side), view.bottom().subtract(side), side, side);
  }

  private static Box grown(Box box, int cellsMore) {
    BigInteger more = BigInteger.valueOf(cellsMore);
    return new Box(
        box.x().subtract(more),
        box.y().subtract(more),
        box.width().add(more).add(more),
        box.height().add(more).add(more));
  }
}
