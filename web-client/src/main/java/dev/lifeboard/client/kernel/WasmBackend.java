package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.wasm.WasmModule;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;

/** Hands the engine's SIMD module to the browser's compiler. */
final class WasmBackend implements Backend {
  @Override
  public String name() {
    return "simd";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    JSObject compiled = WebAssembly.compile(WasmModule.of(phases));
    return () -> new WasmKernel(WebAssembly.instantiate(compiled));
  }
}
