package dev.lifeboard.engine.search;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.analysis.Analyser;
import dev.lifeboard.engine.analysis.RunLimit;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoupSearchTest {
  private static final Soups SOUPS = new Soups("B3/S23", Symmetry.C1, 5);

  private final SoupSearch search =
      new SoupSearch(new UniverseFactory(new PortableBackend()), SOUPS);

  private SearchResult run(long first, long end) {
    return search.run(new BatchQueue.Batch(first, end), tally -> {});
  }

  @Test
  void samplesAreTheFirstFiveSoupsThatLeaveAnObject() {
    Map<String, List<Long>> makers = new HashMap<>();
    for (long number = 0; number < 12; number++) {
      for (String apgcode : run(number, number + 1).objects().keySet()) {
        makers.computeIfAbsent(apgcode, unseen -> new ArrayList<>()).add(number);
      }
    }
    assertThat(makers.get("xs4_33")).hasSizeGreaterThan(5);
    assertThat(run(0, 12).objects())
        .hasSameSizeAs(makers)
        .allSatisfy(
            (apgcode, find) ->
                assertThat(find.soups()).isEqualTo(makers.get(apgcode).stream().limit(5).toList()));
  }

  /** The Lexicon: the block-laying switch engine leaves eight blocks every 288 generations. */
  @Test
  void aSwitchEngineIsToldByItsSpeedPeriodAndOutput() {
    Board start = PatternReader.read("x = 5, y = 5\n3obo$o$3b2o$b2obo$obobo!").board();
    Analyser analyser = new Analyser(new UniverseFactory(new PortableBackend()));
    assertThat(Fate.of(analyser.identify(start, RunLimit.USUAL, generations -> {})))
        .isEqualTo(new Fate("puffer", 288, "c/12", Map.of("xs4_33", 8L)));
  }

  @Test
  void batchesCountInOrderWhicheverFinishesFirst() {
    SearchResult result = new SearchResult(SOUPS, Shard.WHOLE);
    BatchQueue queue = new BatchQueue(result, 10);
    BatchQueue.Batch first = queue.take(6);
    BatchQueue.Batch second = queue.take(6);
    assertThat(queue.take(6)).isNull();
    queue.finish(second, run(6, 10));
    assertThat(result.done()).isZero();
    queue.finish(first, run(0, 6));
    assertThat(ResultFormat.write(result)).isEqualTo(ResultFormat.write(run(0, 10)));
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "10, 3", "2, 5", "1000000000000, 999999"})
  void shardsCoverEverySoupOnce(long soups, int count) {
    long next = 0;
    for (int index = 1; index <= count; index++) {
      Shard shard = new Shard(index, count, soups);
      next = shard.first() == next ? next + shard.size() : -1;
    }
    assertThat(next).isEqualTo(soups);
  }

  @Test
  void aResultReadsBackWithItsTableAndItsUnsettledSoups() {
    Soups soups = new Soups("Mine\n@RULE Mine\n", Symmetry.D4_PLUS_2, Long.MIN_VALUE);
    SearchResult result = new SearchResult(soups, new Shard(2, 3, 100));
    result.add(run(0, 2));
    result.addUnsettled(
        new Fate("puffer", 288, "c/12", Map.of("xs4_33", 8L)), new Find(1, List.of(40L)));
    SearchResult again = ResultFormat.read(ResultFormat.write(result));
    assertThat(again).usingRecursiveComparison().isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"format", "soups", "objects", "samples", "unsettled", "rule", "symmetry", "seed"})
  void aWrongFieldIsRefusedByName(String field) {
    Map<String, Object> json = ResultFormat.write(run(0, 1));
    json.put(field, -1.5);
    assertThatRefusal(() -> ResultFormat.read(json)).isEqualTo("search.damaged [" + field + "]");
  }
}
