package dev.lifeboard.client.life.library;

import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.engine.analysis.Motion;
import dev.lifeboard.engine.message.Message;

/** All the objects of a census that share an apgcode, as the worker tallied them. */
public record ObjectTally(TallyReport tally, Library library) {
  public String apgcode() {
    return tally.apgcode;
  }

  /** What tells it from the other tallies in a list. */
  public String key() {
    return apgcode() + " " + tally.dx + " " + tally.dy;
  }

  private Motion heading() {
    return new Motion(period(), tally.dx, tally.dy);
  }

  /** The library's name for it, or else its apgcode. */
  public String name() {
    LibraryPattern pattern = library.named(apgcode());
    return pattern == null ? apgcode() : pattern.name();
  }

  public String rows() {
    LibraryPattern pattern = library.named(apgcode());
    return pattern == null || heading().moves() ? tally.rows : pattern.rows();
  }

  public int period() {
    return tally.period;
  }

  /** The library's word for its group: "still", "oscillator" or "spaceship". */
  public String group() {
    return !tally.speed.isEmpty() ? "spaceship" : period() > 1 ? "oscillator" : "still";
  }

  public Message behaviour() {
    if (heading().moves()) {
      return Message.of("analyse.heading", tally.speed, heading().direction());
    }
    return switch (group()) {
      case "spaceship" -> Message.of("patterns.fact.speed", tally.speed, period());
      case "oscillator" -> Message.of("patterns.fact.period", period());
      default -> Message.of("patterns.fact.still");
    };
  }
}
