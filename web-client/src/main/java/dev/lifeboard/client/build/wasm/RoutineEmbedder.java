package dev.lifeboard.client.build.wasm;

import dev.lifeboard.engine.kernel.Routine;
import java.util.Base64;
import java.util.List;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.spi.Generator;
import org.teavm.backend.javascript.spi.GeneratorContext;
import org.teavm.model.MethodReference;

/**
 * Gives TeaVM the body of a native method that returns the {@link RoutineModule} in Base64. The
 * module is for shared memory if the method's name says "shared".
 */
public final class RoutineEmbedder implements Generator {
  @Override
  public void generate(GeneratorContext context, SourceWriter writer, MethodReference method) {
    byte[] module = RoutineModule.of(routines(), method.getName().contains("shared"));
    writer.append("return \"" + Base64.getEncoder().encodeToString(module) + "\";");
  }

  private static List<Class<?>> routines() {
    return CompiledClasses.beside(Routine.class).stream()
        .filter(type -> !type.isInterface() && Routine.class.isAssignableFrom(type))
        .toList();
  }
}
