package dev.lifeboard.engine.rule.table;

import dev.lifeboard.engine.rule.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The transitions of a {@code @TABLE}, in order, with bound variables and symmetries written out.
 * The first that matches a cell decides it, and if none does the cell stays as it is.
 */
final class Table {
  private static final int SET_WORDS = Rule.MAX_STATES / 32;

  /** Each input is a set of states. Under permute, the neighbours may match them in any order. */
  static final class Transition {
    final RuleFile.Line line;
    final int[] inputs;
    final int output;

    Transition(RuleFile.Line line, int[] inputs, int output) {
      this.line = line;
      this.inputs = inputs;
      this.output = output;
    }
  }

  final int states;
  final TableShape shape;
  final List<Transition> transitions;
  private final Interner sets;

  Table(int states, TableShape shape, List<Transition> transitions, Interner sets) {
    this.states = states;
    this.shape = shape;
    this.transitions = transitions;
    this.sets = sets;
  }

  static int setOf(Interner sets, int... states) {
    int[] bits = new int[SET_WORDS];
    for (int state : states) {
      bits[state >> 5] |= 1 << state;
    }
    return sets.intern(bits);
  }

  int setOf(int... members) {
    return setOf(sets, members);
  }

  boolean has(int set, int state) {
    return (sets.word(set, state >> 5) >> state & 1) != 0;
  }

  /** The transition that decides a cell and its neighbours in these states, if any does. */
  @Nullable Transition deciding(int[] cells) {
    for (Transition transition : transitions) {
      if (has(transition.inputs[0], cells[0]) && matches(transition.inputs, cells)) {
        return transition;
      }
    }
    return null;
  }

  private boolean matches(int[] inputs, int[] cells) {
    if (shape.permuted()) {
      return canAssign(inputs, cells, 1, new boolean[1 << inputs.length]);
    }
    int index = 1;
    while (index < inputs.length && has(inputs[index], cells[index])) {
      index++;
    }
    return index == inputs.length;
  }

  /** Whether the remaining cells can each be given one of the inputs that are not yet taken. */
  private boolean canAssign(int[] inputs, int[] cells, int taken, boolean[] tried) {
    int next = Integer.bitCount(taken);
    boolean found = next == cells.length;
    for (int index = 1; !found && index < inputs.length; index++) {
      int more = taken | 1 << index;
      if (more != taken && !tried[more] && has(inputs[index], cells[next])) {
        tried[more] = true;
        found = canAssign(inputs, cells, more, tried);
      }
    }
    return found;
  }
}
