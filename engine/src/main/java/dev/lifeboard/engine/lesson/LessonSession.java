package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lesson as one pupil takes it: the step that is on show, and the work in each. */
public final class LessonSession {
  private final Lesson lesson;
  private final List<StepWork> works = new ArrayList<>();
  private int index;

  public LessonSession(Lesson lesson) {
    this.lesson = lesson;
    lesson.steps().forEach(step -> works.add(new StepWork(step)));
  }

  public Lesson lesson() {
    return lesson;
  }

  public List<StepWork> works() {
    return works;
  }

  public int index() {
    return index;
  }

  public StepWork work() {
    return works.get(index);
  }

  public boolean isAtLast() {
    return index == works.size() - 1;
  }

  /** Goes to the step that is nearest to this one, counted from 0. */
  public void goTo(int step) {
    index = Math.max(0, Math.min(works.size() - 1, step));
  }

  public int solved() {
    int solved = 0;
    for (StepWork work : works) {
      solved += work.isSolved() ? 1 : 0;
    }
    return solved;
  }

  /** The progress, as the maps and lists of JSON. */
  public Map<String, Object> write() {
    List<Object> steps = new ArrayList<>();
    works.forEach(work -> steps.add(work.write()));
    return Map.of("step", index, "steps", steps);
  }

  /** Takes up what {@link #write} gave. A step whose record does not fit it starts afresh. */
  public void restore(@Nullable Object json) {
    Member saved = new Member("lesson.bad.field", "progress", json);
    for (int at = 0; at < works.size(); at++) {
      try {
        goTo((int) saved.get("step").number(0, Lesson.MAX_STEPS));
        List<Member> steps = saved.get("steps").items();
        if (at < steps.size()) {
          works.get(at).restore(steps.get(at));
        }
      } catch (InputException unfit) {
        works.set(at, new StepWork(lesson.steps().get(at)));
      }
    }
  }
}
