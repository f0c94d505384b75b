package dev.lifeboard.engine.experiment;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.text.Ascii;

/** The setting that an experiment varies. */
public enum Factor {
  DENSITY("5, 10, ..., 95"),
  SIZE("16, 32, ..., 128"),
  RULE("Life, HighLife, DryLife, Day & Night, 2x2");

  private final String usualValues;

  Factor(String usualValues) {
    this.usualValues = usualValues;
  }

  /** The factor with this id, or else an {@link InputException}. */
  public static Factor withId(String id) {
    for (Factor factor : values()) {
      if (factor.id().equals(Ascii.lowerCase(id))) {
        return factor;
      }
    }
    throw new InputException("experiment.bad.vary", Excerpt.of(id));
  }

  /** Its name as a setting, and in the keys of messages. */
  public String id() {
    return Ascii.lowerCase(name());
  }

  /** What it runs through unless told otherwise, as typed. */
  public String usualValues() {
    return usualValues;
  }
}
