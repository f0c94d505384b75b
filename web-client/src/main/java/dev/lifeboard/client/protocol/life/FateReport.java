package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.analysis.CellFate;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What decides the fate of one cell, ready to show. {@link CellFate} explains the parts. */
@WorkerMessage
public abstract class FateReport implements JSObject {
  public int range;
  public Int8Array surroundings;
  public Int32Array weights;

  /** For each state, 1 if the rule counts a neighbour in it. */
  public Int8Array counted;

  public int nextState;
  public PackedText situation;
  public PackedText outcome;
  public PackedText reason;
  public @Nullable PackedText marking;
  public boolean inverted;

  public static FateReport of(Rule rule, CellFate fate, boolean inverted) {
    FateReport message = JSObjects.create();
    message.range = rule.range();
    message.surroundings = Int8Array.fromJavaArray(fate.surroundings());
    message.weights = Int32Array.fromJavaArray(fate.weights());
    message.counted = new Int8Array(rule.states());

    for (int state = 0; !fate.goesByName() && state < rule.states(); state++) {
      message.counted.set(state, (byte) (rule.isAlive(state) ? 1 : 0));
    }
    message.nextState = fate.nextState();
    message.situation = PackedText.of(fate.situation());
    message.outcome = PackedText.of(fate.outcome());
    message.reason = PackedText.of(fate.reason());
    Message marking = fate.marking();
    message.marking = marking == null ? null : PackedText.of(marking);
    message.inverted = inverted;
    return message;
  }
}
