package dev.lifeboard.client.life.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lifeboard.engine.experiment.Experiment;
import dev.lifeboard.engine.experiment.Measure;
import dev.lifeboard.engine.experiment.Reading;
import dev.lifeboard.engine.experiment.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ExperimentViewsTest {
  @Test
  void everyMissingTrialIsRunOnceHoweverLittleOfAHandAWorkerGetsThrough() {
    Results results = new Results(experiment("density", "10, 20, ..., 90"));
    results.add(7, new Reading(7, 0, 1, 7));
    Random random = new Random(1);
    List<Runnable> replies = new ArrayList<>();
    List<Integer> ran = new ArrayList<>();
    TrialQueue.Runner runner =
        (runs, whenDone) -> {
          Results some = new Results(results.experiment());
          for (int run : Arrays.copyOf(runs, 1 + random.nextInt(runs.length))) {
            ran.add(run);
            some.add(run, new Reading(run, 0, 1, run));
          }
          replies.add(() -> whenDone.accept(some.pack()));
        };

    new TrialQueue(results, List.of(runner, runner, runner), () -> {}).supply();
    assertThat(replies).hasSize(3);
    while (!replies.isEmpty()) {
      replies.remove(random.nextInt(replies.size())).run();
    }

    assertThat(results.isComplete()).isTrue();
    assertThat(ran).hasSize(179).doesNotHaveDuplicates().doesNotContain(7);
  }

  @Test
  void aPointIsFoundWhereItIsDrawnAndTheKeysReachEveryOne() {
    PlotLayout layout = layout("density", "10, 20, 50");

    assertThat(layout.ticks()).containsExactly(0, 50, 100, 150, 200);
    assertThat(layout.column(2) - layout.column(1))
        .isCloseTo(3 * (layout.column(1) - layout.column(0)), within(1e-9));
    Set<Integer> reached = new HashSet<>();
    for (int run = 0, walked = -1; run < 60; run++) {
      assertThat(layout.nearest(layout.x(run), layout.y(run))).isEqualTo(run);
      walked = layout.after(walked, 1);
      reached.add(walked);
    }
    assertThat(reached).hasSize(60);
    assertThat(layout.beside(30, 1)).isEqualTo(31);
    assertThat(layout.beside(30, -1)).isEqualTo(30);
  }

  @Test
  void labelsThinOutAlongAScaleAndSlantOffIt() {
    PlotLayout densities = layout("density", "5, 10, ..., 95");
    PlotLayout rules = layout("rule", "Day & Night, B3678/S235678, Life, Life without death");

    assertThat(densities.labelled()).extracting(densities::label).startsWith("10", "20").hasSize(9);
    assertThat(rules.isScaled()).isFalse();
    assertThat(rules.slantsLabels()).isTrue();
    assertThat(rules.labelled()).hasSize(4);
    assertThat(layout("size", "8, 16x32").isScaled()).isFalse();
  }

  private static PlotLayout layout(String vary, String values) {
    Results results = new Results(experiment(vary, values));
    for (int run = 0; run < results.experiment().runs(); run++) {
      results.add(run, new Reading(3 * run, 0, 1, 0));
    }
    return new PlotLayout(results, Measure.POPULATION, 280, 200);
  }

  private static Experiment experiment(String vary, String values) {
    Map<String, String> typed = Map.of("vary", vary, "values", values);
    return Experiment.parse(name -> typed.getOrDefault(name, Experiment.usual(name)));
  }
}
