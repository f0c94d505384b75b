package dev.lifeboard.engine.rule.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Turns a table into a decision diagram, from the root down. A node stands for the list of what is
 * left of the transitions that still match, and equal lists are worked out once.
 *
 * <p>What is left of a transition is a tail: a set of states for the next cell, and the tail after
 * that. Under permute a tail's sets are sorted, and the next cell may match any of them.
 */
final class DiagramBuilder {
  // The words of a tail.
  private static final int SET = 0;
  private static final int REST = 1;
  private static final int OUTPUT = 2;

  /** 1 if it matches whatever the remaining cells are. */
  private static final int CERTAIN = 3;

  private final Table table;
  private final RuleFile file;
  private final int levels;
  private final int anyState;

  /** For each level: the kind of each state, and the first state of each kind. */
  private final int[][] kinds;

  private final int[][] examples;
  private final Interner tails;
  private final Interner lists;
  private final Interner nodes;
  private final Map<Integer, Integer> nodeOfList = new HashMap<>();
  private int work;

  private DiagramBuilder(Table table, RuleFile file) {
    this.table = table;
    this.file = file;
    levels = table.shape.places().length;
    int[] all = new int[table.states];
    Arrays.setAll(all, state -> state);
    anyState = table.setOf(all);
    tails = new Interner(TableLimits.WORKING_WORDS, () -> file.fault("table.limit.work"));
    lists = new Interner(TableLimits.WORKING_WORDS, () -> file.fault("table.limit.work"));
    nodes = Diagram.newNodes(file);
    kinds = new int[levels][];
    examples = new int[levels][];
    kinds[0] = all;
    examples[0] = all;
    for (int level = 1; level < levels; level++) {
      sortStates(level, all);
    }
  }

  /** The cell itself needs none of this, as each of its states may have to stay as it is. */
  private void sortStates(int level, int[] all) {
    Set<Integer> sets = new HashSet<>();
    for (Table.Transition transition : table.transitions) {
      for (int input = 1; input < levels; input++) {
        if (input == level || table.shape.permuted()) {
          sets.add(transition.inputs[input]);
        }
      }
    }
    int[] alike = firstAlike(sets, all);
    int[] firsts = new int[all.length];
    int count = 0;
    kinds[level] = new int[all.length];
    for (int state : all) {
      firsts[count] = state;
      kinds[level][state] = alike[state] < state ? kinds[level][alike[state]] : count++;
    }
    examples[level] = Arrays.copyOf(firsts, count);
  }

  static Diagram build(Table table, RuleFile file) {
    DiagramBuilder builder = new DiagramBuilder(table, file);
    int root = builder.node(builder.wholeTable(), 0);
    return new Diagram(table.shape.places(), builder.kinds, builder.nodes, root);
  }

  /** It ends with a transition for each state that leaves the cell as it is. */
  private int[] wholeTable() {
    int[] list = new int[table.transitions.size() + table.states];
    int count = 0;
    for (Table.Transition transition : table.transitions) {
      list[count++] = tailOf(transition.inputs.clone(), transition.output);
    }
    for (int state = 0; state < table.states; state++) {
      int[] inputs = new int[levels];
      Arrays.fill(inputs, anyState);
      inputs[0] = table.setOf(state);
      list[count++] = tailOf(inputs, state);
    }
    return list;
  }

  private int tailOf(int[] inputs, int output) {
    if (table.shape.permuted()) {
      Arrays.sort(inputs, 1, levels);
    }
    int tail = tails.intern(0, 0, output, 1);
    for (int level = levels - 1; level >= 0; level--) {
      tail = prepend(inputs[level], tail);
    }
    return tail;
  }

  private int prepend(int set, int tail) {
    return tails.intern(
        set, tail, tails.word(tail, OUTPUT), set == anyState ? tails.word(tail, CERTAIN) : 0);
  }

  private int node(int[] list, int level) {
    if (level == levels) {
      return tails.word(list[0], OUTPUT);
    }
    int name = lists.intern(list);
    Integer known = nodeOfList.get(name);
    if (known != null) {
      return known;
    }
    int[] edges = edgesOf(list, level > 0 && table.shape.permuted() ? levels - level : 1);
    Set<Integer> sets = new HashSet<>();
    for (int at = 0; at < edges.length; at += 2) {
      sets.add(edges[at]);
    }
    int[] states = examples[level];
    int[] alike = firstAlike(sets, states);
    int[] children = new int[states.length];
    int[] matching = new int[edges.length / 2];
    for (int kind = 0; kind < children.length; kind++) {
      children[kind] =
          alike[kind] < kind
              ? children[alike[kind]]
              : node(tidied(matching, match(edges, states[kind], matching)), level + 1);
    }
    int node = nodes.intern(children);
    nodeOfList.put(name, node);
    return node;
  }

  /** For each of some states, the index of the first that is in just the same of the sets. */
  private int[] firstAlike(Set<Integer> sets, int[] states) {
    spend(sets.size() * states.length);
    int[] first = new int[states.length];
    int[] split = new int[2 * states.length];
    for (int set : sets) {
      Arrays.fill(split, -1);
      for (int index = 0; index < first.length; index++) {
        int part = 2 * first[index] + (table.has(set, states[index]) ? 1 : 0);
        split[part] = split[part] < 0 ? index : split[part];
        first[index] = split[part];
      }
    }
    return first;
  }

  /** Pairs of a set and the tail that it leads to, from the first so many sets of each tail. */
  private int[] edgesOf(int[] list, int choices) {
    int[] edges = new int[2 * choices * list.length];
    int count = 0;
    for (int tail : list) {
      for (int skip = 0, at = tail, last = 0; skip < choices; skip++, at = tails.word(at, REST)) {
        if (tails.word(at, SET) != last) {
          last = tails.word(at, SET);
          edges[count++] = last;
          edges[count++] = without(tail, skip);
        }
      }
    }
    return Arrays.copyOf(edges, count);
  }

  private int without(int tail, int index) {
    int rest = tails.word(tail, REST);
    spend(index == 0 ? 1 : 8);
    return index == 0 ? rest : prepend(tails.word(tail, SET), without(rest, index - 1));
  }

  /**
   * Lists the tails that a state leads to, as far as the first that is certain, and counts them.
   */
  private int match(int[] edges, int state, int[] matching) {
    int count = 0;
    int at = 0;
    for (; count == 0 || tails.word(matching[count - 1], CERTAIN) == 0; at += 2) {
      if (table.has(edges[at], state)) {
        matching[count++] = edges[at + 1];
      }
    }
    spend(at / 2 + 8 * count + 8);
    return count;
  }

  /**
   * Puts a list into a form that more lists share. Neighbours in it that have one output may come
   * in any order, so they are sorted and listed once; and those just before the last add nothing to
   * it.
   */
  private int[] tidied(int[] list, int length) {
    int count = 0;
    for (int start = 0, end = 0; ; start = end) {
      while (end < length && tails.word(list[end], OUTPUT) == tails.word(list[start], OUTPUT)) {
        end++;
      }
      if (end == length) {
        list[count++] = list[length - 1];
        return Arrays.copyOf(list, count);
      }
      Arrays.sort(list, start, end);
      for (int at = start, last = 0; at < end; at++) {
        if (list[at] != last) {
          last = list[at];
          list[count++] = last;
        }
      }
    }
  }

  private void spend(int steps) {
    work += steps;
    if (work > TableLimits.WORK) {
      throw file.fault("table.limit.work");
    }
  }
}
