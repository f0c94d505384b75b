package dev.lifeboard.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import org.junit.jupiter.api.Test;

class StateStyleTest {
  private static StateStyle style(int colour) {
    return new StateStyle(colour, Message.of("name"));
  }

  /** Relative luminance, as WCAG defines it. */
  private static double luminance(int rgb) {
    double[] weights = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int part = 0; part < 3; part++) {
      double value = (rgb >> (8 * part) & 0xFF) / 255.0;
      sum +=
          weights[part]
              * (value < 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
  }

  @Test
  void noColourIsLostAgainstEitherBoard() {
    for (int background : new int[] {0, 0xFFFFFF}) {
      for (int at = 0; at < 216; at++) {
        StateStyle state = style(0x33 * (at % 6 << 16 | at / 6 % 6 << 8 | at / 36));
        assertThat(
                (luminance(state.colourOn(true, style(background))) + 0.05)
                    / (luminance(0x0e151d) + 0.05))
            .isGreaterThan(1.2);
        assertThat(
                (luminance(0xfbfcfd) + 0.05)
                    / (luminance(state.colourOn(false, style(background))) + 0.05))
            .isGreaterThan(1.15);
      }
    }
  }

  @Test
  void aColourIsKeptOnItsOwnBackgroundAndTurnedOverOnTheOther() {
    assertThat(style(0xFF8000).colourOn(true, style(0x303030))).isEqualTo(0xFF8000);
    assertThat(style(0xFFFFFF).colourOn(false, style(0))).isZero();
    assertThat(style(0).colourOn(true, style(0xFFFFFF))).isEqualTo(0xFFFFFF);
  }
}
