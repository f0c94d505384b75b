package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a board is, or what becomes of it.
 *
 * @param motion how it repeats; if it settles, how what stays behind does; if it grows, how its
 *     mechanism does; null if unknown
 * @param generation when it dies or settles, how far it was run in vain, or else its own
 * @param apgcode null unless it is periodic, and would be the same on the infinite plane
 * @param key what to look its name up by: the apgcode, or else its rule and layout; may be empty
 * @param remains the objects that it settles into, or the several that it is, the commonest first
 * @param growth null unless it is known to grow for ever
 * @param measures null unless it has an apgcode and is small enough to be measured
 */
public record Identification(
    Kind kind,
    @Nullable Motion motion,
    BigInteger generation,
    @Nullable String apgcode,
    String key,
    List<Census.Tally> remains,
    @Nullable Growth growth,
    @Nullable Measures measures) {
  private static final int LONGEST_SHOWN = 40;
  private static final String GLIDER = "xq4_153";

  /** The sorts of answer. */
  public enum Kind {
    STILL_LIFE("still-life"),
    OSCILLATOR("oscillator"),
    SPACESHIP("spaceship"),
    GUN("gun"),
    PUFFER("puffer"),
    RAKE("rake"),
    QUADRATIC("quadratic"),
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

  private static Message describe(Kind kind, Motion motion) {
    String key = "identify." + kind.id;
    return motion.moves()
        ? Message.of(key, motion.period(), motion.speed(), motion.direction())
        : Message.of(key, motion.period());
  }

  /** What it adds in each period, if it grows by separate objects. */
  public List<Census.Tally> output() {
    return growth == null ? List.of() : growth.output();
  }

  /** The apgcode to show to a reader, or "". A long one says less than a list of the objects. */
  public String shownCode() {
    return apgcode == null || (!remains.isEmpty() && apgcode.length() > LONGEST_SHOWN)
        ? ""
        : apgcode;
  }

  /** How many spaceships are among the remains of what settles. */
  public int escaping() {
    int ships = 0;
    for (Census.Tally tally : remains) {
      ships += kind == Kind.SETTLES && tally.example().motion().moves() ? tally.count() : 0;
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
    if (growth != null && growth.engines() > 1) {
      Motion each = growth.motion();
      return Message.of("identify." + kind.id + "s", each.period(), each.speed(), growth.engines());
    }
    if (kind != Kind.SETTLES && motion != null) {
      return describe(kind, motion);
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
