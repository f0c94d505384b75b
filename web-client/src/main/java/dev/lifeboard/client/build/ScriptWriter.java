package dev.lifeboard.client.build;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
      compile(start, script);
      // It takes as long again as compiling, which only a page's first download repays.
      if (MINIFY && start.endsWith("Page")) {
        shrink(script);
      }
      compress(script);
    } catch (IOException | TeaVMToolException e) {
      throw new IllegalStateException("Could not make " + script, e);
    }
  }

  private static void compile(String start, Path script) throws TeaVMToolException {
    TeaVMTool teavm = new TeaVMTool();
    teavm.setClassLoader(ScriptWriter.class.getClassLoader());
    teavm.setMainClass(start);
    teavm.setTargetDirectory(script.resolveSibling("").toFile());
    teavm.setTargetFileName(String.valueOf(script.getFileName()));
    teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    teavm.setObfuscated(MINIFY);
    teavm.generate();
    TeaVMProblemRenderer.describeProblems(
        teavm.getDependencyInfo().getCallGraph(),
        teavm.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new TeaVMToolException("TeaVM could not compile " + start);
    }
  }

  /** The Closure Compiler takes another tenth off what TeaVM has minified. */
  private static void shrink(Path script) throws IOException {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageOut(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
    options.setEmitUseStrict(true);
    Compiler closure = new Compiler();
    SourceFile source = SourceFile.fromPath(script, StandardCharsets.UTF_8);
    if (!closure.compile(List.of(), List.of(source), options).success) {
      throw new IOException("The Closure Compiler refused it");
    }
    Files.writeString(script, closure.toSource());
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
