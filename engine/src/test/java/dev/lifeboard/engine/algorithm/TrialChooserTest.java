package dev.lifeboard.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** Plays out runs in which each algorithm's speed is a function of the time that it has had. */
class TrialChooserTest {
  private static double timeFor(
      double generations, DoubleUnaryOperator tiles, DoubleUnaryOperator hashLife) {
    TrialChooser chooser = chooserFor(Pattern.EMPTY);
    double[] spent = new double[2];
    for (double left = generations; left > 0 && spent[0] + spent[1] < 1e6; ) {
      int which = chooser.prefersHashing() ? 1 : 0;
      double done = Math.min(left, (which == 1 ? hashLife : tiles).applyAsDouble(spent[which]++));
      left -= done;
      chooser.record(done, 1, left, () -> 2);
    }
    return spent[0] + spent[1];
  }

  @Test
  void aShortRunIsLeftToTiles() {
    assertThat(timeFor(1000, time -> 5, time -> 0.1)).isEqualTo(200);
  }

  @Test
  void aLongRunStartsOnHashLifeUnlessItIsASoup() {
    TrialChooser small = chooserFor(Soup.of(16, 16, 1, 35));
    small.expect(1000);
    assertThat(small.prefersHashing()).isFalse();
    small.expect(1e6);
    assertThat(small.prefersHashing()).isTrue();
    TrialChooser soup = chooserFor(Soup.of(256, 256, 1, 35));
    soup.expect(1e6);
    assertThat(soup.prefersHashing()).isFalse();
  }

  @Test
  void aHashLifeThatHasJustLostIsNotTriedAgainForTheShortRemainder() {
    TrialChooser chooser = chooserFor(Pattern.EMPTY);
    chooser.expect(16_384);
    StringBuilder holders = new StringBuilder();
    for (double left = 16_384; left > 0; ) {
      holders.append(chooser.prefersHashing() ? 'H' : 'T');
      double done = Math.min(left, chooser.prefersHashing() ? 25 : 60);
      left -= done;
      chooser.record(done, 1, left, () -> 2);
    }
    assertThat(holders).matches("H+T+");
  }

  @Test
  void aHashLifeThatIsSpeedingUpIsNotInterrupted() {
    TrialChooser chooser = chooserFor(Pattern.EMPTY);
    chooser.expect(1e9);
    for (int time = 0; time < 120; time++) {
      chooser.record(Math.pow(2, time / 10.0), 1, 1e9, () -> 2);
      assertThat(chooser.prefersHashing()).as("at %d", time).isTrue();
    }
  }

  @Test
  void aHopelessHashLifeCostsALongRunLittle() {
    assertThat(timeFor(500_000, time -> 5, time -> 0.1)).isLessThan(100_000 * 1.1);
  }

  @Test
  void aHashLifeThatNeedsTimeToLearnGetsIt() {
    assertThat(timeFor(1e9, time -> 5, time -> time < 500 ? 0.5 : 1e7)).isLessThan(800);
  }

  @Test
  void tilesTakeOverAgainWhenChaosBreaksOut() {
    double time = timeFor(400_000, unused -> 20, spent -> spent < 100 ? 1000 : 1);
    assertThat(time).isLessThan(300_000 / 20.0 * 1.25);
  }

  private static TrialChooser chooserFor(Pattern cells) {
    return new TrialChooser(Board.of(LifeRule.LIFE, Topology.INFINITE, cells));
  }
}
