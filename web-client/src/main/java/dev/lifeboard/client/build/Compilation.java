package dev.lifeboard.client.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.AnnotationReader;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.optimization.InliningFilterFactory;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * What TeaVM makes of a class and all that it reaches. No {@link SplitPoint} is inlined.
 *
 * @param splitPoints the part of each, by its name in a readable script
 */
record Compilation(String script, Map<String, String> splitPoints) {
  private static final ClassLoader LOADER = Compilation.class.getClassLoader();
  private static final ReferenceCache REFERENCES = new ReferenceCache();
  private static final ClasspathResourceProvider RESOURCES = new ClasspathResourceProvider(LOADER);

  /** Read once for all scripts. Each thread has its own copy of this class. */
  private static final ClassReaderSource CLASSES =
      new PreOptimizingClassHolderSource(
          new ClasspathClassHolderSource(RESOURCES, REFERENCES, LOADER));

  static Compilation of(String start, boolean minify) {
    // TeaVM's plugins look for the host among the interfaces that this very class declares.
    class Target extends JavaScriptTarget implements TeaVMJavaScriptHost {
      @Override
      public InliningFilterFactory getInliningFilter() {
        return caller -> callee -> partOf(start, callee) == null;
      }
    }
    Target target = new Target();
    target.setObfuscated(minify);
    TeaVM teavm =
        new TeaVMBuilder(target)
            .setReferenceCache(REFERENCES)
            .setClassLoader(LOADER)
            .setClassSource(CLASSES)
            .setResourceProvider(RESOURCES)
            .setObfuscated(minify)
            .build();
    teavm.add(new AssertionRemoval());
    teavm.add((ClassHolderTransformer) (type, context) -> dropEnglish(type));
    teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    teavm.installPlugins();
    teavm.setEntryPoint(start);
    MemoryBuildTarget output = new MemoryBuildTarget();
    teavm.build(output, "script");
    TeaVMProblemRenderer.describeProblems(
        teavm.getDependencyInfo().getCallGraph(),
        teavm.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new IllegalStateException("TeaVM could not compile " + start);
    }
    Map<String, String> splitPoints = new TreeMap<>();
    for (MethodReference method : teavm.getDependencyInfo().getReachableMethods()) {
      String part = partOf(start, method);
      if (part != null) {
        splitPoints.put(nameInScript(method), part);
      }
    }
    return new Compilation(new String(output.getContent("script"), UTF_8), splitPoints);
  }

  /** A refusal's English would bring resource bundles into every script. */
  private static void dropEnglish(ClassHolder type) {
    if (type.getName().equals(InputException.class.getName())) {
      type.removeMethod(type.getMethod(new MethodDescriptor("getMessage", String.class)));
    }
  }

  /** The initials of its package, its class and its own name, as in {@code jl_Math_abs}. */
  private static String nameInScript(MethodReference method) {
    String type = method.getClassName();
    int simple = type.lastIndexOf('.') + 1;
    String initials = type.substring(0, simple).replaceAll("(\\w)\\w*\\.", "$1");
    return initials + "_" + type.substring(simple) + "_" + method.getName();
  }

  private static @Nullable String partOf(String start, MethodReference reference) {
    MethodReader method =
        reference.getClassName().startsWith("dev.lifeboard.") ? CLASSES.resolve(reference) : null;
    AnnotationReader mark =
        method == null ? null : method.getAnnotations().get(SplitPoint.class.getName());
    if (mark == null) {
      return null;
    }
    if (start.endsWith(ScriptWriter.ELEMENT)) {
      AnnotationValue needed = mark.getValue("elementNeeds");
      return needed != null && needed.getBoolean() ? null : SplitPoint.REST;
    }
    String part = mark.getValue("value").getString();
    return part.equals(SplitPoint.RARE) ? null : part;
  }
}
