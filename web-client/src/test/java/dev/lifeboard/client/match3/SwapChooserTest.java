package dev.lifeboard.client.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Move;
import dev.lifeboard.engine.match3.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwapChooserTest {
  private static final Position MIDDLE = new Position(2, 2);
  private static final Position CORNER = new Position(0, 0);
  private static final int CELL_SIDE = 100;

  private final FakeTable table = new FakeTable();
  private final SwapChooser chooser = new SwapChooser(table);

  @ParameterizedTest
  @CsvSource({"35, 0, 2, 3", "-50, 49, 2, 1", "10, -300, 1, 2", "0, 35, 3, 2"})
  void aDragSwapsOnceWithTheNeighbourThatItMostlyGoesTowards(int dx, int dy, int row, int column) {
    chooser.press(MIDDLE, 250, 250);
    chooser.drag(250 + dx, 250 + dy, CELL_SIDE);
    chooser.drag(250 + 2 * dx, 250 + 2 * dy, CELL_SIDE);
    chooser.release();
    chooser.click(MIDDLE);
    assertThat(table.swaps).containsExactly(new Move(MIDDLE, new Position(row, column)));
    assertThat(chooser.selected()).isNull();
  }

  @Test
  void aShakyTapSelects() {
    chooser.press(MIDDLE, 250, 250);
    chooser.drag(284, 216, CELL_SIDE);
    chooser.release();
    chooser.drag(400, 250, CELL_SIDE);
    chooser.click(MIDDLE);
    assertThat(table.swaps).isEmpty();
    assertThat(chooser.selected()).isEqualTo(MIDDLE);
  }

  @Test
  void aSecondTapSwapsOnlyANeighbour() {
    chooser.click(MIDDLE);
    chooser.click(MIDDLE);
    assertThat(chooser.selected()).isNull();
    chooser.click(MIDDLE);
    chooser.click(new Position(1, 1));
    chooser.click(new Position(1, 0));
    assertThat(table.swaps).containsExactly(new Move(new Position(1, 1), new Position(1, 0)));
  }

  @Test
  void nothingIsSwappedOverTheEdge() {
    chooser.press(CORNER, 50, 50);
    chooser.drag(0, 50, CELL_SIDE);
    chooser.key("ArrowUp", true, CORNER);
    assertThat(table.swaps).isEmpty();
    assertThat(table.focused).isEqualTo(CORNER);
  }

  @ParameterizedTest
  @CsvSource({
    "ArrowUp, 1, 2, 1", "ArrowDown, 3, 2, 1", "ArrowLeft, 2, 1, 1", "ArrowRight, 2, 3, 1",
    "Home, 2, 0, 0", "End, 2, 4, 0", "PageUp, 0, 2, 0", "PageDown, 4, 2, 0"
  })
  void keysMoveAsInAnAriaGridAndWithShiftSwapNeighbours(
      String key, int row, int column, int swaps) {
    assertThat(chooser.key(key, false, MIDDLE)).isTrue();
    assertThat(table.focused).isEqualTo(new Position(row, column));
    assertThat(table.swaps).isEmpty();
    chooser.key(key, true, MIDDLE);
    assertThat(table.swaps).hasSize(swaps);
  }

  @Test
  void spaceSelectsEscapeForgetsAndTabIsLeftToThePage() {
    chooser.key(" ", false, MIDDLE);
    assertThat(chooser.key("Tab", false, MIDDLE)).isFalse();
    assertThat(chooser.selected()).isEqualTo(MIDDLE);
    chooser.key("Escape", false, MIDDLE);
    assertThat(chooser.selected()).isNull();
  }

  @Test
  void whileAMoveIsShownChoosingOnlyStepsThroughIt() {
    table.stepsLeft = 2;
    chooser.click(MIDDLE);
    chooser.key("Enter", false, MIDDLE);
    assertThat(table.stepsLeft).isZero();
    assertThat(chooser.selected()).isNull();
  }

  private static final class FakeTable implements SwapChooser.Table {
    final List<Move> swaps = new ArrayList<>();
    Position focused;
    int stepsLeft;

    @Override
    public Grid grid() {
      return Grid.of("01234", "12340", "23401", "34012", "40123");
    }

    @Override
    public boolean takesMoves() {
      return stepsLeft == 0;
    }

    @Override
    public void swap(Move move) {
      swaps.add(move);
    }

    @Override
    public void showNextStep() {
      stepsLeft--;
    }

    @Override
    public void focus(Position cell) {
      focused = cell;
    }
  }
}
