package dev.lifeboard.client.storage;

/** Where a piece of work came from. The names are stored, so they must not change. */
public enum Origin {
  /** Saved by a release that did not record it. */
  UNKNOWN,
  /** A soup, or random armies or tiles. */
  RANDOM,
  /** An empty field. */
  EMPTY,
  /** A preset, the library or a script. */
  PATTERN,
  FILE,
  LINK,
  MY_BOARDS,
  CHALLENGE,
  DAILY,
  /** Sent by a teacher, or shown by a pupil. */
  CLASS
}
