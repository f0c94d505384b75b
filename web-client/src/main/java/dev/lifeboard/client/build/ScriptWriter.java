package dev.lifeboard.client.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import dev.lifeboard.client.build.split.ScriptSplitter;
import dev.lifeboard.engine.split.SplitPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Makes one script from the name of the class that starts it: compiled, shrunk and compressed. A
 * page's and the element's are also split, into life.js, life-rest.js and so on.
 */
public final class ScriptWriter implements BiConsumer<String, Path> {
  /** How the name of the element's class ends. */
  static final String ELEMENT = "Element";

  private static final boolean MINIFY = !"false".equals(System.getProperty("teavm.minify"));

  /** The last step up, to 11, takes twice as long for little. */
  private static final int BROTLI_QUALITY = 10;

  @Override
  public void accept(String start, Path script) {
    try {
      // Our own minifying takes as long again as compiling, which only a page's first download
      // repays.
      if (start.endsWith("Page") || start.endsWith(ELEMENT)) {
        writeParts(Compilation.of(start, false), script);
      } else {
        write(script, Compilation.of(start, MINIFY).script());
      }
    } catch (IOException e) {
      throw new IllegalStateException("Could not make " + script, e);
    }
  }

  private static void writeParts(Compilation page, Path first) throws IOException {
    String whole = MINIFY ? Minifier.withShortNames(page.script()) : page.script();
    List<String> parts = ScriptSplitter.split(whole, page.splitPoints());
    for (int part = 0; part < parts.size(); part++) {
      String ending = part == 0 ? ".js" : "-" + SplitPoint.PARTS.get(part - 1) + ".js";
      write(
          Path.of(first.toString().replaceFirst("\\.js$", ending)),
          MINIFY ? Minifier.minify(parts.get(part)) : parts.get(part));
    }
  }

  /** Brotli is made here and not in the server, which would need a native library. */
  private static void write(Path file, String script) throws IOException {
    Files.writeString(file, script);
    if (Brotli4jLoader.isAvailable()) {
      Encoder.Parameters quality = new Encoder.Parameters().setQuality(BROTLI_QUALITY);
      Files.write(Path.of(file + ".br"), Encoder.compress(script.getBytes(UTF_8), quality));
    }
  }
}
