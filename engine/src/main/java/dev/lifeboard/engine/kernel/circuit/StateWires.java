package dev.lifeboard.engine.kernel.circuit;

import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ZERO;

import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Lays the wires that ask which state a cell or its neighbours are in, and gathers the answers into
 * the planes of the next state.
 */
final class StateWires {
  final CircuitBuilder wires = new CircuitBuilder();
  private final Rule rule;
  private final IntUnaryOperator bitsOf;
  private final int[] next;

  /**
   * A wire, or else its negation. The row stage cannot negate, so that waits for the cell stage.
   */
  private record Literal(int wire, boolean negated) {}

  /** Bit p of {@code bitsOf} a state is its bit in plane p. */
  StateWires(Rule rule, IntUnaryOperator bitsOf) {
    this.rule = rule;
    this.bitsOf = bitsOf;
    this.next = new int[StatePlanes.needed(bitsOf.applyAsInt(rule.states() - 1) + 1)];
  }

  /** A row-stage wire: the cell in this column is in one of the states, which exclude 0. */
  int inColumn(int column, IntPredicate states) {
    return member(states, plane -> wires.cell(column, plane)).wire;
  }

  /** Those of some cells that are in one of the states themselves. */
  int own(int cells, IntPredicate states) {
    return within(
        cells,
        member(states, plane -> plane == 0 ? wires.tap(1, wires.cell(1)) : wires.own(plane)));
  }

  /** Those of some cells whose neighbour this far right and down is in one of the states. */
  int beside(int cells, int dx, int dy, IntPredicate states) {
    if (dx == 0 && dy == 0) {
      return own(cells, states);
    }
    Literal inRow = member(states, plane -> wires.cell(dx + 1, plane));
    return within(cells, new Literal(wires.tap(dy + 1, inRow.wire), inRow.negated));
  }

  private int within(int cells, Literal literal) {
    return literal.negated ? wires.andNot(cells, literal.wire) : wires.and(cells, literal.wire);
  }

  /** Whether any neighbour is in one of the states, which exclude 0. */
  int touches(IntPredicate states) {
    int any = ZERO;
    for (int row = 0; row < 3; row++) {
      int inRow = ZERO;
      for (int column : new int[] {0, 2, 1}) {
        if (rule.weight(column - 1, row - 1) != 0) {
          inRow = wires.or(inRow, inColumn(column, states));
        }
      }
      any = wires.or(any, wires.tap(row, inRow));
    }
    return any;
  }

  /** Whether a two-state circuit gives life, if these states are the live ones. */
  int lives(Circuit plain, IntPredicate alive) {
    int[] row =
        plain.rowStage(
            wires::gate,
            plane -> new int[] {inColumn(0, alive), inColumn(1, alive), inColumn(2, alive)});
    return plain
        .cellStage(wires::gate, (down, index) -> wires.tap(down, row[index]), new int[1])[0];
  }

  /** Gives some cells a state. No cell may be given two, and those that are given none get 0. */
  void give(int cells, int state) {
    for (int plane = 0; plane < next.length; plane++) {
      if ((bitsOf.applyAsInt(state) >> plane & 1) != 0) {
        set(cells, plane);
      }
    }
  }

  /**
   * Gives some cells the states that their own lead to. They must all be in one of {@code from}.
   */
  void give(int cells, IntPredicate from, IntUnaryOperator change) {
    for (int plane = 0; plane < next.length; plane++) {
      int bit = 1 << plane;
      set(
          own(
              cells,
              state ->
                  from.test(state) && (bitsOf.applyAsInt(change.applyAsInt(state)) & bit) != 0),
          plane);
    }
  }

  void set(int cells, int plane) {
    next[plane] = wires.or(next[plane], cells);
  }

  Circuit build() {
    return wires.build(next);
  }

  private Literal member(IntPredicate states, IntUnaryOperator wireOf) {
    // By a state's bits: 1 if it is in the set, -1 if it is not, and 0 if there is no such state.
    int[] wanted = new int[1 << next.length];
    for (int state = 0; state < rule.states(); state++) {
      wanted[bitsOf.applyAsInt(state)] = states.test(state) ? 1 : -1;
    }
    return decide(wanted, wireOf);
  }

  /** Shannon's expansion by the highest plane, which is passed over if the two halves can agree. */
  private Literal decide(int[] wanted, IntUnaryOperator wireOf) {
    int half = wanted.length / 2;
    if (half == 0) {
      return new Literal(ZERO, wanted[0] > 0);
    }
    int[] merged = new int[half];
    boolean agree = true;
    for (int bits = 0; bits < half; bits++) {
      merged[bits] = Integer.signum(wanted[bits] + wanted[half + bits]);
      agree &= wanted[bits] * wanted[half + bits] >= 0;
    }
    if (agree) {
      return decide(merged, wireOf);
    }
    int plane = wireOf.applyAsInt(Integer.numberOfTrailingZeros(half));
    Literal low = decide(Arrays.copyOf(wanted, half), wireOf);
    Literal high = decide(Arrays.copyOfRange(wanted, half, 2 * half), wireOf);
    int ifHigh = within(plane, new Literal(high.wire, high.negated != low.negated));
    return new Literal(wires.or(wires.andNot(low.wire, plane), ifHigh), low.negated);
  }
}
