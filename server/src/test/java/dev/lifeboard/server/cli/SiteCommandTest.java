package dev.lifeboard.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteCommandTest {
  @TempDir Path folder;
  private final StringWriter said = new StringWriter();

  @Test
  void anotherSitesPageIsKeptUnlessForcedAndOurOwnIsWrittenOver() throws IOException {
    Path index = Files.writeString(folder.resolve("index.html"), "My blog");
    assertThat(site(folder.toString())).isEqualTo(1);
    assertThat(said.toString()).contains("index.html", "--force");
    assertThat(folder.toFile().list()).containsExactly("index.html");
    assertThat(site(index.toString())).isEqualTo(1);

    assertThat(site(folder.toString(), "--force")).isZero();
    assertThat(site(folder.toString())).isZero();
    assertThat(index).content().contains("<base href=\"./\">");
    assertThat(folder.toFile().list()).contains("battle.html", "match3.html", "lifeboard.d.ts");
  }

  private int site(String... arguments) {
    String[] all = Stream.concat(Stream.of("site"), Stream.of(arguments)).toArray(String[]::new);
    return Main.run(new PrintWriter(said), new PrintWriter(said), all);
  }
}
