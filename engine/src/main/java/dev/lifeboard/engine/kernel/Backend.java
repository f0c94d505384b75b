package dev.lifeboard.engine.kernel;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.util.List;
import java.util.function.Supplier;

/** A way to run circuits on some platform. It knows nothing about rules. */
public interface Backend {
  /** A short identifier, such as {@code portable} or {@code simd}. */
  String name();

  /**
   * Compiles circuits once, for any number of kernels that each have their own memory.
   *
   * @param phases one circuit, or two of as many planes for a rule that alternates between them
   */
  Supplier<Kernel> compile(List<Circuit> phases);

  /**
   * Kernels that need nothing compiled: for routines alone, or to step by a decision diagram that
   * is put in their memory.
   */
  Supplier<Kernel> withoutCircuit();
}
