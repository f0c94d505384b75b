package dev.lifeboard.server.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.format.Format;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final int ROWS = 9;
  private static final int COLUMNS = 12;

  @TempDir Path folder;

  /** A student's program, with or without the two usual mistakes. */
  private static String student(boolean wraps, boolean inPlace, boolean asPairs) {
    Random random = new Random(4);
    int[] cells = random.ints(ROWS * COLUMNS, 0, 2).toArray();
    StringBuilder out = new StringBuilder();
    for (int generation = 0; generation < 6; generation++) {
      int[] next = inPlace ? cells : cells.clone();
      for (int at = 0; at < cells.length; at++) {
        String pair = cells[at] == 1 ? at % COLUMNS + " " + at / COLUMNS + "\n" : "";
        out.append(asPairs ? pair : cells[at] + (at % COLUMNS == COLUMNS - 1 ? "\n" : ""));
        int around = -cells[at];
        for (int place = 0; place < 9; place++) {
          int row = at / COLUMNS + place / 3 - 1;
          int column = at % COLUMNS + place % 3 - 1;
          if (wraps || (row >= 0 && row < ROWS && column >= 0 && column < COLUMNS)) {
            around += cells[Math.floorMod(row, ROWS) * COLUMNS + Math.floorMod(column, COLUMNS)];
          }
        }
        next[at] = around == 3 || (around == 2 && cells[at] == 1) ? 1 : 0;
      }
      cells = next;
      out.append('\n');
    }
    return out.toString();
  }

  private Terminal check(String printed, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("out.txt"), printed, ISO_8859_1);
    Terminal done =
        Terminal.run(Stream.concat(Stream.of("check", file), Stream.of(flags)).toArray());
    return new Terminal(done.exit(), done.out().replace(file + ": ", ""), done.err());
  }

  @Test
  void aRightProgramPasses() throws IOException {
    assertThat(check(student(false, false, false)))
        .isEqualTo(
            new Terminal(
                0,
                "All 6 boards, from generation 0 to 5, are right under B3/S23 between walls.\n",
                ""));
    assertThat(check(student(true, false, false), "--edges", "torus").exit()).isZero();
    assertThat(check(student(true, false, true), "--edges", "T12,9").exit()).isZero();
  }

  @Test
  void namesTheFirstWrongCellAndWhy() throws IOException {
    Terminal result = check("0100\n0100\n0100\n\n0000\n1110\n0000\n\n0100\n0100\n0001\n");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out().lines())
        .containsExactly(
            "Generation 2, at line 9, is the first that is wrong under B3/S23 between walls.",
            "The first of its 2 wrong cells is in row 2, column 1, counting from 0."
                + " It is dead, and should be alive.",
            "This is that cell in generation 1, with its neighbours:",
            "  1  1  1",
            "  0 [0] 0",
            "  0  0  0",
            "Dead, with 3 live neighbours. It is born."
                + " B3/S23 has B3, which brings such a cell to life.");
    assertThat(check("010\n010\n010\n\n000\n111\n").out()).contains("2 by 3", "3 by 3");
    assertThat(check("5 5\n6 5\n7 5\n\n6 4\n6 5\n6 6\n9 9\n").out()).contains("x = 9, y = 9");
    assertThat(check("010\n010\n010\n").err()).contains("Only one board");
  }

  @Test
  void recognisesOtherEdgesAndUpdatingInPlace() throws IOException {
    assertThat(check(student(true, false, false)).out())
        .contains("Every generation would be right on a torus", "--edges torus");
    assertThat(check(student(false, false, false), "--edges", "torus").out())
        .contains("Every generation would be right between walls");
    assertThat(check(student(true, false, true)).out()).contains("--edges T12,9");
    assertThat(check(student(false, true, false)).out())
        .contains("Every generation would be right if cells were updated in place, row by row");
    assertThat(check(student(true, true, false), "--json").out())
        .contains("\"generation\":1,", "{\"edges\":\"torus\",\"inPlace\":\"rows\",\"upTo\":5}");
    assertThat(check(student(true, false, false) + "1".repeat(COLUMNS)).out())
        .contains("The generations up to 5 would be right on a torus");
  }

  @Test
  void saysWhenOnlyTheEdgeIsWrong() throws IOException {
    String blinker = "00000\n01110\n00000\n00000\n00000\n\n";
    assertThat(check(blinker + "00000\n00100\n00100\n00000\n00000\n").out())
        .contains("Only cells at the edge are wrong.");
    assertThat(check(blinker + "00000\n00100\n00000\n00000\n00000\n").out())
        .contains("The first of its 2 wrong cells")
        .doesNotContain("Only cells at the edge");
  }

  @Test
  void acceptsWhatRunPrintsInEveryFormatAtItsOwnPaceOnly() throws IOException {
    Path start = folder.resolve("start.rle");
    for (String edges : List.of("wall", "infinite")) {
      Terminal.run("soup", "--size", "14x11", "--edges", edges, "--out", start, "--force");
      for (String id : Format.ids()) {
        if (id.equals("life106") && edges.equals("wall")) {
          continue;
        }
        String printed = Terminal.run("run", start, "--gens=30", "--every=3", "--format", id).out();
        assertThat(check(printed, "--every=3", "--edges", edges).out())
            .as(id)
            .startsWith("All 11 boards");
        assertThat(check(printed, "--every=2", "--edges", edges).out())
            .as(id)
            .startsWith("Generation 2");
      }
    }
  }

  @Test
  void numberedFilesAreGenerationsInTheOrderOfTheirNumbers() throws IOException {
    Path start = Files.writeString(folder.resolve("r.rle"), "x=3,y=3,rule=/2/3:P9,9\n.2A$2A$.A!");
    Terminal.run("run", start, "--gens=12", "--every=2", "--out", folder + "/run/g{gen}.csv");
    Object[] files = folder.resolve("run").toFile().listFiles();
    Arrays.sort(files);
    assertThat(
            Terminal.run(
                    Stream.concat(Stream.of("check", "--rule=/2/3"), Stream.of(files)).toArray())
                .out())
        .contains("All 7 boards, from generation 0 to 12");
  }
}
