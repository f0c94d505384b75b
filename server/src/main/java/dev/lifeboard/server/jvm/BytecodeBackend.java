package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.portable.ArrayKernel;
import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.Kernel;
import java.util.List;
import java.util.function.Supplier;
/**
 * Runs circuits as bytecode emitted for the rule: loops that HotSpot vectorises for the rows of a
 * field, and code on longs for tiles and leaves, which are too short to repay those.
 */
final class BytecodeBackend implements Backend {
  @Override
  public String name() {
    return "bytecode";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    Passes rows = new Passes(phases.get(0));
    BlockCode[] blocks = phases.stream().map(BlockEmitter::emit).toArray(BlockCode[]::new);
    int planes = phases.get(0).planes();
    return () -> new ArrayKernel(() -> new BytecodeStepper(rows.newCode(), blocks, planes));
  }
}
