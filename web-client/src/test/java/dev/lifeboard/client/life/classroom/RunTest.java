package dev.lifeboard.client.life.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunTest {
  private static Run at(int generation, boolean playing, String speed) {
    return new Run(1, BigInteger.valueOf(generation), playing, speed, "", 0);
  }

  @Test
  void playAndPauseGoAtOnceButARunningBoardOnlyNowAndThen() {
    Run playing = at(10, true, "15");
    assertThat(at(11, false, "15").isDue(playing, 0)).isTrue();
    assertThat(at(20, true, "15").isDue(playing, 600)).isFalse();
    assertThat(at(25, true, "15").isDue(playing, 1000)).isTrue();
    assertThat(at(11, false, "15").isDue(at(10, false, "15"), 200)).isTrue();
    assertThat(playing.isDue(playing, 60_000)).isFalse();
  }

  @Test
  void aFollowerIsExactUnlessItPlaysAtTheSamePace() {
    assertThat(at(100, true, "15").isNear(BigInteger.valueOf(95))).isTrue();
    assertThat(at(100, true, "15").isNear(BigInteger.valueOf(130))).isFalse();
    for (Run exact : List.of(at(100, false, "15"), at(100, true, "Max"), at(100, true, "1x"))) {
      assertThat(exact.isPaced()).isFalse();
      assertThat(exact.isNear(BigInteger.valueOf(99))).isFalse();
    }
  }

  @Test
  void aViewComesBackAsItWentAndNonsenseIsTheWholeBoard() {
    Box far = Box.of(0, -7, 30, 20).translated(BigInteger.TEN.pow(30), BigInteger.ZERO);
    assertThat(looking(Run.lookAt(far)).box()).isEqualTo(far);
    for (String look : List.of("", "1 2 3", "1 2 0 4", "1 2 3 4 5", "a b c d")) {
      assertThat(looking(look).box()).as(look).isNull();
    }
  }

  private static Run looking(String look) {
    return new Run(1, BigInteger.ZERO, false, "", look, 0);
  }
}
