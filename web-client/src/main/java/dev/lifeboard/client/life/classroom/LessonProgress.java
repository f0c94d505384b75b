package dev.lifeboard.client.life.classroom;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.classes.Seat;
import dev.lifeboard.client.life.bridge.LearnHost;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.lesson.StepReport;
import dev.lifeboard.engine.message.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how a pupil did in their latest lesson, which the teacher wants after it is closed too.
 */
final class LessonProgress {
  private static final String KEPT = "progress";
  private static final String HANDED_IN = "handed";

  private final Seat seat;
  private Data latest;
  private String handedIn;

  LessonProgress(LearnHost learn, Seat seat) {
    this.seat = seat;
    latest = seat.kept(KEPT);
    handedIn = seat.kept(HANDED_IN).json();
    learn.onLesson(changed -> note(learn.lesson()));
    note(learn.lesson());
  }

  /** Empty if they have been in no lesson. */
  Data latest() {
    return latest;
  }

  /** Whether they have done something in it since they last handed in. */
  boolean isAhead() {
    return latest.integer("done") + latest.integer("attempts") > 0
        && !latest.json().equals(handedIn);
  }

  /** Gives the latest, and notes that it is being handed in. */
  Data handIn() {
    handedIn = latest.json();
    seat.keep(HANDED_IN, latest);
    return latest;
  }

  private void note(@Nullable LessonReport lesson) {
    if (lesson == null) {
      return;
    }
    int done = 0;
    int attempts = 0;
    int score = 0;
    for (StepReport step : lesson.results) {
      done += step.solved ? 1 : 0;
      attempts += step.attempts;
      score = Math.max(score, step.score);
    }
    latest =
        Data.create()
            .put("lesson", Excerpt.of(lesson.title))
            .put("done", done)
            .put("steps", lesson.results.length)
            .put("attempts", attempts);
    seat.keep(KEPT, score > 0 ? latest.put("score", score) : latest);
  }
}
