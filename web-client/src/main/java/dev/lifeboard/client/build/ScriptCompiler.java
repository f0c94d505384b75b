package dev.lifeboard.client.build;

import dev.lifeboard.client.build.wasm.CompiledClasses;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.teavm.jso.JSExport;

/**
 * Has TeaVM compile each class with a main or an exported method into a script named after it:
 * {@code LifePage} into life.js, {@code ExportFeature} into export.js, and {@code FileWorker} into
 * file-worker.js. TeaVM's own Maven plugin would need every script listed in the pom.
 *
 * <p>{@code -Dteavm=none} skips them all, {@code -Dteavm.NAME=none} skips one, and {@code
 * -Dteavm.minify=false} leaves them readable.
 */
public final class ScriptCompiler {
  /** Each thread warms up a compiler of its own, so more would gain little. */
  private static final int MAX_THREADS = 3;

  private ScriptCompiler() {}

  /** The one argument is the folder of compiled classes, which also receives the scripts. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ExecutionException {
    Path classes = Path.of(args[0]);
    Deque<Class<?>> wanted = new ConcurrentLinkedDeque<>();
    for (Class<?> start : mainClasses()) {
      String name = scriptName(start);
      if (start.getSimpleName().endsWith("Feature")) {
        publishFeature(
            classes.resolve(start.getPackageName().replace('.', '/')),
            name,
            classes.resolve("static"));
      }
      if ("none".equals(System.getProperty("teavm." + name, System.getProperty("teavm")))) {
        continue;
      }
      // Pages take longest, so they start first.
      if (start.getSimpleName().matches(".*(Page|Element)")) {
        wanted.addFirst(start);
      } else {
        wanted.addLast(start);
      }
    }
    int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    // TeaVM would make the folder itself, but exits the JVM if another thread gets there first.
    Path folder = Files.createDirectories(classes.resolve("static/js"));
    Callable<Boolean> work = () -> writeScripts(wanted, folder);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(threads, work))) {
        done.get();
      }
    } finally {
      pool.shutdown();
    }
  }

  /**
   * TeaVM is not safe for threads, so each loads a copy of it from the class path that Maven gave.
   */
  @SuppressWarnings("unchecked")
  private static boolean writeScripts(Deque<Class<?>> wanted, Path folder)
      throws ReflectiveOperationException {
    URLClassLoader ours = (URLClassLoader) ScriptCompiler.class.getClassLoader();
    // It is never closed, as that would close jars that Java shares with the other threads.
    ClassLoader copy = new URLClassLoader(ours.getURLs(), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(copy);
    var writer =
        (BiConsumer<String, Path>)
            copy.loadClass(ScriptWriter.class.getName()).getConstructor().newInstance();
    for (Class<?> start = wanted.poll(); start != null; start = wanted.poll()) {
      writer.accept(start.getName(), folder.resolve(scriptName(start) + ".js"));
    }
    return true;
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
    String words = start.getSimpleName().replaceFirst("(Page|Feature|Element)$", "");
    return words.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }
}
