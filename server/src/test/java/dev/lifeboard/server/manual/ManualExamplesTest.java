package dev.lifeboard.server.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lifeboard.engine.Life;
import dev.lifeboard.engine.algorithm.Platform;
import dev.lifeboard.engine.universe.Universe;
import dev.lifeboard.server.Terminal;
import dev.lifeboard.server.jvm.JvmPlatform;
import dev.lifeboard.server.text.Messages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class ManualExamplesTest {
  /** Saves a soup of an awkward size and seed in the ways that people do. */
  private static final String SAVING =
      """
      import os
      os.mkdir("saved")
      board = np.array(soup(37, 41, 37.5, -1099511627781))
      for kind in "? i1 u1 >i2 <u4 <i8 <f2 >f4 <f8".split():
          np.save(f"saved/{kind}.npy", board.astype(kind))
      np.save("saved/fortran.npy", np.asfortranarray(board))
      np.save("saved/channel.npy", board[:, :, None])
      np.savez_compressed("saved/zip.npz", board=board)
      with open("saved/version3.npy", "wb") as file:
          np.lib.format.write_array(file, board, version=(3, 0))
      np.savetxt("saved/plain.txt", board)
      np.savetxt("saved/words.csv.gz", board, delimiter=",", header="Before", footer="After")
      pd.DataFrame(board).to_csv("saved/labels.csv")
      pd.DataFrame(board > 0).to_csv("saved/truth.csv", index=False, encoding="utf-8-sig")
      pd.DataFrame(board * 1.0).to_csv("saved/europe.csv", sep=";", decimal=",")
      np.savez("history.npz", np.asfortranarray(history))
      np.save("numpy.npy", np.load("soup.npy"))
      np.save("states.npy", np.array([[0, 1, 2], [100, 128, 255]], "f2"))
      """;

  @TempDir Path folder;

  @Test
  void theLibrarysProgramsPrintWhatTheManualShows() throws Exception {
    String page = Examples.page("library.md");
    new Examples(folder).run(page);
    assertThat(Examples.blocks(page, "xml").get(0)).contains(">" + Examples.version() + "<");
  }

  @Test
  void soDoesMatchThrees() throws Exception {
    new Examples(folder).run(Examples.page("match-three.md"));
  }

  @Test
  void soDoRunSoupAndCheck() throws Exception {
    String page = Examples.page("command-line.md");
    new Examples(folder).run(page.substring(0, page.indexOf("## play")));
  }

  @Test
  void soDoesThePythonAndWhatItSavesOpensAsTheBoard() throws Exception {
    Examples.assumePython();
    String page = Examples.page("python.md");
    Examples examples = new Examples(folder);
    examples.run(page);
    assertThat(examples.python(String.join("", Examples.blocks(page, "python")) + SAVING))
        .isEqualTo(String.join("", Examples.blocks(page, "text")));

    String soup =
        Terminal.run(
                "soup", "--size=37x41", "--density=37.5", "--seed=-1099511627781", "--format=csv")
            .out();
    try (Stream<Path> saved = Files.list(folder.resolve("saved"))) {
      assertThat(saved)
          .hasSize(18)
          .allSatisfy(
              file -> assertThat(Terminal.run("run", "--format=csv", file).out()).isEqualTo(soup));
    }
    assertThat(folder.resolve("soup.npy")).hasSameBinaryContentAs(folder.resolve("numpy.npy"));
    assertThat(Terminal.run("check", "--edges=torus", folder.resolve("history.npz")).out())
        .contains("All 3 boards");
    assertThat(
            Terminal.run("run", "--rule=/2/256", "--format=csv", folder.resolve("states.npy"))
                .out())
        .isEqualTo("0,1,2\n100,128,255\n");
  }

  @Test
  void theLibraryRunsOnTheCommandLinesCodeAndAgreesWithIt() throws Exception {
    assertThat(ServiceLoader.load(Platform.class).findFirst())
        .containsInstanceOf(JvmPlatform.class);
    List<String> atOnce = IntStream.range(0, 4).parallel().mapToObj(copy -> largeSoup()).toList();
    Path file = folder.resolve("soup.rle");
    Terminal.run("soup", "--size=1200x900", "--density=35", "--out", file);
    assertThat(atOnce).containsOnly(Terminal.run("run", "--gens=20", "--format=rle", file).out());

    String census = Terminal.run("census", "--soups=20", "--seed=3", "--json").out();
    assertThat(census)
        .contains("\"objects\":" + new ObjectMapper().writeValueAsString(Life.census(20, 3)));
  }

  private static String largeSoup() {
    Universe life = Life.soup(1200, 900, 0.35, 1);
    life.advance(20);
    return Life.write(life, "rle");
  }

  @Test
  void theEnginesOwnEnglishIsThatOfTheMessageFiles() {
    ResourceBundle words = ResourceBundle.getBundle("lifeboard.english");
    assertThat(words.keySet())
        .contains("format.empty", "java.density", "match3.error.row")
        .allSatisfy(
            key ->
                assertThat(words.getString(key))
                    .isEqualTo(Messages.english().templates().get(key)));
  }
}
