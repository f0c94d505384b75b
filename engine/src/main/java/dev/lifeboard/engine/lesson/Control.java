package dev.lifeboard.engine.lesson;

/** What a step can offer besides its board. The ids are stored, so they never change. */
public enum Control {
  /** Changing the cells of the step's zone. */
  DRAW("draw"),
  STEP("step"),
  PLAY("play"),
  /** Asking what decides a cell's fate. */
  WHY("why"),
  /** Each cell's number of live neighbours, written on it. */
  COUNTS("counts"),
  /** Choosing the numbers of neighbours for birth and for survival. */
  RULE("rule");

  private final String id;

  Control(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
