package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedField;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The field that other edges would make. It is in force unless it would lose cells. */
@WorkerMessage
public abstract class EdgeOutcome implements JSObject {
  public PackedField field;
  public PackedNumber lost;

  public static EdgeOutcome of(Topology field, BigInteger lost) {
    EdgeOutcome message = JSObjects.create();
    message.field = PackedField.of(field);
    message.lost = PackedNumber.of(lost);
    return message;
  }
}
