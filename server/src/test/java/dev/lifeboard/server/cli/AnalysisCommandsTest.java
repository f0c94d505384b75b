package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisCommandsTest {
  @TempDir private Path folder;
  private String out;
  private String err;

  private int run(String... args) {
    Terminal terminal = Terminal.run((Object[]) args);
    out = terminal.out();
    err = terminal.err();
    return terminal.exit();
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void identifyPrintsALineForEachFileAndGoesOnPastABadOne() throws IOException {
    String glider = file("glider.rle", "x = 3, y = 3, rule = B3/S23:T8,8\n3o$o$bo!");
    assertThat(
            run(
                "identify",
                "--json",
                glider,
                file("bad.rle", "Hello."),
                file("r.rle", "b2o$2o$bo!")))
        .isOne();
    List<String> lines = out.lines().toList();
    assertThat(lines).hasSize(3);
    assertThat(lines.get(0))
        .contains(
            "\"kind\":\"spaceship\",\"period\":4,\"dx\":-1,\"dy\":-1,"
                + "\"apgcode\":\"xq4_153\",\"name\":\"Glider\"");
    assertThat(lines.get(1)).contains("bad.rle\",\"error\":");
    assertThat(lines.get(2))
        .contains(
            "\"kind\":\"settles\",\"period\":2,\"dx\":0,\"dy\":0,\"apgcode\":null,"
                + "\"name\":\"R-pentomino\",\"generation\":1103,\"escaping\":6");
  }

  @Test
  void identifyGivesAGunsOutputAndAnOscillatorsFigures() throws IOException {
    String gun =
        file(
            "gun.rle",
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                + "10bo5bo7bo$11bo3bo$12b2o!");
    String blinker = file("blinker.rle", "x = 3, y = 1\n3o!");
    assertThat(run("identify", "--json", "--details", gun, blinker)).isZero();
    assertThat(out)
        .contains(
            "\"kind\":\"gun\",\"period\":30,\"dx\":0,\"dy\":0",
            "\"output\":{\"xq4_153\":1}",
            "\"heat\":4.0,\"volatility\":0.8",
            "\"minRule\":\"B3i/S2i\"",
            "\"periodMap\":[[0,2,0],[2,1,2],[0,2,0]]");
    String ash = file("ash.rle", "x = 9, y = 2, rule = B3/S23:T20,20\n2o4b3o$2o!");
    assertThat(run("identify", "--details", gun, ash)).isZero();
    assertThat(out)
        .contains(
            "Gun with period 30. Each period it adds: 1 × Glider, diagonally (down and right).",
            "It is made of: 1 × Blinker; 1 × Block.",
            "  Volatility: 0.44\n");
  }

  @Test
  void identifySaysHowFarItLooked() throws IOException {
    assertThat(run("identify", "--gens", "500", file("r.rle", "b2o$2o$bo!"))).isZero();
    assertThat(out).endsWith("r.rle: R-pentomino. Not settled within 500 generations.\n");
  }

  @Test
  @Tag("slow")
  void tenThousandSoupsHaveCataloguesShares() throws IOException {
    assertThat(run("census", "--soups", "10000", "--json")).isZero();
    JsonNode census = new ObjectMapper().readTree(out);
    assertThat(census.get("soups").asInt()).isEqualTo(10_000);
    JsonNode objects = census.get("objects");
    double all = objects.valueStream().mapToDouble(JsonNode::asDouble).sum();
    Map.of(
            "xs4_33",
            30.9,
            "xp2_7",
            28.7,
            "xs6_696",
            16.4,
            "xq4_153",
            8.8,
            "xs7_2596",
            4.8,
            "xs5_253",
            4.5,
            "xs6_356",
            3.1,
            "xs4_252",
            0.97,
            "xs8_6996",
            0.95,
            "xs7_25ac",
            0.31)
        .forEach(
            (apgcode, share) ->
                assertThat(100 * objects.get(apgcode).asDouble() / all)
                    .as(apgcode)
                    .isCloseTo(share, within(0.5)));
  }

  @Test
  void aCensusDependsOnTheSeedAndNotOnTheThreads() {
    run("census", "--soups", "150", "--seed", "5", "--threads", "1", "--json");
    String alone = out;
    run("census", "--soups", "150", "--seed", "5", "--threads", "7", "--json");
    assertThat(out).isEqualTo(alone).contains("xs4_33");
    run("census", "--soups", "150", "--seed", "6", "--json");
    assertThat(out).isNotEqualTo(alone);
  }

  @Test
  void theTableNamesTheObjects() {
    assertThat(run("census", "--soups", "20", "--rule", "HighLife")).isZero();
    assertThat(out).startsWith("Soups: 20.").containsPattern("\\d+%  Block +xs4_33");
  }

  @Test
  void aRuleThatNeverSettlesEndsWithAMessage() {
    assertThat(run("census", "--soups", "1e6", "--rule", "Seeds", "--json")).isOne();
    assertThat(out).isEmpty();
    assertThat(err).startsWith("Soups do not settle under B2/S");
  }

  @Test
  void badFlagsAreRefused() {
    assertThat(run("census", "--soups", "0")).isEqualTo(2);
    assertThat(err).startsWith("--soups must be from 1");
    assertThat(run("census", "--soups", "many")).isEqualTo(2);
    assertThat(err).contains("“many” is not a count of soups");
    assertThat(run("census", "--soups", "5", "--rule", "B3/S23:T20,20")).isOne();
    assertThat(err).contains("infinite plane");
  }
}
