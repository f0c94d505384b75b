package dev.lifeboard.client.build;

import dev.lifeboard.client.build.wasm.CompiledClasses;
import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Has TeaVM compile each class with a main or an exported method into a script named after it:
 * {@code LifePage} into life.js, {@code ExportFeature} into export.js, and {@code FileWorker} into
 * file-worker.js. TeaVM's own Maven plugin would need every script listed in the pom.
 *
 * <p>{@code -Dteavm=none} skips them all, {@code -Dteavm.NAME=none} skips one, and {@code
 * -Dteavm.minify=false} leaves them readable.
 */
public final class ScriptCompiler {
  private static final ClassLoader LOADER = ScriptCompiler.class.getClassLoader();

  /** The last step up, to 11, takes twice as long for little. */
  private static final int BROTLI_QUALITY = 10;

  private ScriptCompiler() {}

  /** The one argument is the folder of compiled classes, which also receives the scripts. */
  public static void main(String[] args)
      throws IOException, TeaVMToolException {
    Path classes = Path.of(args[0]);
    for (Class<?> start : mainClasses()) {
      String name = scriptName(start);
      if (start.getSimpleName().endsWith("Feature")) {
        publishFeature(
            classes.resolve(start.getPackageName().replace('.', '/')),
            name,
            classes.resolve("static"));
      }
      if (!"none".equals(System.getProperty("teavm." + name, System.getProperty("teavm")))) {
        compile(start, classes.resolve("static/js").toFile(), name + ".js");
        compress(classes.resolve("static/js/" + name + ".js"));
      }
    }
  }

  /**
   * Copies a feature's style.css, if it has one, and its en.json and so on to where pages ask for
   * them.
   */
  private static void publishFeature(Path folder, String name, Path site) throws IOException {
    Path styles = folder.resolve("style.css");
    Files.writeString(
        Files.createDirectories(site.resolve("css")).resolve(name + ".css"),
        Files.exists(styles) ? Files.readString(styles) : "");
    Path messages = Files.createDirectories(site.resolve("messages").resolve(name));
    try (DirectoryStream<Path> languages = Files.newDirectoryStream(folder, "*.json")) {
      for (Path language : languages) {
        Files.copy(
            language,
            messages.resolve(name + "." + language.getFileName()),
            StandardCopyOption.REPLACE_EXISTING);
      }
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

  private static List<Class<?>> mainClasses() {
    return CompiledClasses.beside(ScriptCompiler.class).stream()
        .filter(type -> type != ScriptCompiler.class)
        .filter(type -> Arrays.stream(type.getMethods()).anyMatch(ScriptCompiler::isEntry))
        .toList();
  }

  private static boolean isEntry(Method method) {
    return method.getName().equals("main") || method.isAnnotationPresent(JSExport.class);
  }

  private static String scriptName(Class<?> start) {
    String words = start.getSimpleName().replaceFirst("(Page|Feature)$", "");
    return words.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }

  private static void compile(Class<?> start, File folder, String file) throws TeaVMToolException {
    TeaVMTool teavm = new TeaVMTool();
    teavm.setClassLoader(LOADER);
    teavm.setMainClass(start.getName());
    teavm.setTargetDirectory(folder);
    teavm.setTargetFileName(file);
    teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    teavm.setObfuscated(!"false".equals(System.getProperty("teavm.minify")));
    teavm.generate();
    TeaVMProblemRenderer.describeProblems(
        teavm.getDependencyInfo().getCallGraph(),
        teavm.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new TeaVMToolException("TeaVM could not compile " + file);
    }
  }
}
