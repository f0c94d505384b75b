package dev.lifeboard.client.life.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.storage.Origin;
import org.junit.jupiter.api.Test;

class WorkTrackerTest {
  private final LifeSession session =
      Sessions.opened("#N Glider\n#O Guy\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!");
  private final WorkTracker workTracker = session.workTracker();

  private void draw() {
    session.setCell("0", "" + workTracker.edits(), true);
    session.history().endGesture();
  }

  @Test
  void aFilesWordsOutlastEditsButNotClear() {
    draw();
    assertThat(workTracker.words().author()).isEqualTo("Guy");
    session.clear();
    assertThat(workTracker.words().name()).isEmpty();
    session.reset();
    assertThat(workTracker.words().name()).isEqualTo("Glider");

    session.clear();
    draw();
    session.reset();
    assertThat(workTracker.words().name()).isEmpty();
    assertThat(workTracker.origin()).isEqualTo(Origin.EMPTY);
  }

  @Test
  void undoBringsBackTheWordsAsOtherWork() {
    session.history().endGesture();
    session.randomise(4);
    int soup = workTracker.work();
    session.history().undo();
    assertThat(workTracker.words().name()).isEqualTo("Glider");
    assertThat(workTracker.work()).isNotEqualTo(soup);
  }

  @Test
  void resetBeginsOtherWorkOnlyIfItLeavesAnEditBehind() {
    draw();
    int drawn = workTracker.work();
    Sessions.step(session, 3);
    assertThat(workTracker.edits()).isOne();
    session.reset();
    assertThat(workTracker.work()).isEqualTo(drawn);

    Sessions.step(session, 3);
    draw();
    session.reset();
    assertThat(workTracker.work()).isNotEqualTo(drawn);
    assertThat(workTracker.edits()).isZero();
  }
}
