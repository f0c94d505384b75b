package dev.lifeboard.engine.kernel.circuit;

import dev.lifeboard.engine.rule.table.Diagram;
import dev.lifeboard.engine.rule.table.TableRule;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns a small decision diagram into a circuit, with a wire for each node that tells which cells
 * pass through it.
 */
public final class DiagramCompiler {
  /** An edge costs every cell about two gates. With more, walking the diagram is faster. */
  private static final int MAX_EDGES = 250;

  private DiagramCompiler() {}

  /** Null if the diagram is too large for that. States are spelt in binary. */
  public static @Nullable Circuit compile(TableRule rule) {
    Diagram diagram = rule.diagram();
    StateWires states = new StateWires(rule, state -> state);
    Map<Integer, Integer> reached = Map.of(diagram.root(), CircuitBuilder.ONES);
    int edges = 0;
    for (int level = 0; level < diagram.levels(); level++) {
      Map<Integer, Integer> below = new TreeMap<>();
      for (Map.Entry<Integer, Integer> entry : reached.entrySet()) {
        int node = entry.getKey();
        int depth = level;
        for (int child : diagram.children(level, node)) {
          if (++edges > MAX_EDGES) {
            return null;
          }
          IntPredicate leadsThere = state -> diagram.child(depth, node, state) == child;
          int cells =
              states.beside(entry.getValue(), diagram.dx(level), diagram.dy(level), leadsThere);
          below.merge(child, cells, states.wires::or);
        }
      }
      reached = below;
    }
    reached.forEach((state, cells) -> states.give(cells, state));
    return states.build();
  }
}
