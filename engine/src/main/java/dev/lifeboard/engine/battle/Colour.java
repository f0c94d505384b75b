package dev.lifeboard.engine.battle;

import java.util.List;

/** What a cell of a battle holds. */
public enum Colour {
  EMPTY("empty", 0),
  RED("red", 1),
  BLUE("blue", 2);

  /** The two that fight. */
  public static final List<Colour> SIDES = List.of(RED, BLUE);

  private final String id;
  private final int state;

  Colour(String id, int state) {
    this.id = id;
    this.state = state;
  }

  public static Colour ofState(int state) {
    return state == RED.state ? RED : state == BLUE.state ? BLUE : EMPTY;
  }

  /** Its name in stored documents and in the keys of messages. */
  public String id() {
    return id;
  }

  /** Its number, for code that draws the cells of any mode. */
  public int state() {
    return state;
  }
}
