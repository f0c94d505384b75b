package dev.lifeboard.engine.search;

import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.message.Message;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What Identify makes of a soup that the census gave up, whichever way it faces.
 *
 * @param kind one of {@link #KINDS}, which are ids of {@link Identification.Kind}
 * @param period 0 if it is not known
 * @param speed empty unless it moves
 * @param output how many of each apgcode it makes in a period
 */
public record Fate(String kind, int period, String speed, Map<String, Long> output)
    implements Comparable<Fate> {
  static final List<String> KINDS =
      List.of("gun", "puffer", "rake", "quadratic", "settles", "unknown");

  static Fate of(Identification found) {
    Motion motion = found.motion();
    Map<String, Long> output = new TreeMap<>();
    found
        .output()
        .forEach(tally -> output.merge(tally.example().apgcode(), (long) tally.count(), Long::sum));
    return new Fate(
        KINDS.contains(found.kind().id()) ? found.kind().id() : "settles",
        motion == null ? 0 : motion.period(),
        motion != null && motion.moves() ? motion.speed() : "",
        output);
  }

  /** Such as "Puffer, c/12, period 288". */
  public Message describe() {
    Message name = Message.of("search.fate." + kind);
    Message moving = speed.isEmpty() ? name : Message.of("search.fate.speed", name, speed);
    return period == 0 ? moving : Message.of("search.fate.period", moving, period);
  }

  /** Text that no other fate has. */
  public String key() {
    return kind + " " + period + " " + speed + " " + new TreeMap<>(output);
  }

  @Override
  public int compareTo(Fate other) {
    return key().compareTo(other.key());
  }
}
