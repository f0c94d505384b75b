package dev.lifeboard.client.build.wasm;

import dev.lifeboard.engine.kernel.Routine;
import java.util.Base64;
import java.util.List;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.spi.Generator;
import org.teavm.backend.javascript.spi.GeneratorContext;
import org.teavm.model.MethodReference;

/**
 * Gives TeaVM the body of a native method that returns a {@link RoutineModule} in Base64. The
 * method's name says which: "sharedRoutines" has them all, for shared memory, and the others each
 * have those of some algorithms.
 */
public final class RoutineEmbedder implements Generator {
  @Override
  public void generate(GeneratorContext context, SourceWriter writer, MethodReference method) {
    boolean shared = method.getName().equals("sharedRoutines");
    List<Class<?>> routines =
        CompiledClasses.beside(Routine.class).stream()
            .filter(type -> !type.isInterface() && Routine.class.isAssignableFrom(type))
            .filter(type -> shared || methodHolding(type).equals(method.getName()))
            .toList();
    byte[] module = RoutineModule.of(routines, shared);
    writer.append("return \"" + Base64.getEncoder().encodeToString(module) + "\";");
  }

  private static String methodHolding(Class<?> routine) {
    return switch (routine.getPackageName().replace("dev.lifeboard.engine.algorithm.", "")) {
      case "common", "finite" -> "finiteRoutines";
      case "tiles", "hashlife" -> "infiniteRoutines";
      default -> "otherRoutines";
    };
  }
}
