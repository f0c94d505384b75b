package dev.lifeboard.engine.universe;

/** A budget that is also spent once its clock reaches a given time. */
public record Deadline(Budget outer, double at) implements Budget {
  /** For work that has to be finished whatever it costs. */
  public static final Budget NEVER =
      new Budget() {
        @Override
        public double millis() {
          return 0;
        }

        @Override
        public boolean spent() {
          return false;
        }
      };

  @Override
  public double millis() {
    return outer.millis();
  }

  @Override
  public boolean spent() {
    return outer.spent() || outer.millis() >= at;
  }
}
