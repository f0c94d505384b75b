package dev.lifeboard.client.life.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.client.storage.Origin;
import org.junit.jupiter.api.Test;

class WorkTrackerTest {
  private final LifeSession session =
      Sessions.opened("#N Glider\n#O Guy\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!");
  private final WorkTracker provenance = session.provenance();

  private void draw() {
    session.setCell("0", "" + provenance.edits(), true);
    session.history().endGesture();
  }

  @Test
  void aFilesWordsOutlastEditsButNotClear() {
    draw();
    assertThat(provenance.words().author()).isEqualTo("Guy");
    session.clear();
    assertThat(provenance.words().name()).isEmpty();
    session.reset();
    assertThat(provenance.words().name()).isEqualTo("Glider");

    session.clear();
    draw();
    session.reset();
    assertThat(provenance.words().name()).isEmpty();
    assertThat(provenance.origin()).isEqualTo(Origin.EMPTY);
  }

  @Test
  void undoBringsBackTheWordsAsOtherWork() {
    session.history().endGesture();
    session.randomise(4);
    int soup = provenance.work();
    session.history().undo();
    assertThat(provenance.words().name()).isEqualTo("Glider");
    assertThat(provenance.work()).isNotEqualTo(soup);
  }

  @Test
  void resetBeginsOtherWorkOnlyIfItLeavesAnEditBehind() {
    draw();
    int drawn = provenance.work();
    Sessions.step(session, 3);
    assertThat(provenance.edits()).isOne();
    session.reset();
    assertThat(provenance.work()).isEqualTo(drawn);

    Sessions.step(session, 3);
    draw();
    session.reset();
    assertThat(provenance.work()).isNotEqualTo(drawn);
    assertThat(provenance.edits()).isZero();
  }
}
