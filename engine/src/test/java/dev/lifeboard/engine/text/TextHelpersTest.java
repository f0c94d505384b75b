package dev.lifeboard.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextHelpersTest {
  @Test
  void aDecimalPrintsAsBigDecimalDoes() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      BigDecimal exact = BigDecimal.valueOf(random.nextLong() >> (20 + random.nextInt(44)), 3);
      assertThat(Decimals.of(exact.doubleValue(), 3))
          .isEqualTo(exact.stripTrailingZeros().toPlainString());
    }
    assertThat(Decimals.of(9.999, 2)).isEqualTo("10");
    assertThat(Decimals.of(-0.004, 2)).isEqualTo("0");
  }

  @Test
  void partsMayBeEmptyAndWordsMayNot() {
    assertThat(Split.parts("a b,,c;", ",;")).containsExactly("a b", "", "c", "");
    assertThat(Split.words("a b,,c;", ",;")).containsExactly("a", "b", "c");
  }

  @Test
  void aSizeHasOneSideOrTwo() {
    assertThat(Sides.parse("128 × 96")).isEqualTo(new Sides(128, 96, false));
    assertThat(Sides.parse("1,200X630")).isEqualTo(new Sides(1200, 630, false));
    assertThat(Sides.parse("64")).isEqualTo(new Sides(64, 64, true));
    for (String wrong : new String[] {"", "64x", "x64", "1x2x3", "-4", "4294967297"}) {
      assertThat(Sides.parse(wrong).areWithin(1, 2048)).as(wrong).isFalse();
    }
  }
}
