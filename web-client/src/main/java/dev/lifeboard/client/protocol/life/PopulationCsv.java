package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The populations of a run, which may leave generations out. */
@WorkerMessage
public abstract class PopulationCsv implements JSObject {
  public String text;
  public PackedNumber rows;
  public PackedNumber generations;

  public static PopulationCsv of(String text, BigInteger rows, BigInteger generations) {
    PopulationCsv message = JSObjects.create();
    message.text = text;
    message.rows = PackedNumber.of(rows);
    message.generations = PackedNumber.of(generations);
    return message;
  }
}
