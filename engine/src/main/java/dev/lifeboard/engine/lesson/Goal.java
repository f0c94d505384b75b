package dev.lifeboard.engine.lesson;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.List;

/**
 * What a step asks for. Each kind uses some of the fields, and the others mean nothing.
 *
 * @param answer which of the options is right, counted from 1
 */
public record Goal(
    Kind kind,
    int cells,
    int period,
    int generations,
    Box target,
    List<Option> options,
    int answer) {
  /** The values that a kind may need. */
  public enum Field {
    CELLS,
    PERIOD,
    GENERATIONS,
    TARGET,
    OPTIONS
  }

  /** The sorts of goal. The ids are stored, so they never change. */
  public enum Kind {
    /** Run the board for so many generations, which may be none. */
    WATCH("watch"),
    /** Mark the cells of the zone that are alive in the next generation. */
    PREDICT("predict"),
    CHOOSE("choose"),
    /** A board of exactly so many cells that never changes. */
    STILL_LIFE("still-life"),
    OSCILLATOR("oscillator"),
    /** A spaceship in the zone, and a live cell in the target within so many generations. */
    SHIP("ship"),
    /** At most so many cells that take at least so many generations to settle or die. */
    LONG_LIFE("long-life"),
    /** A live cell in the target within so many generations, by any means. */
    REACH("reach"),
    /** No live cell in the target for so many generations. */
    GUARD("guard"),
    /** An empty board within so many generations, from one that was not. */
    VANISH("vanish");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }

    public boolean uses(Field field) {
      return switch (field) {
        case CELLS -> this == STILL_LIFE || this == LONG_LIFE;
        case PERIOD -> this == OSCILLATOR;
        case GENERATIONS ->
            this == WATCH || this == LONG_LIFE || this == VANISH || uses(Field.TARGET);
        case TARGET -> this == SHIP || this == REACH || this == GUARD;
        case OPTIONS -> this == CHOOSE;
      };
    }

    /** Whether the pupil changes the board, which is then run to check it. */
    public boolean isBuilt() {
      return this != WATCH && this != PREDICT && this != CHOOSE;
    }
  }

  /** One answer to choose, and what is said to whoever chooses it. */
  public record Option(Words text, Words reply) {}

  /** What is checked, in one sentence. */
  public Message inWords() {
    return Message.of("lesson.goal." + kind.id, cells, period, BigInteger.valueOf(generations));
  }
}
