package dev.lifeboard.engine.algorithm;

/** What runs the infinite plane. The cells come out the same whichever it is. */
public enum Algorithm {
  /** Whichever is measured to be faster, from moment to moment. */
  AUTO,
  TILES,

  HASHLIFE
}
