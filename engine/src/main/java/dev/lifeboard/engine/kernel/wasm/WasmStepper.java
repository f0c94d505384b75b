package dev.lifeboard.engine.kernel.wasm;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.util.List;

/**
 * Writes a rule's {@code Stepper} as a module of SIMD code. It exports each method under its name,
 * with the same arguments but for the memory.
 */
public final class WasmStepper {
  private WasmStepper() {}

  /** Rows k, k+8, k+16 and k+24 lie together as one vector. */
  public static int tileWordOf(int row) {
    return (row & 7) << 2 | row >> 3;
  }

  public static byte[] of(List<Circuit> phases, boolean sharedMemory) {
    WasmModule module = new WasmModule(sharedMemory);
    WasmRows.stepRows(phases.get(0)).addTo(module, "stepRows");
    WasmRows.stepPatch(phases.get(0)).addTo(module, "stepPatch");
    WasmBlocks.stepTiles(phases).addTo(module, "stepTiles");
    WasmBlocks.stepLeaves(phases).addTo(module, "stepLeaves");
    return module.bytes();
  }
}
