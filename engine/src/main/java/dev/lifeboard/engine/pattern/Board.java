package dev.lifeboard.engine.pattern;

import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a run, as a value: all that is needed to go on from it. Files, links, history and
 * universes exchange boards, so none of them needs to know another.
 */
public record Board(Rule rule, Topology topology, BigInteger generation, Pattern cells) {
  /** A board at generation 0. */
  public static Board of(Rule rule, Topology topology, Pattern cells) {
    return new Board(rule, topology, BigInteger.ZERO, cells);
  }

  /**
   * The field where it is bounded and the cells where it is not; null if that needs cells it lacks.
   */
  public @Nullable Box extent() {
    Box box = topology.isFinite() ? Box.of(topology) : cells.bounds();
    return box == null ? null : box.spanning(topology);
  }

  /** The live cells under the plain rule, if this one has marks, and otherwise this board. */
  public Board withoutMarks() {
    return new Board(rule.withoutMarks(), topology, generation, cells.countedUnder(rule));
  }

  public Background background() {
    return Background.of(rule, topology);
  }

  public Board withRule(Rule rule) {
    return new Board(rule, topology, generation, cells);
  }

  public Board withTopology(Topology topology) {
    return new Board(rule, topology, generation, cells);
  }

  /** On another field, where triangles move by a cell if they would otherwise be turned over. */
  public Board carriedTo(Topology field) {
    int dx = field.left() - topology.left();
    int dy = field.top() - topology.top();
    boolean flips = rule.geometry().isFlipped(dx, dy);
    return new Board(rule, field, generation, flips ? cells.translated(dx % 2, dy % 2) : cells);
  }

  public Board withGeneration(BigInteger generation) {
    return new Board(rule, topology, generation, cells);
  }

  public Board withCells(Pattern cells) {
    return new Board(rule, topology, generation, cells);
  }
}
