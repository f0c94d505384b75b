package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;

/** The status that scripts see. */
@WorkerMessage
public abstract class BoardSummary implements JSObject {
  public String rule;
  public PackedNumber generation;
  public PackedNumber population;
  public @Nullable PackedBox bounds;

  /** The count of each state, by its number, if the rule has more than two. */
  public @Nullable JSArray<PackedNumber> states;

  private PackedText[] warnings;

  public static BoardSummary of(
      String rule,
      BigInteger generation,
      BigInteger population,
      @Nullable Box bounds,
      @Nullable List<BigInteger> states,
      List<Message> warnings) {
    BoardSummary message = JSObjects.create();
    message.rule = rule;
    message.generation = PackedNumber.of(generation);
    message.population = PackedNumber.of(population);
    message.bounds = bounds == null ? null : PackedBox.of(bounds);
    message.states = null;
    if (states != null) {
      JSArray<PackedNumber> counts = new JSArray<>();
      states.forEach(count -> counts.push(PackedNumber.of(count)));
      message.states = counts;
    }
    message.warnings = PackedText.ofAll(warnings);
    return message;
  }

  public final List<Message> warnings() {
    return PackedText.unpackAll(warnings);
  }
}
