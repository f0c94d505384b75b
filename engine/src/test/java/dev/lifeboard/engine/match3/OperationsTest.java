package dev.lifeboard.engine.match3;

import static dev.lifeboard.engine.match3.Operations.findHorizontalBlock;
import static dev.lifeboard.engine.match3.Operations.findVerticalBlock;
import static dev.lifeboard.engine.match3.Operations.generateGrid;
import static dev.lifeboard.engine.match3.Operations.removeHorizontalBlock;
import static dev.lifeboard.engine.match3.Operations.removeVerticalBlock;
import static dev.lifeboard.engine.match3.Operations.swap;
import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OperationsTest {
  private static final Grid STILL = Grid.of("11213", "23431", "34142", "41323", "12434");

  @Test
  void generatesInReadingOrderFromTheSource() {
    assertThat(generateGrid(3, Grids.items("012345678"))).isEqualTo(Grid.of("012", "345", "678"));
  }

  @Test
  void generatesTheSameGridFromTheSameSeedWithEveryKindAndNoOther() {
    Grid grid = generateGrid(12, ItemSource.of(new SeededRandom(7), 5));
    assertThat(grid).isEqualTo(generateGrid(12, ItemSource.of(new SeededRandom(7), 5)));
    assertThat(grid).isNotEqualTo(generateGrid(12, ItemSource.of(new SeededRandom(8), 5)));
    assertThat(Grids.itemsOf(grid)).hasSize(144).containsOnly(0, 1, 2, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 8})
  void findsAndRemovesABlockAnywhereIncludingEachEdgeAndCorner(int count) {
    for (int line = 0; line < 8; line++) {
      for (int last = count - 1; last < 8; last++) {
        Run across = new Run(new Block(line, last, count), true);
        Grid grid = chequeredWith(across);
        assertThat(findHorizontalBlock(grid)).isEqualTo(across.block());
        assertThat(findVerticalBlock(grid)).isNull();
        assertThat(removeHorizontalBlock(grid, across.block(), () -> 9))
            .isEqualTo(Grids.fallen(grid, across.positions(), 9));

        Run down = new Run(new Block(last, line, count), false);
        grid = chequeredWith(down);
        assertThat(findVerticalBlock(grid)).isEqualTo(down.block());
        assertThat(findHorizontalBlock(grid)).isNull();
        assertThat(removeVerticalBlock(grid, down.block(), () -> 9))
            .isEqualTo(Grids.fallen(grid, down.positions(), 9));
      }
    }
  }

  @Test
  void findsTheFirstBlockEvenIfALaterOneIsLonger() {
    assertThat(findHorizontalBlock(Grid.of("1212", "3444", "5555", "1212")))
        .hasToString("[1, 3, 3]");
    assertThat(findVerticalBlock(Grid.of("1351", "2452", "1451", "2452"))).hasToString("[3, 1, 3]");
  }

  @Test
  void aBlockDoesNotRunOnFromOneLineIntoTheNext() {
    assertThat(findHorizontalBlock(Grid.of("2311", "1123", "3212", "2231"))).isNull();
    assertThat(findVerticalBlock(Grid.of("2132", "3122", "1213", "1321"))).isNull();
  }

  @Test
  void removingDropsWhatIsAboveAndFillsFromTheSource() {
    Grid grid = Grid.of("1234", "2345", "6000", "3456");
    assertThat(removeHorizontalBlock(grid, new Block(2, 3, 3), Grids.items("789")))
        .isEqualTo(Grid.of("1789", "2234", "6345", "3456"));
    assertThat(grid).isEqualTo(Grid.of("1234", "2345", "6000", "3456"));
    Grid upright = Grid.of("1234", "2045", "3056", "4012");
    assertThat(removeVerticalBlock(upright, new Block(3, 1, 3), Grids.items("789")))
        .isEqualTo(Grid.of("1934", "2845", "3756", "4212"));
  }

  @Test
  void swapsNeighboursThatMakeABlockWhicheverComesFirst() {
    Grid across = Grid.of("11123", "23431", "34142", "41323", "12434");
    assertThat(swap(STILL, new Position(0, 2), new Position(0, 3))).isEqualTo(across);
    assertThat(swap(STILL, new Position(0, 3), new Position(0, 2))).isEqualTo(across);
    assertThat(swap(STILL, new Position(1, 2), new Position(2, 2)))
        .isEqualTo(Grid.of("11213", "23131", "34442", "41323", "12434"));
  }

  @Test
  void refusesASwapThatMakesNoBlock() {
    assertThat(swap(STILL, new Position(4, 0), new Position(4, 1))).isSameAs(STILL);
  }

  @Test
  void refusesPositionsThatAreNotAdjacentThoughTheyWouldMakeABlock() {
    assertThat(swap(STILL, new Position(0, 2), new Position(2, 2))).isSameAs(STILL);
    Grid diagonal = Grid.of("1123", "2341", "3412", "4123");
    assertThat(swap(diagonal, new Position(0, 2), new Position(1, 3))).isSameAs(diagonal);
    Grid wrapping = Grid.of("2113", "1234", "3412", "4123");
    assertThat(swap(wrapping, new Position(0, 3), new Position(1, 0))).isSameAs(wrapping);
  }

  @Test
  void aBlockThatWasThereAlreadyDoesNotAllowASwap() {
    Grid grid = Grid.of("1112", "2343", "3424", "4232");
    assertThat(swap(grid, new Position(3, 0), new Position(3, 1))).isSameAs(grid);
    assertThat(swap(grid, new Position(0, 0), new Position(0, 1))).isSameAs(grid);
  }

  @Test
  void refusesWhatIsOffTheGrid() {
    assertThatRefusal(() -> swap(STILL, new Position(0, 4), new Position(0, 5)))
        .isEqualTo("match3.error.offGrid [0, 5, 4]");
    assertThatRefusal(() -> swap(STILL, new Position(-1, 0), new Position(3, 3)))
        .isEqualTo("match3.error.offGrid [-1, 0, 4]");
    assertThatRefusal(() -> removeVerticalBlock(STILL, new Block(5, 0, 3), () -> 0))
        .isEqualTo("match3.error.offGrid [5, 0, 4]");
    assertThatRefusal(() -> removeHorizontalBlock(STILL, new Block(4, 1, 3), () -> 0))
        .isEqualTo("match3.error.count [[4, 1, 3], 2]");
    assertThatRefusal(() -> removeVerticalBlock(STILL, new Block(1, 4, 0), () -> 0))
        .isEqualTo("match3.error.count [[1, 4, 0], 2]");
    assertThatRefusal(() -> generateGrid(0, () -> 0)).contains("error.size");
    assertThatRefusal(() -> Grid.of("12", "1")).isEqualTo("match3.error.row [1, 2]");
  }

  /** No two neighbours are alike, and a column's items all differ, so their order shows. */
  private static Grid chequeredWith(Run run) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < 8; row++) {
      StringBuilder items = new StringBuilder();
      for (int column = 0; column < 8; column++) {
        items.append(run.positions().contains(new Position(row, column)) ? 8 : (row + column) % 8);
      }
      rows.add(items.toString());
    }
    return Grid.of(rows.toArray(String[]::new));
  }
}
