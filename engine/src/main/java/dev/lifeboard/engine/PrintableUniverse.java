package dev.lifeboard.engine;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.parse.RuleSpec;
import dev.lifeboard.engine.universe.Universe;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Gives a universe a {@code toString}, which in the algorithms would enlarge every script. */
final class PrintableUniverse implements Universe {
  private final Universe universe;

  PrintableUniverse(Universe universe) {
    this.universe = universe;
  }

  @Override
  public Rule rule() {
    return universe.rule();
  }

  @Override
  public Topology topology() {
    return universe.topology();
  }

  @Override
  public BigInteger generation() {
    return universe.generation();
  }

  @Override
  public BigInteger population() {
    return universe.population();
  }

  @Override
  public @Nullable Box bounds() {
    return universe.bounds();
  }

  @Override
  public Board snapshot() {
    return universe.snapshot();
  }

  @Override
  public void advance(BigInteger generations) {
    universe.advance(generations);
  }

  @Override
  public String toString() {
    Box box = bounds();
    String status =
        new RuleSpec(rule(), topology())
            + ", generation "
            + generation()
            + ", population "
            + population();
    return box == null
        ? status
        : status
            + ", "
            + box.width()
            + " by "
            + box.height()
            + " at ("
            + box.x()
            + ", "
            + box.y()
            + ")";
  }
}
