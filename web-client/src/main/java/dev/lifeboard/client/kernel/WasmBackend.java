package dev.lifeboard.client.kernel;

import dev.lifeboard.client.build.wasm.StepperEmbedder;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.wasm.WasmStepper;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.spi.GeneratedBy;
import org.teavm.jso.JSObject;

/** Hands the engine's routines, and a SIMD stepper for each rule, to the browser's compiler. */
final class WasmBackend implements Backend {
  private @Nullable WasmRule diagramRule;

  @Override
  public String name() {
    return "simd";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    WasmRule rule =
        new WasmRule(
            shared -> WebAssembly.compile(WasmStepper.of(phases, shared)), WasmStepper::tileWordOf);
    return () -> new WasmKernel(rule);
  }

  @Override
  public Supplier<Kernel> withoutCircuit() {
    if (diagramRule == null) {
      diagramRule =
          new WasmRule(
              shared ->
                  WebAssembly.compileBase64(shared ? sharedDiagramStepper() : diagramStepper()),
              row -> row);
    }
    WasmRule rule = diagramRule;
    return () -> new WasmKernel(rule);
  }

  @GeneratedBy(StepperEmbedder.class)
  private static native JSObject diagramStepper();

  @GeneratedBy(StepperEmbedder.class)
  private static native JSObject sharedDiagramStepper();
}
