package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.server.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The census's samples, symmetries, shards and checkpoints. */
class SoupSearchCommandTest {
  @TempDir private Path folder;

  /** The flags are separated by blanks, and a word with a dot is a file in the folder. */
  private Terminal census(String flags) {
    return Terminal.run(
        Arrays.stream(("census " + flags).split(" "))
            .map(word -> word.endsWith(".json") ? folder.resolve(word).toString() : word)
            .toArray());
  }

  private void save(String name, String flags) throws IOException {
    Files.writeString(folder.resolve(name), census(flags).out());
  }

  private void assertRefused(String flags, int exit, String... words) {
    Terminal run = census(flags);
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(words);
  }

  @Test
  void aSampleIsASoupThatLeavesItsObject() throws IOException {
    String search = "--soups 20 --seed 3 --symmetry D4_+2 --json";
    JsonNode samples = new ObjectMapper().readTree(census(search).out()).get("samples");
    Map.Entry<String, JsonNode> rarest =
        samples.propertyStream().reduce((one, next) -> next).orElseThrow();
    save("soup.json", search + " --show " + rarest.getValue().get(0));
    assertThat(Terminal.run("identify", "--json", folder.resolve("soup.json")).out())
        .contains("\"" + rarest.getKey() + "\":");
  }

  @Test
  void shardsJoinToTheSingleRunAndNothingElseJoins() throws IOException {
    String search = "--soups 50 --seed 9 --symmetry C2_4";
    for (int index = 1; index <= 3; index++) {
      save(index + ".json", search + " --shard " + index + "/3");
    }
    assertThat(census("--merge 3.json 1.json 2.json --json").out())
        .isEqualTo(census(search + " --json").out())
        .contains("xs4_33");
    assertRefused("--merge 1.json 3.json", 1, "gap", "2/3");
    save("again.json", search + " --shard 2/3");
    assertRefused("--merge 1.json 2.json again.json 3.json", 1, "again.json is a duplicate", "2/3");
    save("high.json", search + " --shard 2/3 --rule HighLife");
    assertRefused("--merge 1.json high.json 3.json", 1, "high.json", "B36/S23, not B3/S23");
    save("half.json", search + " --shard 2/2");
    assertRefused("--merge 1.json half.json", 1, "half.json holds shard 2/2");
    String second = Files.readString(folder.resolve("2.json"));
    Files.writeString(folder.resolve("cut.json"), second.substring(0, 99));
    assertRefused("--merge 1.json cut.json 3.json", 1, "cut.json: This is not one whole result");
    Files.writeString(folder.resolve("early.json"), second.replace("\"soups\":17", "\"soups\":9"));
    assertRefused("--merge 1.json early.json 3.json", 1, "early.json is not finished");
  }

  /** The frozen file also holds today's soups of seed 5 to their counts. */
  @Test
  void aCheckpointOfTheFirstFormatResumesToTheSingleRun() throws IOException {
    Path file = folder.resolve("run.json");
    Files.copy(getClass().getResourceAsStream("/frozen/1/search.json"), file);
    String saved = Files.readString(file);
    assertRefused("--soups 40 --checkpoint run.json", 1, "another seed: 5, not 0");
    assertRefused("--soups 9 --seed 5 --checkpoint run.json", 1, "already holds 20 soups");
    assertThat(file).hasContent(saved);
    String whole = census("--soups 40 --seed 5 --json").out();
    assertThat(census("--soups 40 --seed 5 --json --checkpoint run.json").out()).isEqualTo(whole);
    assertThat(file).hasContent(whole);

    Files.writeString(
        file,
        saved
            .replace("\"objects\":{", "\"objects\":{\"kept\":1,")
            .replace("\"samples\":{", "\"samples\":{\"kept\":[0],"));
    assertThat(census("--soups 21 --seed 5 --checkpoint run.json").out()).contains("kept");
    Files.writeString(file, "{\"format\":2}");
    assertRefused("--soups 40 --seed 5 --checkpoint run.json", 1, "newer version");
    assertThat(file).hasContent("{\"format\":2}");
  }

  @Test
  void aCatagolueAddressGivesItsSoupUnderItsRule() {
    assertThat(
            census("--catagolue catagolue.hatsya.com/hashsoup/C1/k_pzG6NuYMwAv54020/b36s23").out())
        .contains("x = 16, y = 16, rule = B36/S23\nob2ob2o2b4o2bo$o2b3ob3obo$");
  }

  @Test
  void badFlagsAreRefused() {
    assertRefused("--json", 2, "--soups N");
    assertRefused("--soups 5 --symmetry D3", 2, "“D3”", "D8_4");
    assertRefused("--soups 5 --shard 0/3", 2, "“0/3” is not a shard");
    assertRefused("--show x", 2, "“x” is not the number of a soup");
    assertRefused("--merge 1.json --seed 3", 2, "--merge cannot be used with --seed");
  }
}
