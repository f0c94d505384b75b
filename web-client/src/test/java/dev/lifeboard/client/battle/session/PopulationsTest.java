package dev.lifeboard.client.battle.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.battle.Colour;
import org.junit.jupiter.api.Test;

class PopulationsTest {
  @Test
  void populationsThinOutButKeepTheirEndsAndTheirPeak() {
    Populations populations = new Populations();
    for (int generation = 0; generation <= 100_001; generation++) {
      populations.add(generation, generation == 7 ? 500_000 : 1);
    }
    assertThat(populations.size()).isBetween(512, 1025);
    assertThat(populations.generation(populations.size() - 1)).isEqualTo(100_001);
    assertThat(populations.peak()).isEqualTo(500_000);
    for (int sample = 0; sample < populations.size(); sample++) {
      assertThat(populations.count(Colour.RED, sample)).isEqualTo(populations.generation(sample));
    }
  }
}
