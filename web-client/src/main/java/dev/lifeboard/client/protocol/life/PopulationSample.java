package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** The population at one generation. */
@WorkerMessage
public abstract class PopulationSample implements JSObject {
  public PackedNumber generation;
  public PackedNumber population;

  public static PopulationSample of(BigInteger generation, BigInteger population) {
    PopulationSample message = JSObjects.create();
    message.generation = PackedNumber.of(generation);
    message.population = PackedNumber.of(population);
    return message;
  }
}
