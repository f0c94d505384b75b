package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.pattern.Box;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** The objects on a board. */
@WorkerMessage
public abstract class CensusReport implements JSObject {
  public PackedNumber generation;
  public PackedBox origin;
  public int objects;
  public int activeCells;
  private TallyReport[] tallies;

  /** For each object: x, y, width, height, its tally, and its dx and dy. */
  public Int32Array outlines;

  public static CensusReport of(
      BigInteger generation,
      Box origin,
      int objects,
      int activeCells,
      List<TallyReport> tallies,
      Int32Array outlines) {
    CensusReport message = JSObjects.create();
    message.generation = PackedNumber.of(generation);
    message.origin = PackedBox.of(origin);
    message.objects = objects;
    message.activeCells = activeCells;
    message.tallies = tallies.toArray(new TallyReport[0]);
    message.outlines = outlines;
    return message;
  }

  public final List<TallyReport> tallies() {
    return Arrays.asList(tallies);
  }
}
