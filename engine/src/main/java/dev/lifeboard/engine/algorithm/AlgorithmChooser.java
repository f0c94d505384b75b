package dev.lifeboard.engine.algorithm;

import dev.lifeboard.engine.algorithm.common.InfiniteAlgorithm;
import java.util.function.DoubleSupplier;

/** Says whether tiles or HashLife should run the infinite plane. By default it never changes. */
interface AlgorithmChooser {
  boolean prefersHashing();

  /** Hears how far a board is to go, before either algorithm has been given its cells. */
  default void expect(double generations) {}

  /** Learns that its choice has run out of memory, and returns whether it now has another. */
  default boolean forfeit() {
    return false;
  }

  /**
   * Takes in a slice of work.
   *
   * @param time its {@link InfiniteAlgorithm#effort}
   * @param left the generations that are still wanted
   * @param handover works out what moving the cells across would cost
   */
  default void record(double generations, double time, double left, DoubleSupplier handover) {}
}
