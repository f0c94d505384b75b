package dev.lifeboard.engine.algorithm.strip;

import static dev.lifeboard.engine.message.Refusals.assertThatRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import dev.lifeboard.engine.universe.Reference;
import dev.lifeboard.engine.universe.TickingBudget;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StripUniverseTest {
  private static final UniverseFactory UNIVERSES = new UniverseFactory(new PortableBackend());

  private static Board read(String size, String rule, String cells) {
    return PatternReader.read(size + ", rule = " + rule + "\n" + cells + "!").board();
  }

  private static Board after(Board board, long generations) {
    InteractiveUniverse universe = UNIVERSES.open(board);
    new TickingBudget(1, 3).finish(universe, generations);
    return universe.snapshot();
  }

  @Test
  void aFileIsCentredIfItFitsTheBoundedSide() {
    assertThat(read("x = 300, y = 2", "Life:T0,8", "o").cells().bounds())
        .isEqualTo(Box.of(-150, -1, 1, 1));
    assertThat(read("x = 300, y = 9", "Life:T0,8", "o" + "$".repeat(8) + "b").cells().bounds())
        .isEqualTo(Box.of(0, -4, 1, 1));
  }

  @Test
  void aGliderWindsAlongATube() {
    Board glider = read("x = 3, y = 3", "Life:T10,0", "bo$2bo$3o");
    assertThat(after(glider, 4000).cells()).isEqualTo(glider.cells().translated(0, 1000));
  }

  /** These grow at the speed of light, so they test that a stretch is left in time. */
  @ParameterizedTest
  @ValueSource(strings = {"B2/S:T0,6", "B013/S2:P5,0", "B0124/S0178:P0,5", "B1/S1History:T4,0"})
  void aLongRunAgreesWithTheReference(String rule) {
    Board board = read("x = 3, y = 3", rule, "2o$2bo$o");
    assertThat(after(board, 600)).isEqualTo(Reference.advance(board, 600));
  }

  @Test
  void aPatternLongerThanAnyFieldRunsAcrossItsSeams() {
    Board ship = read("x = 5, y = 4", "Life:P0,9", "bo2bo$o$o3bo$4o");
    Pattern fleet = Pattern.EMPTY;
    for (int x = 0; x < 17_000; x += 50) {
      fleet = fleet.overlaid(ship.cells().translated(x, 0));
    }
    fleet = fleet.overlaid(ship.cells().translated(BigInteger.TEN.pow(20), BigInteger.ZERO));
    assertThat(after(ship.withCells(fleet), 280).cells()).isEqualTo(fleet.translated(-140, 0));
  }

  @Test
  void anOscillatorIsJumpedOver() {
    Board blinker = read("x = 3, y = 1", "Life:P0,9", "3o");
    assertThat(after(blinker, 1L << 60).cells()).isEqualTo(blinker.cells());
  }

  @Test
  void tooLongAPatternIsRefused() {
    Board board = read("x = 1, y = 1", "Life:T0,4", "o");
    assertThatRefusal(() -> after(board.withCells(Pattern.filled(Box.of(0, 0, 1 << 30, 1))), 1))
        .contains("strip.tooLong");
  }
}
