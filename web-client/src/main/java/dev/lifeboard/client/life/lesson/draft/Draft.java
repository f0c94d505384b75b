package dev.lifeboard.client.life.lesson.draft;

import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonFormat;
import dev.lifeboard.engine.lesson.Step;
import dev.lifeboard.engine.lesson.Words;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lesson that is being written. Whatever is done to it, it can be stored and read back. */
public final class Draft {
  private static final int MAX_UNDO = 50;

  private record Moment(Lesson lesson, int index) {}

  private final List<StepDraft> steps = new ArrayList<>();
  private final List<Moment> earlier = new ArrayList<>();
  private int index;
  private boolean typing;
  public String title = "";

  /**
   * A lesson of one step.
   *
   * @throws InputException if a lesson cannot hold the board
   */
  public Draft(Board board, @Nullable Box selection, Goal.Kind goal) {
    steps.add(new StepDraft(board, selection, goal));
    requireStorable();
  }

  /** A lesson as it reads in one language. */
  public Draft(Lesson lesson, String language) {
    become(lesson, language);
  }

  public int size() {
    return steps.size();
  }

  public int index() {
    return index;
  }

  public StepDraft step() {
    return steps.get(index);
  }

  public StepDraft step(int at) {
    return steps.get(at);
  }

  public void goTo(int step) {
    index = step;
    typing = false;
  }

  public Lesson lesson() {
    List<Step> written = new ArrayList<>();
    steps.forEach(step -> written.add(step.step()));
    return new Lesson(Words.of(title), written);
  }

  /**
   * Makes a change that Undo takes back.
   *
   * @throws InputException if it goes past a limit, and then nothing has changed
   */
  public void change(Runnable change) {
    Moment before = new Moment(lesson(), index);
    try {
      change.run();
      requireStorable();
    } catch (InputException refusal) {
      restore(before);
      throw refusal;
    }
    remember(before);
    typing = false;
  }

  /** Changes some words. Undo takes back at once all that was typed since another change. */
  public void type(Runnable change) {
    if (!typing) {
      remember(new Moment(lesson(), index));
    }
    typing = true;
    change.run();
  }

  private void remember(Moment before) {
    earlier.add(before);
    if (earlier.size() > MAX_UNDO) {
      earlier.remove(0);
    }
  }

  public boolean canUndo() {
    return !earlier.isEmpty();
  }

  public void undo() {
    restore(earlier.remove(earlier.size() - 1));
  }

  /** Adds a step after the present one. */
  public void add(Board board, @Nullable Box selection) {
    change(() -> steps.add(++index, new StepDraft(board, selection, Goal.Kind.WATCH)));
  }

  public void remove() {
    change(
        () -> {
          steps.remove(index);
          index = Math.min(index, steps.size() - 1);
        });
  }

  /** Moves the present step one place earlier or later. */
  public void move(int places) {
    change(
        () -> {
          StepDraft moved = steps.remove(index);
          index = Math.max(0, Math.min(steps.size(), index + places));
          steps.add(index, moved);
        });
  }

  private void requireStorable() {
    LessonFormat.read(LessonFormat.write(lesson()));
  }

  private void restore(Moment moment) {
    become(moment.lesson, "");
    goTo(moment.index);
  }

  private void become(Lesson lesson, String language) {
    title = lesson.title().in(language);
    steps.clear();
    lesson.steps().forEach(step -> steps.add(new StepDraft(step, language)));
  }
}
