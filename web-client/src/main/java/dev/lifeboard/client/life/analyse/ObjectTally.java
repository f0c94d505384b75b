package dev.lifeboard.client.life.analyse;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.life.library.Library;
import dev.lifeboard.client.life.library.LibraryPattern;
import dev.lifeboard.engine.message.Message;

/** All the objects of a census that share an apgcode, as the worker tallied them. */
record ObjectTally(Data tally, Library library) {
  String apgcode() {
    return tally.text("apgcode");
  }

  /** The library's name for it, or else its apgcode. */
  String name() {
    LibraryPattern classic = library.named(apgcode());
    return classic == null ? apgcode() : classic.name();
  }

  String rows() {
    LibraryPattern classic = library.named(apgcode());
    return classic == null ? tally.text("rows") : classic.rows();
  }

  int period() {
    return tally.integer("period");
  }

  /** The library's word for its group: "still", "oscillator" or "spaceship". */
  String group() {
    return !tally.text("speed").isEmpty() ? "spaceship" : period() > 1 ? "oscillator" : "still";
  }

  Message behaviour() {
    return switch (group()) {
      case "spaceship" -> Message.of("patterns.fact.speed", tally.text("speed"), period());
      case "oscillator" -> Message.of("patterns.fact.period", period());
      default -> Message.of("patterns.fact.still");
    };
  }
}
