package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Soup;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many boards from one command: {@code run --every}, names with parts, and {@code soup}. */
class SeriesCommandsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeABlinker() throws IOException {
    Files.writeString(folder.resolve("blinker.txt"), "010\n010\n010\n");
  }

  /** An argument that starts with @ is a file in the test's folder. */
  private Terminal lifeboard(String line) {
    return Terminal.run((Object[]) line.replace("@", folder + "/").split(" ", -1));
  }

  @Test
  void everyReportsTheStartAndEachMultipleWithinTheRun() {
    assertThat(lifeboard("run --gens 7 --every 3 --json @blinker.txt").out().lines())
        .map(line -> line.replaceAll(".*\"generation\":(\\d+).*\"width\":(\\d).*", "$1 $2"))
        .containsExactly("0 1", "3 3", "6 1");
    assertThat(lifeboard("run --gens 2 --every 1 --format board @blinker.txt"))
        .isEqualTo(new Terminal(0, "010\n010\n010\n\n000\n111\n000\n\n010\n010\n010\n", ""));
  }

  @Test
  void aMistakeInTheFlagsIsSaidBriefly() {
    assertThat(lifeboard("run --every 2 @blinker.txt").err()).contains("without --gens");
    assertThat(lifeboard("run --every 0 @blinker.txt").err().lines())
        .containsExactly("--every must be 1 or more.", "See “lifeboard run --help”.");
    assertThat(lifeboard("run --generations 2 @blinker.txt").err()).contains("solutions: --gens");
  }

  @Test
  void aRunWithoutEndStopsWhenNobodyReadsIt() {
    PrintWriter closed = new PrintWriter(Writer.nullWriter());
    closed.close();
    String file = folder.resolve("blinker.txt").toString();
    assertThat(Main.run(closed, closed, "run", "--gens", "1e30", "--every", "1", file)).isZero();
    assertThat(Main.run(closed, closed, "soup", "--seed", "1..999999999999")).isZero();
  }

  @Test
  void aNameWithPartsGivesAFileForEachSoupAndGeneration() throws IOException {
    assertThat(lifeboard("soup --size 7x5 --seed -1..0 --out @soups/{name}.rle").exit()).isZero();
    String run = "run --gens 10 --every 10 --out @out/{name}/{gen:3}.csv @soups/soup-0.rle";
    Terminal first = lifeboard(run + " @soups/soup--1.rle");
    assertThat(first.err().lines()).singleElement().asString().contains("B3/S23:T7,5");
    assertThat(folder.resolve("out/soup--1").toFile().list())
        .containsExactlyInAnyOrder("000.csv", "010.csv");
    assertThat(Files.readString(folder.resolve("out/soup-0/010.csv")))
        .isEqualTo(lifeboard("run --gens 10 --format csv @soups/soup-0.rle").out());
    assertThat(lifeboard(run).exit()).as("a file that exists").isEqualTo(1);
    assertThat(lifeboard(run + " --force").exit()).isZero();
  }

  @Test
  void smallFilesThatRunSideBySideAreReportedInOrder() {
    lifeboard("soup --size 30 --seed 1..20 --out @{seed}.rle");
    String files = " @missing @blinker.txt";
    for (int seed = 1; seed <= 20; seed++) {
      files = " @" + seed + ".rle" + (seed == 9 ? " @missing" : "") + files;
    }
    Terminal together = lifeboard("run --gens 99 --json --threads 3" + files);
    assertThat(together.out().lines()).hasSize(23);
    assertThat(together).isEqualTo(lifeboard("run --gens 99 --json --threads 1" + files));
  }

  @Test
  void aSoupIsThePagesOnItsTorus() {
    assertThat(PatternReader.read(lifeboard("soup --size 40x33 --density 37.5 --seed 7").out()))
        .extracting(file -> file.board())
        .isEqualTo(Board.of(LifeRule.LIFE, Topology.torus(40, 33), Soup.of(40, 33, 7, 37.5)));
    assertThat(lifeboard("soup --size 9 --rule HighLife --edges wall").out())
        .contains("B36/S23:P9,9");
    assertThat(lifeboard("soup --density 0.35").err()).contains("0.35%");
    assertThat(lifeboard("soup --density 0.35%").err()).isEmpty();
  }

  @Test
  void boardsThatWouldShareAFileAreRefusedBeforeAnyIsWritten() {
    for (String usage :
        List.of(
            "run --gens 2 --every 1 --out @{name}.rle @blinker.txt",
            "run --out @{gen}.rle @blinker.txt @other.txt",
            "run --force --out @{name}.rle @blinker.txt @elsewhere/blinker.rle",
            "run --out @{generation}.rle @blinker.txt",
            "run --every 0 @blinker.txt",
            "soup --seed 1..2 --out @soup.rle",
            "soup --seed 2..1",
            "soup --size 0x5",
            "soup --size 16385",
            "soup --density 101")) {
      assertThat(lifeboard(usage).exit()).as(usage).isEqualTo(2);
    }
    assertThat(folder.toFile().list()).containsExactly("blinker.txt");
  }
}
