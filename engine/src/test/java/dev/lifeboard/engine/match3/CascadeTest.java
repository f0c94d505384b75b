package dev.lifeboard.engine.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CascadeTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "L,      12345 20451 30512 40003 51234, 5, 60",
    "T,      12345 20001 34012 45023 51234, 5, 60",
    "plus,   12345 23051 30002 45023 51234, 5, 60",
    "cross,  12045 23051 00000 45023 51034, 9, 200",
    "square, 12345 20001 30002 40003 51234, 9, 180"
  })
  void blocksThatCrossClearTogether(String shape, String rows, int tiles, int points) {
    Grid grid = Grid.of(rows.split(" ", -1));
    Wave wave = Wave.cascade(grid, cycling()).get(0);
    assertThat(Grids.matched(grid)).as(shape).hasSize(tiles);
    assertThat(wave.after().toString().replaceAll("[6-9]", "9"))
        .isEqualTo(Grids.fallen(grid, Grids.matched(grid), 9).toString());
    assertThat(Run.pointsOf(wave.runs(), 1)).isEqualTo(points);
  }

  @Test
  void tilesFinishFallingBeforeTheGridIsSearchedAgain() {
    // Half way down its fall of three rows, the 1 at the top passes two others.
    Grid grid = Grid.of("12345", "01123", "02345", "03452", "24523");
    List<Wave> waves = Wave.cascade(grid, cycling());
    assertThat(waves).hasSize(1);
    assertThat(waves.get(0).after())
        .isEqualTo(Grid.of("82345", "71123", "62345", "13452", "24523"));
  }

  @Test
  void aCascadeGoesOnUntilTheGridIsStillAndPaysMoreAtEachDepth() {
    Grid grid = Grid.of("12345", "03423", "02345", "01152", "24523");
    Cascade settling = new Cascade(Wave.cascade(grid, cycling()), grid, null);
    assertThat(settling.waves()).hasSize(2);
    assertThat(settling.waves().get(1).runs()).containsExactly(new Run(new Block(3, 2, 3), true));
    assertThat(settling.points()).isEqualTo(30 + 2 * 30);
  }

  @ParameterizedTest
  @CsvSource({"3,1,30", "4,1,60", "5,1,100", "12,1,660", "3,2,60", "5,4,400"})
  void pointsGrowWithLengthAndDepth(int count, int depth, int points) {
    assertThat(new Run(new Block(11, 11, count), true).points(depth)).isEqualTo(points);
  }

  @ParameterizedTest
  @CsvSource({"5,4", "5,7", "8,6", "12,4"})
  void aGridWithNoMoveIsReshuffledWithItsOwnTiles(int size, int kinds) {
    Grid stuck = new Grid(size);
    for (Position at : Grids.positionsOf(stuck)) {
      stuck.set(at.row(), at.column(), (at.row() + at.column()) % kinds);
    }
    assertThat(Moves.anyIn(stuck)).isFalse();
    for (int seed = 0; seed < 20; seed++) {
      Cascade settling = Cascade.of(stuck, new SeededRandom(seed), kinds);
      assertThat(Grids.matched(settling.after())).isEmpty();
      assertThat(Moves.anyIn(settling.after())).isTrue();
      assertThat(settling.shuffle().origins()).doesNotHaveDuplicates();
      assertThat(settling.shuffle().origins().stream().map(stuck::at))
          .isEqualTo(Grids.itemsOf(settling.after()));
    }
  }

  @Test
  void tilesThatNoOrderCanHelpAreRedrawn() {
    SeededRandom random = new SeededRandom(1);
    Grid after = Shuffle.of(Grid.of("012", "345", "678"), random, ItemSource.of(random, 4)).after();
    assertThat(Grids.matched(after)).isEmpty();
    assertThat(Moves.anyIn(after)).isTrue();
  }

  /** Items that match nothing on the grids above, nor three of themselves. */
  private static ItemSource cycling() {
    int[] drawn = {0};
    return () -> 6 + drawn[0]++ % 4;
  }
}
