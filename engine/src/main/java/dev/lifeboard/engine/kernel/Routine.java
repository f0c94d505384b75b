package dev.lifeboard.engine.kernel;

/**
 * One of the engine's inner loops. It is written once: the JVM runs it as it is, and for the
 * browser the build translates its bytecode to WebAssembly.
 *
 * <p>So a routine is a class with no fields, whose code uses only {@code int}s, the memory, the
 * stepper, static methods that keep to the same, {@code Math.min}, {@code Math.max}, {@code
 * Integer.bitCount} and {@code Integer.numberOfTrailingZeros}. The build refuses anything else. In
 * {@code memory[at + CONSTANT]}, {@code at} must not be negative.
 */
public interface Routine {
  /**
   * Further arguments are in the memory, at places that each routine names.
   *
   * @param thread below {@link ParallelFor#threads}, and different for all that run at once
   */
  int run(int[] memory, Stepper stepper, int a, int b, int thread);
}
