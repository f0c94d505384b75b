package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.server.board.BoardDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BattleCommandTest {
  /** A red glider and a blue block that it never meets on this torus. */
  private static final String GLIDER =
      ".R......BB......\n..R.....BB......\nRRR.............\n" + "................\n".repeat(13);

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void refereesOnATorusUpToGeneration1000UnlessToldOtherwise() throws IOException {
    assertThat(battle(GLIDER, "--json")).isZero();
    battle(GLIDER, "--limit", "8");
    battle(GLIDER, "--edges", "wall");
    battle(GLIDER, "--rule", "B/S");
    assertThat(out.toString().lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .isEqualTo(
                        "{\"outcome\":\"red\",\"reason\":\"limit\",\"generation\":1000,\"red\":5,\"blue\":4}"),
            line ->
                assertThat(line).isEqualTo("Red wins. At the limit of generation 8, by 5 to 4."),
            line ->
                assertThat(line).startsWith("Draw. By coexistence").endsWith("4 red and 4 blue."),
            line -> assertThat(line).startsWith("Draw. By elimination at generation 1:"));
  }

  @Test
  void aFileGivesItsOwnTermsAndAFlagOverridesThem() throws IOException {
    battle("# edges=wall limit=500\n" + GLIDER);
    battle("# edges=wall limit=500\n" + GLIDER, "--edges", "torus");
    assertThat(out.toString()).contains("Draw. By coexistence", "At the limit of generation 500");
  }

  @Test
  void theSeedSettlesTies() throws IOException {
    battle("R.B\n", "--rule", "B2/S", "--edges", "wall", "--seed", "0");
    battle("R.B\n", "--rule", "B2/S", "--edges", "wall", "--seed", "1");
    assertThat(out.toString()).contains("Blue wins", "Red wins");
  }

  @Test
  void badInputGetsAMessageAndExitsWithOne() throws IOException {
    assertThat(battle("R.B\nR?B\n", "--json")).isEqualTo(1);
    assertThat(battle(GLIDER, "--rule", "B0/S8")).isEqualTo(1);
    assertThat(battle(GLIDER, "--edges", "infinite")).isEqualTo(1);
    assertThat(battle(GLIDER, "--limit", "0")).isEqualTo(1);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString())
        .hasLineCount(4)
        .contains("grid.txt", "Line 2, column 2", "B0", "torus or wall", "generation limit");
  }

  @Test
  void aFolderIsATournamentThatGoesOnWithoutAFileThatIsRefused() throws IOException {
    Files.writeString(folder.resolve("ana.txt"), "# red=Ana María\n.RR.\nR..R\n.RR.\n");
    Files.writeString(folder.resolve("ben.rle"), "2o$2o!");
    Files.writeString(folder.resolve("cheat.txt"), "R".repeat(7));
    Files.writeString(folder.resolve("Dot M. Ruiz.txt"), "# rule=B3/S012\nB\n");
    Files.writeString(folder.resolve(".DS_Store"), "\0");

    assertThat(run(folder, "--budget", "6", "--size", "20x10")).isEqualTo(1);

    assertThat(out.toString().lines().map(line -> line.trim().replaceAll(" +", " ")))
        .containsExactly(
            "Rank Points Won Drawn Lost Margin Army",
            "1 8 2 2 0 +16 Ana María",
            "2 8 2 2 0 +4 ben",
            "3 0 0 0 4 -20 Dot M. Ruiz");
    assertThat(err.toString())
        .contains("cheat.txt: This army has 7 cells", "--rule B3/S012")
        .doesNotContain("DS_Store");
  }

  @Test
  void aTrailIsNoPartOfAnArmy() throws IOException {
    Files.writeString(folder.resolve("a.rle"), "x = 6, y = 2, rule = LifeHistory\n2A4B$2A4B!");
    Files.writeString(folder.resolve("b.rle"), "2o$2o!");

    assertThat(run(folder, "--budget", "4")).as(err.toString()).isZero();
  }

  @Test
  void aMatchsLinkHoldsABoardThatTheServerAccepts() throws IOException {
    Files.writeString(folder.resolve("a.rle"), "bo$2bo$3o!");
    Files.writeString(folder.resolve("b.rle"), "2o$2o!");

    assertThat(run(folder, "--json", "--links", "http://school:7070/")).isZero();

    JsonNode match = new ObjectMapper().readTree(out.toString()).path("matches").path(1);
    String link = match.path("link").asText();
    assertThat(link).startsWith("http://school:7070/battle#v1.");
    byte[] packed = Base64.getUrlDecoder().decode(link.substring(link.indexOf("#v1.") + 4));
    byte[] json = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
    BoardDocument.parse(json).validate(16);
    assertThat(new ObjectMapper().readTree(json).path("settings").path("redName").asText())
        .isEqualTo(match.path("redName").asText())
        .isEqualTo("b");
  }

  private int battle(String grid, String... flags) throws IOException {
    return run(Files.writeString(folder.resolve("grid.txt"), grid), flags);
  }

  private int run(Path file, String... flags) {
    String[] args =
        Stream.concat(Stream.of("battle", file.toString()), Stream.of(flags))
            .toArray(String[]::new);
    return Main.run(new PrintWriter(out), new PrintWriter(err), args);
  }
}
