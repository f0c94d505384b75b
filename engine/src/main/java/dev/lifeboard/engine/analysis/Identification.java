package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a board is, or what becomes of it.
 *
 * @param motion how it repeats; if it settles, how what stays behind does; null if unknown
 * @param generation when it dies or settles, how far it was run in vain, or else its own
 * @param apgcode null unless it is periodic, and would be the same on the infinite plane
 * @param key what to look its name up by: the apgcode, or else its rule and layout; may be empty
 * @param remains the objects that it settles into, the commonest first
 */
public record Identification(
    Kind kind,
    @Nullable Motion motion,
    BigInteger generation,
    @Nullable String apgcode,
    String key,
    List<Census.Tally> remains) {
  private static final String GLIDER = "xq4_153";

  /** The sorts of answer. */
  public enum Kind {
    STILL_LIFE("still-life"),
    OSCILLATOR("oscillator"),
    SPACESHIP("spaceship"),
    DIES("dies"),
    SETTLES("settles"),
    UNKNOWN("unknown");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }

    static Kind of(Motion motion) {
      return motion.moves() ? SPACESHIP : motion.period() > 1 ? OSCILLATOR : STILL_LIFE;
    }
  }

  /** Says what sort of thing repeats in this way. */
  static Message describe(Motion motion) {
    String key = "identify." + Kind.of(motion).id;
    return motion.moves()
        ? Message.of(key, motion.period(), motion.speed(), motion.direction())
        : Message.of(key, motion.period());
  }

  /** How many spaceships are among the remains. */
  public int escaping() {
    int ships = 0;
    for (Census.Tally tally : remains) {
      ships += tally.example().motion().moves() ? tally.count() : 0;
    }
    return ships;
  }

  /** The answer in one sentence, for a run that began at the given generation. */
  public Message summary(BigInteger start) {
    if (kind == Kind.UNKNOWN) {
      return Message.of("identify.unknown", generation.subtract(start));
    }
    if (kind == Kind.DIES) {
      return Message.of(generation.equals(start) ? "identify.empty" : "identify.dies", generation);
    }
    if (kind != Kind.SETTLES && motion != null) {
      return describe(motion);
    }
    int period = motion == null ? 1 : motion.period();
    return escaping() > 0
        ? Message.of("identify.settles.escaping", generation, escapees())
        : Message.of(
            period > 1 ? "identify.settles.cycle" : "identify.settles", generation, period);
  }

  private Message escapees() {
    String sort = "spaceships";
    for (Census.Tally tally : remains) {
      if (tally.example().apgcode().equals(GLIDER) && tally.count() == escaping()) {
        sort = "gliders";
      }
    }
    return Message.of("identify." + sort + (escaping() == 1 ? ".one" : ""), escaping());
  }
}
