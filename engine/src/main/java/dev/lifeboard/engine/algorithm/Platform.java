package dev.lifeboard.engine.algorithm;

/**
 * A faster way to run boards than plain Java, which a jar beside the engine offers as a service.
 */
public interface Platform {
  /** A factory that any number of threads may use at once. */
  UniverseFactory universes();
}
