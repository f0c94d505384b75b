package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.diagram.DiagramStepper;
import java.util.List;
import java.util.function.Supplier;

/** Runs circuits in plain Java, wherever Java runs. */
public final class PortableBackend implements Backend {
  @Override
  public String name() {
    return "portable";
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    int planes = phases.get(0).planes();
    return () -> new ArrayKernel(() -> stepper(phases, planes));
  }

  private static Stepper stepper(List<Circuit> phases, int planes) {
    RowCode[] code = new RowCode[phases.size()];
    for (int phase = 0; phase < code.length; phase++) {
      code[phase] = new GateLoops(phases.get(phase));
    }
    return new PortableStepper(code[0], code, planes);
  }

  @Override
  public Supplier<Kernel> withoutCircuit() {
    return () -> new ArrayKernel(DiagramStepper::new);
  }
}
