package dev.lifeboard.engine.experiment;

/**
 * What one run of so many generations came to. It has settled if its last board is exactly one that
 * it had before.
 *
 * @param population the live cells at the last generation
 * @param lifespan the first generation whose board comes back, or the last if it has not settled
 * @param period how soon that board comes back, or 0 if it has not settled
 * @param peak the most live cells at any generation, the start included
 */
public record Reading(int population, int lifespan, int period, int peak) {
  public boolean settled() {
    return period > 0;
  }
}
