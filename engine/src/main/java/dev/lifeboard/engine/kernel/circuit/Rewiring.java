package dev.lifeboard.engine.kernel.circuit;

import dev.lifeboard.engine.pattern.SeededRandom;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a finished circuit by a seeded random walk. Each move takes one gate, finds the blocks of
 * cells for which its value reaches the output at all, and puts in its place another gate that
 * agrees on those. Most moves change nothing in size, but they open the way for those that leave
 * some gate unused.
 *
 * <p>Every value of a row is on offer in all three rows, so what was worked out for one side of a
 * symmetric rule, or for the adders, costs nothing on the other.
 */
final class Rewiring {
  /** Life's circuit is as small as any that is known, and should not wait for a search. */
  private static final int SMALL_ENOUGH = 19;

  /** Unused gates, wired afresh for each move, which give it more to choose from. */
  private static final int SPARE_GATES = 12;

  /** A gate costs this many times as much as keeping one more value of a row at hand. */
  private static final int GATE_COST = 4;

  private static final int UPHILL_ONE_IN = 24;
  private static final int WORDS = LifeRule.BLOCKS / 32;
  private static final Op[] OPS = {Op.AND, Op.OR, Op.XOR, Op.AND_NOT};

  private final CircuitBuilder circuit;
  private final SeededRandom random = new SeededRandom(0);

  /** The inputs come first, and are the constants and the rows' values. The gates follow. */
  private final List<Node> nodes = new ArrayList<>();

  private final int inputs;
  private final Node output;

  /** The nodes that the output needs, each after its operands. */
  private final List<Node> needed = new ArrayList<>();

  private int visit;

  private static final class Node {
    /**
     * Its value for every block of cells, and what that would be if the moving gate were inverted.
     */
    final int[] table = new int[WORDS];

    final int[] inverted = new int[WORDS];

    /** Null for an input. */
    @Nullable Op op;

    Node a = this;
    Node b = this;

    /** An input's wire, and the set of the row stage's gates that it needs. */
    int wire;

    int rowGates;
    int visited;
    boolean followsMovingGate;
  }

  private Rewiring(CircuitBuilder circuit, int result) {
    this.circuit = circuit;
    List<Integer> rowWires = new ArrayList<>();
    for (int wire = 0; wire < circuit.wires(); wire++) {
      if (circuit.signalOf(wire).rowStage()) {
        rowWires.add(wire);
      }
    }
    Map<Integer, Node> byWire = new HashMap<>();
    byWire.put(CircuitBuilder.ONES, addInput(CircuitBuilder.ONES, 0));
    for (int wire : rowWires) {
      for (int row = 0; row < 3; row++) {
        int tap = circuit.tap(row, wire);
        byWire.put(tap, addInput(tap, rowGatesOf(wire, rowWires)));
      }
    }
    inputs = nodes.size();
    fillInputTables();
    // A gate that only passes the result on, so that any other can be replaced.
    output = new Node();
    wire(output, Op.AND, copyOf(result, byWire), nodes.get(0));
    for (int spare = 0; spare < SPARE_GATES; spare++) {
      nodes.add(new Node());
    }
  }

  /** Gives the wire of a result that is the same for every block, and costs no more. */
  static int shrink(CircuitBuilder circuit, int result, int allowance) {
    boolean worthIt = allowance > 0 && circuit.build(result).size() > SMALL_ENOUGH;
    return worthIt ? rewire(circuit, result, allowance) : result;
  }

  @SplitPoint(SplitPoint.REST)
  private static int rewire(CircuitBuilder circuit, int result, int allowance) {
    return new Rewiring(circuit, result).walk(result, allowance);
  }

  private Node addInput(int wire, int rowGates) {
    Node input = new Node();
    input.wire = wire;
    input.rowGates = rowGates;
    nodes.add(input);
    return input;
  }

  private int rowGatesOf(int wire, List<Integer> rowWires) {
    return circuit.signalOf(wire) instanceof Signal.Gate gate
        ? 1 << rowWires.indexOf(wire)
            | rowGatesOf(gate.a(), rowWires)
            | rowGatesOf(gate.b(), rowWires)
        : 0;
  }

  private void fillInputTables() {
    int[] wires = new int[inputs];
    for (int input = 0; input < inputs; input++) {
      wires[input] = nodes.get(input).wire;
    }
    for (int place = 0; place < LifeRule.BLOCKS; place++) {
      // Shuffled, so that the first word of two tables nearly always tells them apart.
      boolean[] values = circuit.valuesFor(place * 317 % LifeRule.BLOCKS, wires);
      for (int input = 0; input < inputs; input++) {
        nodes.get(input).table[place >> 5] |= values[input] ? 1 << place : 0;
      }
    }
  }

  private Node copyOf(int wire, Map<Integer, Node> byWire) {
    Node node = byWire.get(wire);
    if (node == null) {
      Signal.Gate gate = (Signal.Gate) circuit.signalOf(wire);
      node = new Node();
      wire(node, gate.op(), copyOf(gate.a(), byWire), copyOf(gate.b(), byWire));
      nodes.add(node);
      byWire.put(wire, node);
    }
    return node;
  }

  private static void wire(Node gate, Op op, Node a, Node b) {
    gate.op = op;
    gate.a = a;
    gate.b = b;
    TruthTables.combine(op, a.table, b.table, gate.table);
  }

  private int walk(int start, int allowance) {
    int best = start;
    int cost = listNeeded();
    int bestCost = cost;
    for (int work = 0; work < allowance; work += nodes.size() * (nodes.size() / 2 + 2 * WORDS)) {
      Node gate = needed.get(random.nextInt(needed.size() - 1));
      Op op = gate.op;
      if (op != null) {
        Node a = gate.a;
        Node b = gate.b;
        move(gate);
        if (gate.op == op && gate.a == a && gate.b == b) {
          continue;
        }
        int moved = listNeeded();
        boolean uphill = moved <= bestCost + 2 * GATE_COST && random.nextInt(UPHILL_ONE_IN) == 0;
        if (moved > cost && !uphill) {
          wire(gate, op, a, b);
          moved = listNeeded();
        }
        cost = moved;
        simulate();
        if (cost < bestCost) {
          bestCost = cost;
          best = lay();
        }
      }
    }
    return best;
  }

  /** Fills {@link #needed}, and gives what those nodes cost. */
  private int listNeeded() {
    visit++;
    needed.clear();
    need(output);
    int cost = 0;
    int rowGates = 0;
    for (int index = 0; index < needed.size(); index++) {
      cost += needed.get(index).op == null ? 1 : GATE_COST;
      rowGates |= needed.get(index).rowGates;
    }
    return cost + GATE_COST * Integer.bitCount(rowGates);
  }

  private void need(Node node) {
    // The OR of a node with itself is no gate, and is passed over.
    while (node.a.op == Op.OR && node.a.a == node.a.b) {
      node.a = node.a.a;
    }
    while (node.b.op == Op.OR && node.b.a == node.b.b) {
      node.b = node.b.a;
    }
    if (node.visited != visit) {
      node.visited = visit;
      if (node.op != null) {
        need(node.a);
        need(node.b);
      }
      needed.add(node);
    }
  }

  private void simulate() {
    for (Node node : needed) {
      if (node.op != null) {
        TruthTables.combine(node.op, node.a.table, node.b.table, node.table);
      }
    }
  }

  /** Rewires a gate in one of the ways that leave the output as it is. */
  private void move(Node gate) {
    int[] matters = whereItMatters(gate);
    int[] on = TruthTables.both(matters, gate.table);
    int[] off = TruthTables.without(matters, gate.table);
    List<Node> offered = operandsFor(gate);
    int found = 0;
    int[] firstWords = new int[offered.size()];
    for (int index = 0; index < firstWords.length; index++) {
      Node a = offered.get(index);
      firstWords[index] = a.table[0];
      if (TruthTables.fits(Op.OR, a.table, a.table, on, off)) {
        wire(gate, Op.OR, a, a);
        return;
      }
    }
    for (int first = 0; first < offered.size(); first++) {
      Node a = offered.get(first);
      boolean coversOn = !TruthTables.anyOutside(on, a.table);
      boolean avoidsOff = !TruthTables.anyInside(off, a.table);
      for (Op op : OPS) {
        boolean possible = op == Op.XOR || (op == Op.OR ? avoidsOff : coversOn);
        // Where the first word of the second operand matters, and what it must be there.
        int withZero = op.apply(a.table[0], 0);
        int decided = (withZero ^ op.apply(a.table[0], -1)) & matters[0];
        int wanted = withZero ^ on[0];
        for (int second = op == Op.AND_NOT ? 0 : first + 1;
            possible && second < firstWords.length;
            second++) {
          // Each of the ways has the same chance of being the last one taken.
          if (((firstWords[second] ^ wanted) & decided) == 0
              && TruthTables.fits(op, a.table, offered.get(second).table, on, off)
              && random.nextInt(++found) == 0) {
            wire(gate, op, a, offered.get(second));
          }
        }
      }
    }
  }

  /** The blocks for which inverting a gate would change the output. */
  private int[] whereItMatters(Node gate) {
    for (Node node : needed) {
      Node a = node.a;
      Node b = node.b;
      node.followsMovingGate = node == gate || a.followsMovingGate || b.followsMovingGate;
      if (node == gate) {
        TruthTables.combine(Op.XOR, gate.table, nodes.get(0).table, gate.inverted);
      } else if (node.followsMovingGate && node.op != null) {
        TruthTables.combine(
            node.op,
            a.followsMovingGate ? a.inverted : a.table,
            b.followsMovingGate ? b.inverted : b.table,
            node.inverted);
      }
    }
    return TruthTables.combine(Op.XOR, output.table, output.inverted);
  }

  /** The inputs, the gates that do not depend on this one, and some spare gates over those. */
  private List<Node> operandsFor(Node gate) {
    List<Node> offered = new ArrayList<>(nodes.subList(0, inputs));
    List<Node> inUse = new ArrayList<>();
    for (Node node : needed) {
      if (!node.followsMovingGate) {
        inUse.add(node);
        if (node.op != null) {
          offered.add(node);
        }
      }
    }
    for (int index = inputs, spares = 0; index < nodes.size() && spares < SPARE_GATES; index++) {
      Node spare = nodes.get(index);
      if (spare.visited != visit) {
        // One operand from close by makes it far likelier to be of use.
        Node near = random.nextInt(2) == 0 ? gate.a : gate.b;
        near = random.nextInt(2) == 0 ? near : random.nextInt(2) == 0 ? near.a : near.b;
        wire(spare, OPS[random.nextInt(OPS.length)], inUse.get(random.nextInt(inUse.size())), near);
        offered.add(spare);
        spares++;
      }
    }
    return offered;
  }

  private int lay() {
    for (Node node : needed) {
      if (node.op != null) {
        node.wire = circuit.gate(node.op, node.a.wire, node.b.wire);
      }
    }
    return output.wire;
  }
}
