package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.util.List;
import java.util.function.Supplier;

/** Runs circuits in plain Java, wherever Java runs. */
public final class PortableBackend implements Backend {
  private final LoopCompiler loops;

  public PortableBackend() {
    this(new OneGateLoops());
  }

  /** For a platform that can make loops of several gates. */
  public PortableBackend(LoopCompiler loops) {
    this.loops = loops;
  }

  @Override
  public String name() {
    return "portable";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    Passes rows = new Passes(phases.get(0), loops, false);
    Passes[] blocks = new Passes[phases.size()];
    for (int phase = 0; phase < blocks.length; phase++) {
      // Where each gate is a loop of its own, gates cost more than copies.
      blocks[phase] = new Passes(phases.get(phase), loops, loops.mostGates() > 1);
    }
    return () -> new PortableKernel(rows, blocks);
  }
}
