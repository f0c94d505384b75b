package dev.lifeboard.engine.kernel.circuit;

import java.util.ArrayList;
import java.util.List;

/** Lays wires, folding constants and never laying the same wire twice. */
final class CircuitBuilder {
  static final int ZERO = 0;
  static final int ONES = 1;

  private final List<Signal> signals =
      new ArrayList<>(List.of(new Signal.Constant(Op.ZERO), new Signal.Constant(Op.ONES)));

  int cell(int column) {
    return cell(column, 0);
  }

  int cell(int column, int plane) {
    return wire(new Signal.Cell(column, plane));
  }

  int tap(int row, int wire) {
    return wire == ZERO ? ZERO : wire(new Signal.Tap(row, wire));
  }

  int own(int plane) {
    return wire(new Signal.Own(plane));
  }

  int and(int a, int b) {
    return gate(Op.AND, a, b);
  }

  int or(int a, int b) {
    return gate(Op.OR, a, b);
  }

  int xor(int a, int b) {
    return gate(Op.XOR, a, b);
  }

  int andNot(int a, int b) {
    return gate(Op.AND_NOT, a, b);
  }

  int gate(Op op, int a, int b) {
    if (a <= ONES || b <= ONES || a == b) {
      // At most one wire varies: try it at 0 and at 1, as bits 0 and 1 of a word.
      int outcome = op.apply(trial(a), trial(b)) & 0b11;
      if (outcome != 0b01) {
        return outcome == 0b10 ? Math.max(a, b) : outcome == 0 ? ZERO : ONES;
      }
    }
    boolean swap = op != Op.AND_NOT && a > b;
    return wire(new Signal.Gate(op, swap ? b : a, swap ? a : b, signals.get(a).rowStage()));
  }

  private static int trial(int wire) {
    return wire == ZERO ? 0b00 : wire == ONES ? 0b11 : 0b10;
  }

  /** The value of a cell-stage wire for a block of cells, with no cell ageing. */
  boolean[] valuesFor(int block, int[] wires) {
    // A row-stage wire holds its value for all three rows, at the bits of their centre cells.
    int[] values = new int[signals.size()];
    for (int wire = 0; wire < values.length; wire++) {
      Signal signal = signals.get(wire);
      if (signal instanceof Signal.Gate gate) {
        values[wire] = gate.op().apply(values[gate.a()], values[gate.b()]);
      } else if (signal instanceof Signal.Cell cell) {
        values[wire] = block << cell.column() >> 1;
      } else if (signal instanceof Signal.Tap tap) {
        values[wire] = values[tap.wire()] >> (7 - 3 * tap.row());
      } else {
        values[wire] = wire == ONES ? -1 : 0;
      }
    }
    boolean[] result = new boolean[wires.length];
    for (int index = 0; index < wires.length; index++) {
      result[index] = (values[wires[index]] & 1) != 0;
    }
    return result;
  }

  Signal signalOf(int wire) {
    return signals.get(wire);
  }

  int wires() {
    return signals.size();
  }

  Circuit build(int... outputs) {
    return new Circuit(signals, outputs);
  }

  private int wire(Signal signal) {
    int known = signals.indexOf(signal);
    if (known < 0) {
      signals.add(signal);
    }
    return known < 0 ? signals.size() - 1 : known;
  }
}
