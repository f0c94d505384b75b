package dev.lifeboard.engine.kernel;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Hands the same kernels out again, for work that opens many short-lived boards. In a browser a new
 * kernel is a new WebAssembly memory, which costs more than running a small soup to its end.
 */
public final class KernelPool {
  private static final int MOST_KEPT = 16;

  /** Wiping a longer memory for every later board would cost more than a new one does. */
  private static final int LONGEST_KEPT = 1 << 16;

  private final List<RuleKernels> byRule = new ArrayList<>();

  /** A back end like this one, whose kernels come from the pool. */
  public Backend over(Backend backend) {
    return new Backend() {
      @Override
      public String name() {
        return backend.name();
      }

      @Override
      public Supplier<Kernel> compile(List<Circuit> phases) {
        RuleKernels ofRule = new RuleKernels(backend.compile(phases));
        byRule.add(ofRule);
        return ofRule;
      }

      /** A diagram, or a range rule's jobs, would make these too long to keep. */
      @Override
      public Supplier<Kernel> withoutCircuit() {
        return backend.withoutCircuit();
      }
    };
  }

  /** Takes every kernel back. No board that was opened before may be used again. */
  public void reclaim() {
    for (RuleKernels ofRule : byRule) {
      ofRule.kernels.removeIf(kernel -> kernel.memory().length > LONGEST_KEPT);
      ofRule.inUse = 0;
    }
  }

  /** The kernels of one rule, of which the first so many are in use. */
  private static final class RuleKernels implements Supplier<Kernel> {
    private final Supplier<Kernel> maker;
    private final List<Kernel> kernels = new ArrayList<>();
    private int inUse;

    RuleKernels(Supplier<Kernel> maker) {
      this.maker = maker;
    }

    @Override
    public Kernel get() {
      if (inUse == MOST_KEPT) {
        return maker.get();
      }
      if (inUse == kernels.size()) {
        kernels.add(maker.get());
      }
      Kernel kernel = kernels.get(inUse++);
      Arrays.fill(kernel.memory(), 0);
      return kernel;
    }
  }
}
