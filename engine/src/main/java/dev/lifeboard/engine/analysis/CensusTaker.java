package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes censuses under one rule. It lists the cells of a few generations and groups those that ever
 * come close enough to interact. A group is alone for that long, so if it repeats in that time it
 * is periodic. What each one splits into is remembered, since the same few come up again and again.
 */
final class CensusTaker {
  static final int SHORTEST_SPAN = 4;

  /** The most cells in all the frames of one census. */
  static final int MAX_CELLS = 6_000_000;

  private static final int MAX_REMEMBERED = 10_000;

  /** Grouping a cell costs the square of the range. */
  private static final int WIDEST_RANGE = 10;

  private final BoardRunner runner;
  private final Rule rule;
  private final Apgcodes apgcodes;
  private final Map<Orbit, List<CensusObject>> known = new HashMap<>();

  CensusTaker(BoardRunner runner, Rule rule) {
    this.runner = runner;
    this.rule = rule;
    this.apgcodes = new Apgcodes(rule);
  }

  /**
   * An object of triangles is another object when it is moved by one cell, so those are left out.
   */
  static boolean suits(Rule rule) {
    return rule.range() <= WIDEST_RANGE && rule.geometry() != Geometry.TRIANGULAR;
  }

  static void requireSuited(Rule rule) {
    if (!suits(rule)) {
      throw new InputException("census.unsuited", WIDEST_RANGE);
    }
  }

  /** How many cells it can take on, where it could take on so many at range 1. */
  int affordable(int cells) {
    return suits(rule) ? cells / (rule.range() * rule.range()) : 0;
  }

  Apgcodes apgcodes() {
    return apgcodes;
  }

  /**
   * Finds the objects that are left alone for the longest time, and then among the rest those that
   * are left alone for ever shorter times, down to the shortest.
   */
  Census census(Board board, int longest, int shortest) {
    FieldUnwrapper unwrapper = new FieldUnwrapper(board);
    List<CellList> frames = runner.frames(board, longest, MAX_CELLS);
    int population = frames.get(0).count();
    frames.replaceAll(unwrapper::unfolded);
    List<CensusObject> found = new ArrayList<>();
    collect(board, unwrapper, frames, shortest, found);
    List<CensusObject> objects = new ArrayList<>();
    List<CensusObject> images = new ArrayList<>();
    Set<Integer> counted = new HashSet<>();
    for (CensusObject object : found) {
      int identity = unwrapper.joined() ? identity(object.listed(), unwrapper) : objects.size();
      if (identity >= 0 && counted.add(identity)) {
        objects.add(object);
        population -= object.population();
      } else if (identity >= 0) {
        images.add(object);
      }
    }
    return new Census(BoardRunner.origin(board), objects, images, population);
  }

  /** What all images of an object have in common, or -1 for one that is wholly off the field. */
  private static int identity(CellList cells, FieldUnwrapper unwrapper) {
    int least = Integer.MAX_VALUE;
    boolean onField = false;
    for (int index = 0; index < cells.count(); index++) {
      least = Math.min(least, unwrapper.identity(cells.x(index), cells.y(index)));
      onField |= unwrapper.inside(cells.x(index), cells.y(index));
    }
    return onField ? least : -1;
  }

  private void collect(
      Board board,
      FieldUnwrapper unwrapper,
      List<CellList> frames,
      int shortest,
      List<CensusObject> found) {
    for (List<CellList> group : groups(frames)) {
      Orbit orbit = nearRim(group, unwrapper) ? null : Orbit.in(group, board.background().period());
      int generations = group.size() - 1;
      if (orbit != null) {
        int left = orbit.first().left();
        int top = orbit.first().top();
        for (CensusObject part : parts(board, orbit.translated(-left, -top))) {
          found.add(part.placedAt(left, top));
        }
      } else if (generations > shortest) {
        int shorter = Math.max(shortest, generations / 2);
        collect(board, unwrapper, group.subList(0, shorter + 1), shortest, found);
      }
    }
  }

  private static boolean nearRim(List<CellList> frames, FieldUnwrapper unwrapper) {
    for (CellList frame : frames) {
      if (unwrapper.nearRim(frame)) {
        return true;
      }
    }
    return false;
  }

  private List<List<CellList>> groups(List<CellList> frames) {
    PositionIndex visited = new PositionIndex();
    for (CellList frame : frames) {
      for (int index = 0; index < frame.count(); index++) {
        visited.add(frame.x(index), frame.y(index));
      }
    }
    UnionFind groups = new UnionFind(visited.count());
    visited.joinWithin(2 * rule.range(), groups, 0);
    return groups.split(
        frames,
        (time, index) -> visited.find(frames.get(time).x(index), frames.get(time).y(index)));
  }

  /** The objects that something periodic consists of. */
  List<CensusObject> parts(Board board, Orbit group) {
    if (rule.bornFromNothing() || rule.range() > 1) {
      return List.of(new CensusObject(apgcode(board, group), group));
    }
    List<CensusObject> parts = known.get(group);
    if (parts == null) {
      parts = new ArrayList<>();
      for (Orbit part : ObjectSplitter.split(rule, group)) {
        parts.add(new CensusObject(apgcode(board, part), part));
      }
      if (known.size() == MAX_REMEMBERED) {
        known.clear();
      }
      known.put(group, parts);
    }
    return parts;
  }

  /** Where the background blinks, only the phases of even generations are the true cells. */
  String apgcode(Board board, Orbit orbit) {
    int unit = board.background().period();
    List<CellList> phases = new ArrayList<>();
    for (int time = board.generation().intValue() & (unit - 1);
        time < orbit.period();
        time += unit) {
      phases.add(orbit.phases().get(time));
    }
    return apgcodes.of(orbit.motion(), phases);
  }
}
