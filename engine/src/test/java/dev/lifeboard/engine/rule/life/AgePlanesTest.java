package dev.lifeboard.engine.rule.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class AgePlanesTest {
  /** A block whose cell number n, in reading order, has these bits for state n modulo the count. */
  private static int[] block(int states, int planes, IntUnaryOperator bitsOf) {
    int[] block = new int[32 * planes];
    for (int cell = 0; cell < 32 * 32; cell++) {
      for (int plane = 0; plane < planes; plane++) {
        block[32 * plane + cell / 32] |=
            (bitsOf.applyAsInt(cell % states) >> plane & 1) << (cell % 32);
      }
    }
    return block;
  }

  @Test
  void everyStateOfEveryRuleConvertsBothWays() {
    for (int states = 3; states <= Rule.MAX_STATES; states++) {
      int binary = StatePlanes.needed(states);
      int aged = AgePlanes.needed(states);
      assertThat(AgePlanes.fromBinary(block(states, binary, state -> state)))
          .isEqualTo(block(states, binary + 1, AgePlanes::bitsOf));
      assertThat(AgePlanes.toBinary(block(states, aged, AgePlanes::bitsOf)))
          .isEqualTo(block(states, aged, state -> state));
    }
  }

  @Test
  void twoStatesAreNeitherCopiedNorChanged() {
    int[] block = block(2, 1, state -> state);
    assertThat(AgePlanes.fromBinary(block)).isSameAs(block);
    assertThat(AgePlanes.toBinary(block)).isEqualTo(block(2, 1, state -> state));
  }
}
