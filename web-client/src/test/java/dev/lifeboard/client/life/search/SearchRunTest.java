package dev.lifeboard.client.life.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.SearchResult;
import dev.lifeboard.engine.search.Shard;
import dev.lifeboard.engine.search.SoupSearch;
import dev.lifeboard.engine.search.Soups;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchRunTest {
  private static final Soups SOUPS = new Soups("B3/S23", Symmetry.C1, 0);

  private final SearchResult result = new SearchResult(SOUPS, Shard.WHOLE);
  private final SoupSearch search =
      new SoupSearch(new UniverseFactory(new PortableBackend()), SOUPS);
  private final List<BatchQueue.Batch> asked = new ArrayList<>();
  private Runnable answer = () -> {};
  private double now;

  private SearchRun start() {
    SearchRun run = new SearchRun(result, () -> now);
    run.employ(
        (batch, whenDone) -> {
          asked.add(batch);
          answer = () -> whenDone.accept(search.run(batch, tally -> {}));
        });
    return run;
  }

  private void answerAfter(double millis) {
    now += millis;
    answer.run();
  }

  @Test
  void batchesGrowWhileTheyAreQuickAndANewRunRepeatsTheUnfinishedOne() {
    SearchRun run = start();
    answerAfter(50);
    answerAfter(50);
    answerAfter(900);
    assertThat(run.soupsPerSecond()).isEqualTo(7);
    assertThat(result.done()).isEqualTo(7);
    start();
    assertThat(asked)
        .extracting(batch -> batch.first() + "-" + batch.end())
        .containsExactly("0-1", "1-3", "3-7", "7-9", "7-8");
  }
}
