package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.diagram.DiagramStepper;
import dev.lifeboard.engine.kernel.portable.ArrayKernel;
import dev.lifeboard.engine.kernel.portable.PortableStepper;
import dev.lifeboard.engine.kernel.portable.RowCode;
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
    Passes rows = new Passes(phases.get(0), false);
    List<Passes> columns = phases.stream().map(circuit -> new Passes(circuit, true)).toList();
    int planes = phases.get(0).planes();
    Supplier<RowCode[]> newColumns =
        () -> columns.stream().map(Passes::newCode).toArray(RowCode[]::new);
    if (!phases.stream().allMatch(BlockEmitter::suits)) {
      return () ->
          new ArrayKernel(() -> new PortableStepper(rows.newCode(), newColumns.get(), planes));
    }
    BlockCode[] blocks = phases.stream().map(BlockEmitter::emit).toArray(BlockCode[]::new);
    return () ->
        new ArrayKernel(
            () -> new BytecodeStepper(rows.newCode(), newColumns.get(), blocks, planes));
  }

  @Override
  public Supplier<Kernel> withoutCircuit() {
    return () -> new ArrayKernel(DiagramStepper::new);
  }
}
