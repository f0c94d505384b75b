package dev.lifeboard.client.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AxisTest {
  @Test
  void addsAsExactArithmeticDoes() {
    Random random = new Random(1);
    BigInteger far = BigInteger.ONE.shiftLeft(100).negate();
    Axis axis = Axis.at(far);
    BigDecimal exact = new BigDecimal(far);
    for (int move = 0; move < 1000; move++) {
      // In 64ths, so that no sum of doubles is rounded.
      double cells = random.nextInt() / 64.0;
      axis = axis.plus(cells);
      exact = exact.add(new BigDecimal(cells));
      assertThat(new BigDecimal(axis.cell).add(new BigDecimal(axis.fraction)))
          .isEqualByComparingTo(exact);
      assertThat(axis.fraction).isNotNegative().isLessThan(1);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0x1p53, 0x1p63, -0x1p64, 1e30, -1e300})
  void leapsFurtherThanALongHolds(double cells) {
    assertThat(Axis.ORIGIN.plus(cells).cell).isEqualTo(new BigDecimal(cells).toBigIntegerExact());
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 0.5", "-2, 4, 0", "-7, 3, -5.5"})
  void findsTheMiddleOfARunOfCells(BigInteger start, BigInteger length, double expected) {
    Axis middle = Axis.middle(start, length);
    assertThat(middle.cell.doubleValue() + middle.fraction).isEqualTo(expected);
  }
}
