package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.Routine;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.util.List;
import java.util.function.Supplier;

/**
 * A back end that says its patches cost next to nothing, so that every field is stepped in them.
 */
record FreePatches(Backend real) implements Backend {
  @Override
  public String name() {
    return real.name();
  }

  @Override
  public Supplier<Kernel> compile(List<Circuit> phases) {
    return free(real.compile(phases));
  }

  @Override
  public Supplier<Kernel> withoutCircuit() {
    return free(real.withoutCircuit());
  }

  private static Supplier<Kernel> free(Supplier<Kernel> kernels) {
    return () -> new Free(kernels.get());
  }

  private record Free(Kernel real) implements Kernel {
    @Override
    public int[] memory() {
      return real.memory();
    }

    @Override
    public int[] reserve(int words) {
      return real.reserve(words);
    }

    @Override
    public int run(Routine routine, int a, int b, int thread) {
      return real.run(routine, a, b, thread);
    }

    @Override
    public int tileWordOf(int row) {
      return real.tileWordOf(row);
    }

    @Override
    public double patchCost() {
      return 0.1;
    }
  }
}
