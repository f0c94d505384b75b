package dev.lifeboard.client.build.wasm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Finds the nested loops and blocks that WebAssembly needs in place of a method's jumps. The Java
 * compiler enters a loop only at its top, so a loop runs from there to its last jump back, and the
 * block for a jump forward can start where the innermost loop around its target does.
 */
final class BranchStructure {
  /**
   * The instructions from {@code start} up to {@code end}. A jump goes to a loop's start or a
   * block's end.
   */
  record Scope(boolean loop, int start, int end) {}

  private BranchStructure() {}

  /** In the order in which they open. */
  static List<Scope> of(InsnList code) {
    NavigableMap<Integer, Integer> loopEnds = new TreeMap<>();
    Set<Integer> forwardTargets = new TreeSet<>();
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof JumpInsnNode jump) {
        int target = code.indexOf(jump.label);
        if (target < code.indexOf(jump)) {
          loopEnds.put(target, code.indexOf(jump) + 1);
        } else {
          forwardTargets.add(target);
        }
      }
    }
    // A loop that ends with another is jumped back to from inside that one.
    for (int start : loopEnds.descendingKeySet()) {
      int end = loopEnds.getOrDefault(start, start);
      loopEnds.put(start, Collections.max(loopEnds.subMap(start, end).values()));
    }
    List<Scope> scopes = new ArrayList<>();
    loopEnds.forEach((start, end) -> scopes.add(new Scope(true, start, end)));
    for (int target : forwardTargets) {
      int start = 0;
      for (Map.Entry<Integer, Integer> loop : loopEnds.headMap(target).entrySet()) {
        start = target < loop.getValue() ? loop.getKey() : start;
      }
      scopes.add(new Scope(false, start, target));
    }
    scopes.sort(
        Comparator.comparingInt(Scope::start)
            .thenComparingInt(scope -> -scope.end)
            .thenComparing(Scope::loop));
    return scopes;
  }
}
