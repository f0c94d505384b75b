package dev.lifeboard.client.life.session;

/** What a person did to the board, other than running it. */
public enum ChangeKind {
  /** Some cells were set by hand. */
  EDIT,
  RULE,
  /** The edges or the size changed, and the cells that fit were kept. */
  FIELD,
  /** A new run began: a soup, a preset, an opened board, Reset or Clear. */
  START,
  /** The board went to another moment of the same run, by Undo, Redo or the timeline. */
  TRAVEL
}
