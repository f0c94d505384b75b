package dev.lifeboard.client.life.session;

/** The values that a person types, which may be unfinished or wrong at any moment. */
public enum Input {
  RULE("rule"),
  WIDTH("width"),
  HEIGHT("height"),
  SEED("seed"),
  DENSITY("density"),
  SPEED("speed"),

  /** The name of a soup's symmetry, or empty for none. */
  SYMMETRY("symmetry");

  private final String key;

  Input(String key) {
    this.key = key;
  }

  /** The name under which it is sent and stored. */
  public String key() {
    return key;
  }

  /** What a first visit finds typed. */
  String initial() {
    return switch (this) {
      case RULE -> "B3/S23";
      case WIDTH -> "160";
      case HEIGHT -> "110";
      case SEED -> "1";
      case DENSITY -> "30";
      case SPEED -> "15";
      case SYMMETRY -> "";
    };
  }
}
