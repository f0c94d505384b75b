package dev.lifeboard.engine.kernel.circuit;

import java.util.List;
import java.util.function.IntFunction;

/**
 * A rule as boolean gates, which a back end runs on many cells at once without knowing the rule.
 *
 * <p>It has two stages. The row stage sees three cells side by side, so a back end works it out
 * once for each row and uses it for three rows of results. The cell stage combines three rows.
 */
public final class Circuit {
  /** Carries out or emits one operation. What the numbers stand for is the back end's choice. */
  @FunctionalInterface
  public interface Gates {
    int apply(Op op, int a, int b);
  }

  private final List<Signal> signals;
  private final int[] outputs;
  private final boolean[] needed;
  private final int[] tapped;

  Circuit(List<Signal> signals, int[] outputs) {
    this.signals = List.copyOf(signals);
    this.outputs = outputs;
    this.needed = new boolean[signals.size()];
    boolean[] isTapped = new boolean[signals.size()];
    int taps = 0;
    for (int output : outputs) {
      needed[output] = true;
    }
    for (int wire = signals.size() - 1; wire >= 0; wire--) {
      if (needed[wire] && signals.get(wire) instanceof Signal.Gate gate) {
        needed[gate.a()] = true;
        needed[gate.b()] = true;
      } else if (needed[wire] && signals.get(wire) instanceof Signal.Tap tap) {
        needed[tap.wire()] = true;
        taps += isTapped[tap.wire()] ? 0 : 1;
        isTapped[tap.wire()] = true;
      }
    }
    this.tapped = new int[taps];
    for (int wire = 0, next = 0; next < taps; wire++) {
      if (isTapped[wire]) {
        tapped[next++] = wire;
      }
    }
  }

  /** How many bit planes it reads and writes. */
  public int planes() {
    return outputs.length;
  }

  /** The number of gates that each word of cells costs. */
  public int size() {
    int gates = 0;
    for (int wire = 0; wire < needed.length; wire++) {
      gates += needed[wire] && signals.get(wire) instanceof Signal.Gate ? 1 : 0;
    }
    return gates;
  }

  /** How many planes, from plane 0 up, it reads of a cell's neighbours. */
  public int visiblePlanes() {
    int planes = 1;
    for (int wire = 0; wire < needed.length; wire++) {
      if (needed[wire] && signals.get(wire) instanceof Signal.Cell cell) {
        planes = Math.max(planes, cell.plane() + 1);
      }
    }
    return planes;
  }

  /**
   * What the cell stage needs to know of a row.
   *
   * @param cellsOf gives for a plane the cells' west neighbours, the cells and their east
   *     neighbours
   */
  public int[] rowStage(Gates gates, IntFunction<int[]> cellsOf) {
    int[][] cells = new int[visiblePlanes()][];
    for (int plane = 0; plane < cells.length; plane++) {
      cells[plane] = cellsOf.apply(plane);
    }
    int[] values = new int[signals.size()];
    for (int wire = 0; wire < values.length; wire++) {
      Signal signal = signals.get(wire);
      if (needed[wire] && signal instanceof Signal.Cell cell) {
        values[wire] = cells[cell.plane()][cell.column()];
      } else if (needed[wire] && signal instanceof Signal.Gate gate && gate.rowStage()) {
        values[wire] = gates.apply(gate.op(), values[gate.a()], values[gate.b()]);
      }
    }
    int[] row = new int[tapped.length];
    for (int index = 0; index < row.length; index++) {
      row[index] = values[tapped[index]];
    }
    return row;
  }

  /** Gives one of a row's values: row 0 is above the cell, 1 level with it, 2 below. */
  @FunctionalInterface
  public interface Rows {
    int value(int row, int index);
  }

  /** The next value of every plane. {@code own} holds the cells' planes; plane 0 is not read. */
  public int[] cellStage(Gates gates, Rows rows, int[] own) {
    int[] values = new int[signals.size()];
    for (int wire = 0; wire < values.length; wire++) {
      Signal signal = signals.get(wire);
      if (!needed[wire] || signal.rowStage()) {
        continue;
      }
      if (signal instanceof Signal.Gate gate) {
        values[wire] = gates.apply(gate.op(), values[gate.a()], values[gate.b()]);
      } else if (signal instanceof Signal.Tap tap) {
        values[wire] = rows.value(tap.row(), indexOfTapped(tap.wire()));
      } else if (signal instanceof Signal.Own bit) {
        values[wire] = own[bit.plane()];
      } else if (signal instanceof Signal.Constant constant) {
        values[wire] = gates.apply(constant.op(), 0, 0);
      }
    }
    int[] next = new int[outputs.length];
    for (int plane = 0; plane < next.length; plane++) {
      next[plane] = values[outputs[plane]];
    }
    return next;
  }

  /** The cell stage for a back end that holds all three rows' values at once. */
  public int[] cellStage(Gates gates, int[] above, int[] level, int[] below, int[] own) {
    int[][] rows = {above, level, below};
    return cellStage(gates, (row, index) -> rows[row][index], own);
  }

  private int indexOfTapped(int wire) {
    int index = 0;
    while (tapped[index] != wire) {
      index++;
    }
    return index;
  }
}
