package dev.lifeboard.client.life.lesson;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.canvas.Frame;
import dev.lifeboard.client.life.bridge.LearnHost;
import dev.lifeboard.client.life.lesson.parts.LessonDocuments;
import dev.lifeboard.client.life.lesson.screen.LessonScreen;
import dev.lifeboard.client.protocol.lesson.LessonReport;
import dev.lifeboard.client.protocol.lesson.StepReport;
import dev.lifeboard.client.storage.SavedLessons;
import dev.lifeboard.client.ui.Controls;
import dev.lifeboard.client.ui.Texts;
import dev.lifeboard.client.ui.View;
import dev.lifeboard.engine.format.Rle;
import dev.lifeboard.engine.lesson.Goal;
import dev.lifeboard.engine.lesson.Lesson;
import dev.lifeboard.engine.lesson.LessonSession;
import dev.lifeboard.engine.lesson.StepWork;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lesson that is on screen: it keeps the pupil's progress, and reports it to the Learn tab. */
final class OpenLesson implements LessonScreen.Owner {
  private final LessonFeature feature;
  private final LearnHost learn;
  private final String id;
  private final String edition;
  private final LessonSession session;
  private final LessonScreen screen;
  private boolean kept = true;

  /** With no id, as when a teacher tries a draft, no progress is kept. */
  OpenLesson(LessonFeature feature, LearnHost learn, String id, Lesson lesson) {
    this.feature = feature;
    this.learn = learn;
    this.id = id;
    edition = LessonDocuments.idOf(lesson);
    session = new LessonSession(lesson);
    session.restore(JsonTree.toJava(SavedLessons.PROGRESS.get(id)));
    screen = new LessonScreen(session, this);
  }

  String id() {
    return id;
  }

  LessonSession session() {
    return session;
  }

  LessonScreen screen() {
    return screen;
  }

  @Override
  public void changed() {
    kept = id.isEmpty() || SavedLessons.PROGRESS.put(id, (Data) JsonTree.toScript(session.write()));
    StepReport[] results = new StepReport[session.works().size()];
    for (int at = 0; at < results.length; at++) {
      StepWork each = session.works().get(at);
      results[at] = StepReport.of(each.attempts(), each.isSolved(), each.score());
    }
    StepWork work = session.work();
    Board board = work.is(Goal.Kind.PREDICT) ? work.board().withCells(work.marks()) : work.board();
    learn.report(
        LessonReport.of(
            edition,
            session.lesson().title().in(Texts.language()),
            session.index(),
            results,
            Rle.write(board),
            work.step().view(),
            Frame.of(work.board().cells(), work.step().view()),
            Frame.of(work.marks(), work.step().view()),
            work.is(Goal.Kind.PREDICT) ? 0 : screen.generation()));
  }

  @Override
  public boolean isFollowing() {
    return feature.isFollowing();
  }

  @Override
  public @Nullable Message problem() {
    return feature.problem() != null || kept ? feature.problem() : Message.of("lesson.unsaved");
  }

  @Override
  public void close() {
    feature.close();
  }

  @Override
  public void share() {
    feature.share(session.lesson());
  }

  @Override
  public void edit() {
    feature.edit(id, session.lesson());
  }

  @Override
  public void restart() {
    SavedLessons.PROGRESS.remove(id);
    feature.show(id, session.lesson());
  }

  @Override
  public void explore(Board board) {
    feature.explore(board);
  }

  @Override
  public List<View> sequel() {
    int next = SavedLessons.SHIPPED.indexOf(id) + 1;
    if (next == 0 || next == SavedLessons.SHIPPED.size()) {
      return List.of();
    }
    String nextId = SavedLessons.SHIPPED.get(next);
    return List.of(
        Controls.plainButton("button.primary", () -> feature.report(feature.take(nextId)))
            .say(() -> Message.of("lesson.sequel", Message.of("learn.lesson." + nextId))));
  }
}
