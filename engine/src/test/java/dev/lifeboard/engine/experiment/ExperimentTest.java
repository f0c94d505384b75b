package dev.lifeboard.engine.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Csv;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          density | 10, 20, ..., 50        | 10 / 20 / 30 / 40 / 50
          density | 0 0.1…0.35             | 0 / 0.1 / 0.2 / 0.3 / 0.35
          density | 12,5 %; 37,5 %;        | 12.5 / 37.5
          density | 98..100                | 98 / 99 / 100
          size    | 8,16..32, 64 × 48      | 8x8 / 16x16 / 24x24 / 32x32 / 64x48
          rule    | B3/S23,Day & Night;23/3 | B3/S23 / Day & Night / 23/3
          rule    | R2,C2,S5-9,B7-8, Life  | R2,C2,S5-9,B7-8 / Life
          """)
  void readsListsAsPeopleTypeThem(String vary, String values, String expected) {
    Experiment experiment = parse("vary", vary, "values", values);

    assertThat(experiment.values())
        .extracting(value -> value.valueOf(experiment.factor()))
        .containsExactly(expected.split(" / "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vary        | colour             | vary
          values      | ' , '              | values
          values      | 0, 0.001, ..., 100 | values
          values      | 50, 40, ..., 10    | dots
          values      | 10, ...            | dots
          values      | 10, 10.0           | twice
          values      | 100.001            | density
          values      | 0.0001             | density
          size        | 2049x1             | size
          size        | 8x8x8              | size
          rule        | B3/S23:T8,8        | grid
          edges       | infinite           | edges
          trials      | 50001              | trials
          generations | 0                  | generations
          seed        | 100000000000000    | seed
          """)
  void refusesASettingByName(String setting, String text, String problem) {
    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> parse(setting, text))
        .extracting(refusal -> refusal.problem().key())
        .isEqualTo("experiment.bad." + problem);
  }

  @Test
  void spreadIsTheMeanAndTheSampleDeviation() {
    assertThat(Spread.of(new int[] {2, 4, 4, 4, 5, 5, 7, 9}))
        .isEqualTo(new Spread(8, 5, Math.sqrt(32 / 7.0), 2, 9));
    assertThat(Spread.of(new int[] {7})).isEqualTo(new Spread(1, 7, 0, 7, 7));
  }

  @Test
  void theCsvHasEverySettingAndSeedWhateverTheOrderOfArrival() {
    Experiment experiment = parse("vary", "rule", "values", "12/3/4; R2,C2,S5,B7", "seed", "-1");
    Results results = new Results(experiment);
    results.unpack(new int[] {1, 9, 5000, 0, 99, 2, 8, 70, 2, 88, 0, 0, 3, 1, 77});
    Results stored = new Results(experiment);
    stored.unpack(results.pack());

    assertThat(stored.csv().lines())
        .containsExactly(
            "rule,edges,width,height,density,generations,trial,seed,population,lifespan,peak,settled,period",
            "'12/3/4,torus,64,64,30,5000,1,-1,0,3,77,1,1",
            "'12/3/4,torus,64,64,30,5000,2,0,8,70,88,1,2",
            "\"R2,C2,S5,B7\",torus,64,64,30,5000,1,-1,9,5000,99,0,");
  }

  @Test
  void textStaysTextInASpreadsheet() {
    assertThat(Csv.row("¿Qué?", "¡Ya!")).isEqualTo("¿Qué?,¡Ya!\r\n");
    assertThat(Csv.row("李明", "سارة", "Ánh", "＝1")).isEqualTo("李明,سارة,Ánh,'＝1\r\n");
    assertThat(Csv.row("=1+1", "@x", "-2", -2, "007", "Íñigo", "a;=b", "\t=\"c\"", ""))
        .isEqualTo("'=1+1,'@x,'-2,-2,'007,Íñigo,\"a;=b\",\"'\t=\"\"c\"\"\",\r\n");
  }

  private static Experiment parse(String... changes) {
    Map<String, String> typed = new HashMap<>(Map.of("values", "10, 20"));
    for (int at = 0; at < changes.length; at += 2) {
      typed.put(changes[at], changes[at + 1]);
    }
    return Experiment.parse(name -> typed.getOrDefault(name, Experiment.usual(name)));
  }
}
