package dev.lifeboard.client.protocol.search;

import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Symmetry;
import dev.lifeboard.engine.search.BatchQueue;
import dev.lifeboard.engine.search.Soups;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** Some consecutive soups of a series. */
@WorkerMessage
public abstract class SoupRequest implements JSObject {
  /** An apgcode or an address, where the command needs one. */
  public String text;

  private String rule;
  private String symmetry;
  private String seed;
  private double first;
  private double end;

  public static SoupRequest of(Soups soups, long first, long end, String text) {
    SoupRequest message = JSObjects.create();
    message.rule = soups.rule();
    message.symmetry = soups.symmetry().id();
    message.seed = Long.toString(soups.seed());
    message.first = (double) first;
    message.end = (double) end;
    message.text = text;
    return message;
  }

  public final Soups soups() {
    return new Soups(rule, Symmetry.named(symmetry), Long.parseLong(seed));
  }

  public final BatchQueue.Batch batch() {
    return new BatchQueue.Batch((long) first, (long) end);
  }
}
