package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.wasm.WasmStepper;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A rule's stepper as a WebAssembly module, which has to say whether its memory is shared. */
final class WasmRule {
  private final List<Circuit> phases;
  private final JSObject forOwnMemory;
  private @Nullable JSObject forSharedMemory;

  WasmRule(List<Circuit> phases) {
    this.phases = phases;
    forOwnMemory = WebAssembly.compile(WasmStepper.of(phases, false));
  }

  JSObject forOwnMemory() {
    return forOwnMemory;
  }

  JSObject forSharedMemory() {
    if (forSharedMemory == null) {
      forSharedMemory = WebAssembly.compile(WasmStepper.of(phases, true));
    }
    return forSharedMemory;
  }
}
