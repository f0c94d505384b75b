package dev.lifeboard.client.build.wasm;

import dev.lifeboard.engine.kernel.diagram.DiagramStepper;
import java.util.Base64;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.spi.Generator;
import org.teavm.backend.javascript.spi.GeneratorContext;
import org.teavm.model.MethodReference;

/** As {@link RoutineEmbedder}, for the module of the {@link DiagramStepper}. */
public final class StepperEmbedder implements Generator {
  @Override
  public void generate(GeneratorContext context, SourceWriter writer, MethodReference method) {
    byte[] module =
        RoutineModule.ofStepper(DiagramStepper.class, method.getName().contains("shared"));
    writer.append("return \"" + Base64.getEncoder().encodeToString(module) + "\";");
  }
}
