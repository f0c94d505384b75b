package dev.lifeboard.client.element;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static Options of(String name, String value) {
    return new Options(Map.of(name, value)::get);
  }

  @Test
  void aBareTagIsPausedWithControls() {
    Options bare = new Options(name -> null);
    assertThat(List.of(bare.autoplay, bare.editable, bare.follow, bare.aims())).containsOnly(false);
    assertThat(List.of(bare.controls, bare.mayAutostart)).containsOnly(true);
    assertThat(bare.loop).isNegative();
    assertThat(bare.problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'',true", "controls,true", "' TRUE ',true", "1,true", "false,false", "none,false"})
  void aFlagReadsAsPagesQueriesAndFrameworksWriteIt(String value, boolean on) {
    assertThat(of("controls", value).controls).isEqualTo(on);
    assertThat(of("controls", value).problems).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'',0", "true,0", "1,0", "30,30", "1e3,1000", "0,-1", "false,-1"})
  void aLoopIsAFlagOrAGeneration(String value, int generation) {
    assertThat(of("loop", value).loop).isEqualTo(generation);
  }

  @ParameterizedTest
  @CsvSource({
    "autoplay,maybe",
    "loop,-3",
    "theme,pink",
    "colours,''",
    "speed,0",
    "speed,fast",
    "zoom,0",
    "zoom,-2",
    "x,1.5",
    "y,NaN",
    "rule,B36/S23",
    "colors,plain"
  })
  void aBadValueIsNamedAndLeftOut(String name, String value) {
    Options options = of(name, value);
    assertThat(options.problems).singleElement().matches(why -> why.values().get(0).equals(name));
    assertThat(options)
        .usingRecursiveComparison()
        .ignoringFields("problems", "attributes")
        .isEqualTo(new Options(none -> null));
  }
}
