package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.server.Terminal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentCommandTest {
  @TempDir Path folder;

  @Test
  void eachRowCanBeRunAgainFromItsOwnSoupOnAnyNumberOfThreads() {
    String csv = csv(1);

    assertThat(csv(3)).isEqualTo(csv).hasLineCount(5);
    for (String line : csv.lines().skip(1).toList()) {
      String[] row = line.split(",", -1);
      Path soup = folder.resolve(row[0] + row[7] + ".rle");
      Terminal.run(
          "soup",
          "--size",
          row[2] + "x" + row[3],
          "--density",
          row[4],
          "--seed",
          row[7],
          "--out",
          soup);
      assertThat(
              Terminal.run("run", soup, "--rule", row[0], "--edges", row[1], "--gens", row[5])
                  .out())
          .contains("population " + row[8] + ",");
    }
  }

  @Test
  void summarisesEachValue() {
    String table =
        Terminal.run("experiment", "--values", "0,100", "--size", 8, "--measure", "peak").out();

    assertThat(table.lines().map(line -> line.trim().replaceAll(" +", " ")))
        .containsExactly(
            "Most live cells up to generation 5000",
            "Trials Mean Deviation Least Most Unsettled Density (%)",
            "20 0.0 0.0 0 0 0 0",
            "20 64.0 0.0 64 64 0 100");
  }

  @Test
  void aMistakeIsNamedAndNothingIsRun() {
    for (List<String> mistake :
        List.of(
            List.of("--density", "40", "--values"),
            List.of("--rule", "B9", "“B9” cannot be used"),
            List.of("--rule", "R40,C2,S5,B7", "at least 80 cells"))) {
      var refused = Terminal.run("experiment", mistake.get(0), mistake.get(1));

      assertThat(refused.out()).isEmpty();
      assertThat(refused.err()).contains(mistake.get(2));
    }
  }

  private static String csv(int threads) {
    return Terminal.run(
            "experiment",
            "--vary",
            "rule",
            "--values",
            "Life,HighLife",
            "--size",
            "40x33",
            "--density",
            37.5,
            "--edges",
            "wall",
            "--gens",
            300,
            "--trials",
            2,
            "--seed",
            9,
            "--threads",
            threads,
            "--csv")
        .out();
  }
}
