package dev.lifeboard.engine.kernel.circuit;

import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ONES;
import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ZERO;
import static dev.lifeboard.engine.kernel.circuit.TruthTables.both;
import static dev.lifeboard.engine.kernel.circuit.TruthTables.countBoth;
import static dev.lifeboard.engine.kernel.circuit.TruthTables.without;

import dev.lifeboard.engine.rule.life.LifeRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds few gates that compute a function from wires already laid.
 *
 * <p>A goal is two sets of cases, where the result must be on and where off; all others are free.
 * If no wire or single gate meets it, the cases are split on the wire that sorts them best, one
 * side is solved, and that answer is corrected on the other side. The search is repeated with more
 * alternatives at each split while a fixed allowance of work lasts, so it is deterministic.
 */
final class GateSearch {
  private static final int WORK_ALLOWED = 1_000_000;
  private static final int WIDEST = 5;
  private static final Op[] OPS = {Op.AND, Op.OR, Op.XOR, Op.AND_NOT};

  /** A wire with its truth table; a basis wire has no operation of its own. */
  @SuppressWarnings("ArrayRecordComponent") // Wires are never compared.
  private record Wire(@Nullable Op op, int a, int b, int[] table) {}

  private final List<Wire> wires = new ArrayList<>();
  private int work;

  private GateSearch() {}

  /**
   * Lays the gates and returns the wire of the result, or null if the basis cannot tell apart two
   * blocks that the function does. The basis starts with the constants and has at most 32 wires.
   */
  static @Nullable Integer lay(CircuitBuilder circuit, int[] basis, IntPredicate function) {
    // Blocks that look alike through the basis are one case, which keeps B/S tables to one word.
    Map<Integer, Boolean> wanted = new HashMap<>();
    List<Integer> cases = new ArrayList<>();
    for (int block = 0; block < LifeRule.BLOCKS; block++) {
      boolean[] values = circuit.valuesFor(block, basis);
      int look = 0;
      for (int index = 0; index < values.length; index++) {
        look |= values[index] ? 1 << index : 0;
      }
      Boolean before = wanted.put(look, function.test(block));
      if (before == null) {
        cases.add(look);
      } else if (before != function.test(block)) {
        return null;
      }
    }
    GateSearch search = new GateSearch();
    for (int index = 0; index < basis.length; index++) {
      int bit = 1 << index;
      search.wires.add(new Wire(null, 0, 0, table(cases, look -> (look & bit) != 0)));
    }
    int[] on = table(cases, look -> wanted.getOrDefault(look, false));
    return search.layBest(circuit, basis, on, without(search.table(ONES), on));
  }

  private static int[] table(List<Integer> cases, IntPredicate holds) {
    int[] table = new int[(cases.size() + 31) / 32];
    for (int index = 0; index < cases.size(); index++) {
      table[index >> 5] |= holds.test(cases.get(index)) ? 1 << index : 0;
    }
    return table;
  }

  private int[] table(int wire) {
    return wires.get(wire).table();
  }

  private int layBest(CircuitBuilder circuit, int[] basis, int[] on, int[] off) {
    int best = -1;
    for (int width = 1; width <= WIDEST && work < WORK_ALLOWED; width++) {
      int result = solve(on, off, width);
      int[] laid = new int[wires.size()];
      for (int index = 0; index < laid.length; index++) {
        Wire wire = wires.get(index);
        Op op = wire.op();
        laid[index] = op == null ? basis[index] : circuit.gate(op, laid[wire.a()], laid[wire.b()]);
      }
      if (best < 0 || circuit.build(laid[result]).size() < circuit.build(best).size()) {
        best = laid[result];
      }
      dropFrom(basis.length);
    }
    return best;
  }

  private int solve(int[] on, int[] off, int width) {
    int direct = withAtMostOneGate(on, off);
    if (direct >= 0) {
      return direct;
    }
    int start = wires.size();
    int choices = work < WORK_ALLOWED ? width : 1;
    List<Wire> best = List.of();
    int bestResult = -1;
    for (int pivot : bestPivots(on, off, choices)) {
      int sortedOut = peel(pivot, on, off, Math.max(1, width - 1));
      for (int side = 0; side < (sortedOut < 0 && choices > 1 ? 2 : 1); side++) {
        int result =
            sortedOut >= 0 ? sortedOut : split(pivot, side == 0, on, off, Math.max(1, width - 1));
        if (bestResult < 0 || wires.size() - start < best.size()) {
          best = new ArrayList<>(wires.subList(start, wires.size()));
          bestResult = result;
        }
        dropFrom(start);
      }
    }
    wires.addAll(best);
    return bestResult;
  }

  private int withAtMostOneGate(int[] on, int[] off) {
    for (int wire = 0; wire < wires.size(); wire++) {
      if (TruthTables.fits(Op.OR, table(wire), table(wire), on, off)) {
        return wire;
      }
    }
    work += wires.size() * (wires.size() + 4 * on.length);
    for (int a = ONES; a < wires.size(); a++) {
      int[] first = table(a);
      boolean coversOn = countBoth(first, on) == countBoth(on, on);
      boolean avoidsOff = countBoth(first, off) == 0;
      for (Op op : OPS) {
        boolean possible = op == Op.XOR || (op == Op.OR ? avoidsOff : coversOn);
        for (int b = op == Op.AND_NOT ? ONES : a; possible && b < wires.size(); b++) {
          if (TruthTables.fits(op, first, table(b), on, off)) {
            return gate(op, a, b);
          }
        }
      }
    }
    return -1;
  }

  /** The wires that leave the least mixture of on and off cases on their two sides, best first. */
  private List<Integer> bestPivots(int[] on, int[] off, int count) {
    int onCases = countBoth(on, on);
    int offCases = countBoth(off, off);
    double[] mixture = new double[wires.size()];
    List<Integer> pivots = new ArrayList<>();
    for (int wire = 0; wire < mixture.length; wire++) {
      int onInside = countBoth(on, table(wire));
      int offInside = countBoth(off, table(wire));
      if (onInside + offInside > 0 && onInside + offInside < onCases + offCases) {
        mixture[wire] =
            Math.sqrt(onInside * offInside)
                + Math.sqrt((onCases - onInside) * (offCases - offInside));
        int place = pivots.size();
        while (place > 0 && mixture[pivots.get(place - 1)] > mixture[wire]) {
          place--;
        }
        pivots.add(place, wire);
      }
    }
    return pivots.subList(0, Math.min(count, pivots.size()));
  }

  /** Settles one side of the pivot with a single gate if it is all on or all off; else -1. */
  private int peel(int pivot, int[] on, int[] off, int width) {
    int[] inside = table(pivot);
    int onInside = countBoth(on, inside);
    int offInside = countBoth(off, inside);
    if (onInside == 0) {
      return gate(Op.AND_NOT, solve(on, without(off, inside), width), pivot);
    }
    if (onInside == countBoth(on, on)) {
      return gate(Op.AND, solve(on, both(off, inside), width), pivot);
    }
    return offInside == 0 ? gate(Op.OR, solve(without(on, inside), off, width), pivot) : -1;
  }

  private int split(int pivot, boolean correctInside, int[] on, int[] off, int width) {
    int[] side = correctInside ? table(pivot) : without(table(ONES), table(pivot));
    int guess = solve(without(on, side), without(off, side), width);
    int[] guessed = table(guess);
    int[] sideOn = both(on, side);
    int[] sideOff = both(off, side);
    int[] missed = without(sideOn, guessed);
    int[] spurious = both(sideOff, guessed);
    Op repair = Op.XOR;
    int fix;
    if (countBoth(spurious, spurious) == 0) {
      repair = Op.OR;
      fix = solve(missed, sideOff, width);
    } else if (countBoth(missed, missed) == 0) {
      repair = Op.AND_NOT;
      fix = solve(spurious, sideOn, width);
    } else {
      int[] wrong = TruthTables.combine(Op.OR, missed, spurious);
      fix = solve(wrong, without(TruthTables.combine(Op.OR, sideOn, sideOff), wrong), width);
    }
    return fix == ZERO
        ? guess
        : gate(repair, guess, gate(correctInside ? Op.AND : Op.AND_NOT, fix, pivot));
  }

  private int gate(Op op, int a, int b) {
    wires.add(new Wire(op, a, b, TruthTables.combine(op, table(a), table(b))));
    return wires.size() - 1;
  }

  private void dropFrom(int size) {
    while (wires.size() > size) {
      wires.remove(wires.size() - 1);
    }
  }
}
