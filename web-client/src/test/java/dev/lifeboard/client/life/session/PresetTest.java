package dev.lifeboard.client.life.session;

import static dev.lifeboard.client.life.session.Sessions.cells;
import static dev.lifeboard.client.life.session.Sessions.settle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Topology;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PresetTest {
  private static Pattern after(Preset preset, Topology field, int generations) {
    LifeSession session = Sessions.soup();
    session.setField(field);
    session.place(preset);
    session.goTo("" + generations, problem -> {});
    settle(session);
    return cells(session);
  }

  private static Topology advised(Preset preset, Topology field) {
    return Objects.requireNonNullElse(preset.betterField(field), field);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 33})
  void theSmallPresetsLastOnTheFieldAdvised(int side) {
    for (Topology field : List.of(Topology.torus(side, side), Topology.wall(side, side))) {
      assertThat(after(Preset.GLIDER, advised(Preset.GLIDER, field), 400).population())
          .isEqualTo(5);
      assertThat(after(Preset.BLINKER, advised(Preset.BLINKER, field), 400))
          .isEqualTo(Preset.BLINKER.cells());
      assertThat(after(Preset.BLOCK, advised(Preset.BLOCK, field), 400))
          .isEqualTo(Preset.BLOCK.cells());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {110, 539, 540})
  void theRPentominoHas116CellsAtGeneration1103OnTheFieldAdvised(int side) {
    for (Topology field : List.of(Topology.torus(side, side), Topology.wall(side, side))) {
      Topology roomy = advised(Preset.R_PENTOMINO, field);
      assertThat(after(Preset.R_PENTOMINO, roomy, 1103).population()).isEqualTo(116);
    }
  }

  @Test
  @Tag("slow")
  void theGunAddsAGliderEvery30GenerationsOnTheFieldAdvised() {
    Topology field = advised(Preset.GOSPER_GUN, Topology.torus(160, 110));
    assertThat(after(Preset.GOSPER_GUN, field, 30_000).population()).isEqualTo(36 + 5 * 1000);
  }
}
