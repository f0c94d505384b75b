package dev.lifeboard.engine.kernel.circuit;

import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ONES;
import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ZERO;

import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.life.AgePlanes;
import dev.lifeboard.engine.rule.life.LifeRule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns any transition table into a small circuit. It lays adders that count the neighbours that
 * matter, then lets {@link GateSearch} finish from the count, from the count and the single cells,
 * or from the cells alone, keeps whichever comes out smallest, and has {@link Rewiring} shrink
 * that.
 */
public final class RuleCompiler {
  private final CircuitBuilder wires = new CircuitBuilder();
  private final IntPredicate aliveNext;
  private final int centre = wires.tap(1, wires.cell(1));

  private record Sum(int ones, int twos) {}

  private RuleCompiler(IntPredicate aliveNext) {
    this.aliveNext = aliveNext;
  }

  /**
   * A circuit for each generation of the background's period. Against a live background each takes
   * and gives the cells that differ from it.
   */
  public static List<Circuit> phases(LifeRule rule, Background background, int allowance) {
    List<Circuit> phases = new ArrayList<>();
    for (int phase = 0; phase < background.period(); phase++) {
      int flipped = background.isAliveAt(BigInteger.valueOf(phase)) ? LifeRule.FULL_BLOCK : 0;
      boolean aliveAfter = background.isAliveAt(BigInteger.valueOf(phase + 1L));
      phases.add(
          compile(
              block -> rule.aliveNext(block ^ flipped) != aliveAfter, rule.states(), allowance));
    }
    return phases;
  }

  /**
   * Compiles one table.
   *
   * @param aliveNext takes a block as {@link LifeRule} lays it out
   * @param allowance the work to spend on rewiring, of which a million takes a few milliseconds
   */
  public static Circuit compile(IntPredicate aliveNext, int states, int allowance) {
    RuleCompiler compiler = new RuleCompiler(aliveNext);
    return compiler.wires.build(
        compiler.withAgeing(
            Rewiring.shrink(compiler.wires, compiler.smallestAlive(), allowance), states));
  }

  private int smallestAlive() {
    List<Integer> count = countWires();
    // The search takes offered wires as free, so the costliest are offered and withheld in turn.
    int totalistic = smallest(List.of(count, count.subList(0, 5), count.subList(0, 4)));
    if (totalistic >= 0) {
      return totalistic;
    }
    List<Integer> cells = cellWires();
    count.addAll(cells);
    return smallest(List.of(count, cells));
  }

  /** The cheapest result from any of the bases, or -1 if none of them is enough. */
  private int smallest(List<List<Integer>> bases) {
    int best = -1;
    for (List<Integer> basis : bases) {
      Integer found = search(basis);
      if (found != null && (best < 0 || wires.build(found).size() < wires.build(best).size())) {
        best = found;
      }
    }
    return best;
  }

  private @Nullable Integer search(List<Integer> offered) {
    int[] basis = new int[offered.size() + 3];
    basis[0] = ZERO;
    basis[1] = ONES;
    basis[2] = centre;
    for (int index = 0; index < offered.size(); index++) {
      basis[index + 3] = offered.get(index);
    }
    return GateSearch.lay(wires, basis, aliveNext);
  }

  /** The neighbour count in binary, and the carries that lead to it. */
  private List<Integer> countWires() {
    int[] ones = new int[3];
    int[] twos = new int[3];
    for (int row = 0; row < 3; row++) {
      Sum sum = add(neighbour(row, 0), neighbour(row, 2), neighbour(row, 1));
      ones[row] = wires.tap(row, sum.ones());
      twos[row] = wires.tap(row, sum.twos());
    }
    Sum low = add(ones[0], ones[1], ones[2]);
    Sum high = add(twos[0], twos[1], twos[2]);
    int countTwos = wires.xor(low.twos(), high.ones());
    int fourOrMore = wires.or(wires.and(low.twos(), high.ones()), high.twos());
    return new ArrayList<>(
        List.of(low.ones(), low.twos(), high.ones(), high.twos(), countTwos, fourOrMore));
  }

  /** Each neighbour, and what one or two gates a row tell of all three rows. */
  private List<Integer> cellWires() {
    List<Integer> cells = new ArrayList<>();
    for (int row = 0; row < 3; row++) {
      int west = neighbour(row, 0);
      int middle = neighbour(row, 1);
      int east = neighbour(row, 2);
      int either = wires.or(west, east);
      for (int wire :
          new int[] {
            west, middle, east, either, wires.and(west, east), wires.and(middle, either)
          }) {
        cells.add(wires.tap(row, wire));
      }
    }
    return cells;
  }

  /** The row-stage wire of a neighbour, or zero if the rule never looks at it. */
  private int neighbour(int row, int column) {
    int bit = 1 << (8 - 3 * row - column);
    for (int block = 0; block < LifeRule.BLOCKS && bit != LifeRule.CENTRE; block++) {
      if (aliveNext.test(block) != aliveNext.test(block ^ bit)) {
        return wires.cell(column);
      }
    }
    return ZERO;
  }

  private Sum add(int a, int b, int c) {
    int odd = wires.xor(a, b);
    return new Sum(wires.xor(odd, c), wires.or(wires.and(a, b), wires.and(odd, c)));
  }

  /** A cell that dies counts up through the higher planes, and cannot be born until it is done. */
  private int[] withAgeing(int alive, int states) {
    int[] next = new int[AgePlanes.needed(states)];
    int ageing = ZERO;
    int oldest = ONES;
    for (int plane = 1; plane < next.length; plane++) {
      ageing = wires.or(ageing, wires.own(plane));
      if ((AgePlanes.bitsOf(states - 1) >> plane & 1) != 0) {
        oldest = wires.and(oldest, wires.own(plane));
      }
    }
    next[0] = wires.andNot(alive, ageing);
    int carry = wires.or(ageing, wires.andNot(centre, alive));
    for (int plane = 1; plane < next.length; plane++) {
      next[plane] = wires.andNot(wires.xor(wires.own(plane), carry), oldest);
      carry = wires.and(carry, wires.own(plane));
    }
    return next;
  }
}
