package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.circuit.RuleCompiler;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;

/** Chooses how circuits run in this browser. */
public final class BrowserBackends {
  private BrowserBackends() {}

  /** WebAssembly SIMD if the browser has it and allows it, else the portable kernel. */
  public static Backend best() {
    try {
      Backend simd = new WasmBackend();
      simd.compile(List.of(RuleCompiler.compile(block -> false, 2, 0))).get().reserve(1);
      return simd;
    } catch (RuntimeException unavailable) {
      return portable();
    }
  }

  @SplitPoint(value = SplitPoint.REST, elementNeeds = true)
  public static Backend portable() {
    return new PortableBackend();
  }
}
