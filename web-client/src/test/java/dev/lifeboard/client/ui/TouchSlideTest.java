package dev.lifeboard.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchSlideTest {
  private final TouchSlide slide = new TouchSlide();

  @Test
  void aMouseCountsAtOnceAndAFingerOnlyOnceItHasTapped() {
    slide.press(false, 100, 100);
    assertThat(slide.counts()).isTrue();
    assertThat(slide.release()).isFalse();
    slide.press(true, 100, 100);
    assertThat(slide.counts()).isFalse();
    assertThat(slide.release()).isTrue();
    assertThat(slide.counts()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"8, 0, false", "9, 0, true", "-9, 5, true", "20, 21, false", "0, -40, false"})
  void aFingerSlidesOnceItHasGoneClearlySideways(int right, int down, boolean slides) {
    slide.press(true, 100, 200);
    slide.move(100 + right, 200 + down);
    assertThat(slide.counts()).isEqualTo(slides);
    slide.cancel();
    assertThat(slide.counts()).isEqualTo(slides);
  }

  @Test
  void aScrollNeverCountsButTheKeysDoAfterIt() {
    slide.press(true, 100, 100);
    slide.cancel();
    slide.move(200, 100);
    assertThat(slide.release()).isFalse();
    assertThat(slide.counts()).isFalse();
    slide.forget();
    assertThat(slide.counts()).isTrue();
  }
}
