package dev.lifeboard.client.build;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Makes one script from the name of the class that starts it: compiled, shrunk and compressed. */
public final class ScriptWriter implements BiConsumer<String, Path> {
  private static final boolean MINIFY = !"false".equals(System.getProperty("teavm.minify"));

  /** The last step up, to 11, takes twice as long for little. */
  private static final int BROTLI_QUALITY = 10;

  @Override
  public void accept(String start, Path script) {
    try {
      // Our own minifying takes as long again as compiling, which only a page's first download
      // repays.
      boolean page = start.endsWith("Page");
      compile(start, script, MINIFY && !page);
      if (MINIFY && page) {
        Files.writeString(script, Minifier.minify(Files.readString(script)));
      }
      compress(script);
    } catch (IOException | TeaVMToolException e) {
      throw new IllegalStateException("Could not make " + script, e);
    }
  }

  private static void compile(String start, Path script, boolean minify) throws TeaVMToolException {
    TeaVMTool teavm = new TeaVMTool();
    teavm.setClassLoader(ScriptWriter.class.getClassLoader());
    teavm.setMainClass(start);
    teavm.setTargetDirectory(script.resolveSibling("").toFile());
    teavm.setTargetFileName(String.valueOf(script.getFileName()));
    teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    teavm.setObfuscated(minify);
    teavm.generate();
    TeaVMProblemRenderer.describeProblems(
        teavm.getDependencyInfo().getCallGraph(),
        teavm.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new TeaVMToolException("TeaVM could not compile " + start);
    }
  }

  /** Here and not in the server, which would need a native library. Without one, gzip serves. */
  private static void compress(Path script) throws IOException {
    if (Brotli4jLoader.isAvailable()) {
      Files.write(
          Path.of(script + ".br"),
          Encoder.compress(
              Files.readAllBytes(script), new Encoder.Parameters().setQuality(BROTLI_QUALITY)));
    }
  }
}
