package dev.lifeboard.engine.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Disjoint sets of the numbers from 0 up, each led by its least member. */
final class UnionFind {
  private final int[] parents;

  UnionFind(int members) {
    parents = new int[members];
    for (int member = 0; member < members; member++) {
      parents[member] = member;
    }
  }

  int leader(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Returns whether the two were apart. */
  boolean join(int one, int other) {
    int first = leader(one);
    int second = leader(other);
    parents[Math.max(first, second)] = Math.min(first, second);
    return first != second;
  }

  /**
   * Splits the cells of some frames into the same frames of each group.
   *
   * @param member gives the member that stands for a cell, from its frame and its index there
   */
  List<List<CellList>> split(List<CellList> frames, IntBinaryOperator member) {
    int[] groupOf = new int[parents.length];
    List<List<CellList>> groups = new ArrayList<>();
    for (int at = 0; at < parents.length; at++) {
      if (leader(at) == at) {
        groupOf[at] = groups.size();
        groups.add(new ArrayList<>());
      } else {
        groupOf[at] = groupOf[leader(at)];
      }
    }
    for (int time = 0; time < frames.size(); time++) {
      CellList frame = frames.get(time);
      CellList.Builder[] builders = new CellList.Builder[groups.size()];
      for (int group = 0; group < builders.length; group++) {
        builders[group] = new CellList.Builder();
      }
      for (int index = 0; index < frame.count(); index++) {
        builders[groupOf[member.applyAsInt(time, index)]].add(
            frame.x(index), frame.y(index), frame.state(index));
      }
      for (int group = 0; group < builders.length; group++) {
        groups.get(group).add(builders[group].build());
      }
    }
    return groups;
  }
}
