package dev.lifeboard.client.protocol.life;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import java.math.BigInteger;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A session in the form that autosave stores, and what Recent shows of it. */
@WorkerMessage
public abstract class SavedBoard implements JSObject {

  /** Empty if there was nothing to save. */
  public Data content;

  public String name;
  public PackedNumber generation;
  public PackedNumber population;
  public String picture;

  public static SavedBoard of(
      Data content, String name, BigInteger generation, BigInteger population, String picture) {
    SavedBoard message = JSObjects.create();
    message.content = content;
    message.name = name;
    message.generation = PackedNumber.of(generation);
    message.population = PackedNumber.of(population);
    message.picture = picture;
    return message;
  }
}
