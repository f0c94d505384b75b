package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.Ordinals;
import dev.lifeboard.client.protocol.PackedNumber;
import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.analysis.Identification;
import dev.lifeboard.engine.message.Message;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What a board is, or what becomes of it. */
@WorkerMessage
public abstract class IdentifyReport implements JSObject {
  private int kind;
  public PackedText summary;
  public PackedNumber from;
  public PackedNumber generation;
  public String key;
  public String apgcode;
  public String rows;
  private TallyReport[] tallies;

  public @Nullable MeasuresReport measures;

  public static IdentifyReport of(
      Identification.Kind kind,
      Message summary,
      BigInteger from,
      BigInteger generation,
      String key,
      String apgcode,
      String rows,
      List<TallyReport> tallies,
      @Nullable MeasuresReport measures) {
    IdentifyReport message = JSObjects.create();
    message.kind = Ordinals.of(kind);
    message.summary = PackedText.of(summary);
    message.from = PackedNumber.of(from);
    message.generation = PackedNumber.of(generation);
    message.key = key;
    message.apgcode = apgcode;
    message.rows = rows;
    message.tallies = tallies.toArray(new TallyReport[0]);
    message.measures = measures;
    return message;
  }

  public final Identification.Kind kind() {
    return Ordinals.in(Identification.Kind.values(), kind);
  }

  public final List<TallyReport> tallies() {
    return Arrays.asList(tallies);
  }
}
