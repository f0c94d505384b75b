package dev.lifeboard.engine.battle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartLayoutTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 33, 64})
  void aMirrorHasRedOnTheLeftReflectedInBlue(int width) {
    Armies armies = StartLayout.MIRROR.generate(width, 20, width, 50);
    armies.forEachCell(
        (x, y, colour) -> {
          assertThat(colour).isEqualTo(x < width / 2 ? Colour.RED : Colour.BLUE);
          assertThat(armies.at(width - 1 - x, y)).isNotIn(colour, Colour.EMPTY);
        });
    Armies full = StartLayout.MIRROR.generate(width, 20, 0, 100);
    assertThat(full.count(Colour.EMPTY)).isEqualTo(width % 2 * 20);
  }

  @Test
  void densityIsTheChanceOfACellSplitEquallyBetweenTheColours() {
    for (StartLayout start : StartLayout.values()) {
      Armies armies = start.generate(400, 250, 1, 35);
      assertThat(armies.count(Colour.RED)).isBetween(17_000, 18_000);
      assertThat(armies.count(Colour.BLUE)).isBetween(17_000, 18_000);
      assertThat(start.generate(40, 25, 1, 0).count(Colour.EMPTY)).isEqualTo(1000);
      assertThat(start.generate(40, 25, 1, 100).count(Colour.EMPTY)).isZero();
    }
  }

  @Test
  void aSeedGivesTheSameStartForEver() {
    assertThat(StartLayout.MIRROR.generate(9, 3, 7, 40))
        .hasToString("..R...B..\nR.......B\nR.......B\n");
    assertThat(StartLayout.RANDOM.generate(9, 3, 7, 40))
        .hasToString("..B.R...R\n....BBB..\n.BB..B...\n");
  }
}
