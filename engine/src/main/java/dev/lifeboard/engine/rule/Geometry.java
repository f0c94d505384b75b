package dev.lifeboard.engine.rule;

/** The shape of a rule's cells. It concerns drawing and picking only: storage is always square. */
public enum Geometry {
  SQUARE,
  /** Each cell touches the squares around it except those to the north-east and south-west. */
  HEXAGONAL
}
