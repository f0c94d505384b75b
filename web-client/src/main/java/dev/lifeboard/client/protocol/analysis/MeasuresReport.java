package dev.lifeboard.client.protocol.analysis;

import dev.lifeboard.client.protocol.PackedText;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.engine.analysis.CellPeriods;
import dev.lifeboard.engine.analysis.Measures;
import dev.lifeboard.engine.analysis.RuleRange;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int32Array;

/** The figures of a periodic object, its range of rules and the periods of its cells. */
@WorkerMessage
public abstract class MeasuresReport implements JSObject {
  /** The letter of the first period in the map. The others follow it, past any "/". */
  public static final char FIRST_PERIOD = '0';

  public PackedText[] figures;

  /** Both are empty if there is no range. */
  public String minimumRule;

  public String maximumRule;

  /** The periods that cells have, the shortest first. */
  public Int32Array periods;

  /** A picture with a letter for each of those periods, or empty if there is nothing to show. */
  public String map;

  public static MeasuresReport of(Measures measures) {
    MeasuresReport message = JSObjects.create();
    RuleRange rules = measures.rules();
    CellPeriods cells = measures.heat() > 0 ? measures.cellPeriods() : null;
    List<Integer> periods = cells == null ? List.of() : new ArrayList<>(cells.counts().keySet());
    StringBuilder map = new StringBuilder();
    for (int[] row : cells == null ? new int[0][] : cells.map()) {
      map.append(map.isEmpty() ? "" : "/");
      for (int period : row) {
        map.append(period == 0 ? '.' : (char) (FIRST_PERIOD + periods.indexOf(period)));
      }
    }
    message.figures = PackedText.ofAll(measures.describe());
    message.minimumRule = rules == null ? "" : rules.minimum().toString();
    message.maximumRule = rules == null ? "" : rules.maximum().toString();
    message.periods = new Int32Array(periods.size());
    for (int at = 0; at < periods.size(); at++) {
      message.periods.set(at, periods.get(at));
    }
    message.map = map.toString();
    return message;
  }
}
