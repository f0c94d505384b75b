package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import java.util.List;
import java.util.function.Supplier;

/**
 * Runs circuits as bytecode emitted for the rule: loops that HotSpot vectorises for long stretches
 * of cells, and code on longs for a single block, which is too short to repay those.
 */
final class BytecodeBackend implements Backend {
  @Override
  public String name() {
    return "bytecode";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    Supplier<Kernel> portable = new PortableBackend(new LoopEmitter()).compile(phases);
    BlockCode[] code = phases.stream().map(BlockEmitter::emit).toArray(BlockCode[]::new);
    return () -> new BytecodeKernel(portable.get(), code, phases.get(0).planes());
  }
}
