package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.message.Message;
import java.util.List;

/** A title and its steps. A board that carries a task is a lesson of one step. */
public record Lesson(Words title, List<Step> steps) {
  static final int MAX_STEPS = 50;

  /**
   * Gives this lesson if a pupil could do every step.
   *
   * @throws InputException naming the first step that has a fault
   */
  public Lesson checked() {
    for (int index = 0; index < steps.size(); index++) {
      Message fault = steps.get(index).fault();
      if (fault != null) {
        throw new InputException("lesson.inStep", index + 1, fault);
      }
    }
    return this;
  }
}
