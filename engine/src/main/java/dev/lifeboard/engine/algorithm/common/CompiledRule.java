package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.DiagramCompiler;
import dev.lifeboard.engine.kernel.circuit.MarkCompiler;
import dev.lifeboard.engine.kernel.circuit.RuleCompiler;
import dev.lifeboard.engine.kernel.diagram.DiagramMemory;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.AgePlanes;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.rule.marks.MarkRule;
import dev.lifeboard.engine.rule.table.TableRule;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.List;
import java.util.function.Supplier;

/** A rule made ready to run: its kernels, and how they spell its states in bit planes. */
public final class CompiledRule {
  /** A square of leaves takes about as long as under Life for each so many gates. */
  private static final double GATES_OF_LIFE = 20;

  private static final double TILE_COST_OF_DIAGRAM = 40;
  private static final double SQUARE_COST_OF_DIAGRAM = 8;

  /** Makes a kernel's memory long enough for an algorithm, and for what its stepper keeps there. */
  private interface Reserver {
    int[] reserve(Kernel kernel, int words, int threads, boolean leaves);
  }

  private final Rule rule;
  private final Background background;
  private final Supplier<Kernel> kernels;

  /** Whether states are spelt as {@link AgePlanes} does, and not in binary. */
  private final boolean aged;

  private final int visiblePlanes;
  private final double tileCost;
  private final double squareCost;
  private final Reserver reserver;

  private CompiledRule(
      Rule rule, Background background, Backend backend, List<Circuit> phases, boolean aged) {
    this.rule = rule;
    this.background = background;
    this.kernels = backend.compile(phases);
    this.aged = aged;
    this.visiblePlanes = phases.get(0).visiblePlanes();
    this.tileCost =
        rule instanceof LifeRule ? planes() : Math.max(1, phases.get(0).size() / GATES_OF_LIFE);
    this.squareCost = tileCost;
    this.reserver = (kernel, words, threads, leaves) -> kernel.reserve(words);
  }

  private CompiledRule(TableRule rule, Backend backend) {
    this.rule = rule;
    this.background = Background.EMPTY;
    this.kernels = backend.withoutCircuit();
    this.aged = false;
    this.visiblePlanes = planes();
    this.tileCost = TILE_COST_OF_DIAGRAM;
    this.squareCost = SQUARE_COST_OF_DIAGRAM;
    this.reserver =
        (kernel, words, threads, leaves) ->
            DiagramMemory.reserve(rule.diagram(), planes(), kernel, words, threads, leaves);
  }

  /** The one place where a rule's family chooses its compiler, which gets an allowance of work. */
  public static CompiledRule of(Rule rule, Background background, Backend backend, int allowance) {
    return rule instanceof LifeRule life
        ? new CompiledRule(
            rule, background, backend, RuleCompiler.phases(life, background, allowance), true)
        : ofOtherFamily(rule, background, backend, allowance);
  }

  @SplitPoint(SplitPoint.FAMILIES)
  private static CompiledRule ofOtherFamily(
      Rule rule, Background background, Backend backend, int allowance) {
    if (rule instanceof MarkRule marks) {
      List<Circuit> phases = MarkCompiler.phases(marks, background, allowance);
      return new CompiledRule(rule, background, backend, phases, MarkCompiler.isAged(marks));
    }
    TableRule table = (TableRule) rule;
    Circuit circuit = DiagramCompiler.compile(table);
    return circuit == null
        ? new CompiledRule(table, backend)
        : new CompiledRule(rule, background, backend, List.of(circuit), false);
  }

  public Rule rule() {
    return rule;
  }

  /** What its cells differ from. */
  public Background background() {
    return background;
  }

  public Kernel newKernel() {
    return kernels.get();
  }

  /** As {@link Kernel#reserve}, for a kernel in which so many threads step rows or tiles. */
  public int[] reserve(Kernel kernel, int words, int threads) {
    return reserver.reserve(kernel, words, threads, /* leaves= */ false);
  }

  /** The same for a kernel that steps leaves, on one thread. */
  public int[] reserveForLeaves(Kernel kernel, int words) {
    return reserver.reserve(kernel, words, 1, /* leaves= */ true);
  }

  /** How many bit planes its kernel keeps. They spell states the kernel's way, not a pattern's. */
  public int planes() {
    return aged ? AgePlanes.needed(rule.states()) : StatePlanes.needed(rule.states());
  }

  /** How many of them, from plane 0 up, a cell reads of its neighbours. */
  public int visiblePlanes() {
    return visiblePlanes;
  }

  /** How many of them, from plane 0 up, hold the population. */
  public int countedPlanes() {
    return rule.hasMarks() ? 1 : planes();
  }

  /** About how many times as long a tile takes as under Life. */
  public double tileCost() {
    return tileCost;
  }

  /** Likewise for a square of leaves. */
  public double squareCost() {
    return squareCost;
  }

  /** Bit p of the result is the bit that this state has in the kernel's plane p. */
  public int bitsOf(int state) {
    return aged ? AgePlanes.bitsOf(state) : state;
  }

  /** A pattern's block as the kernel spells it; it may have more or fewer {@link #planes}. */
  public int[] toKernel(int[] block) {
    return aged ? AgePlanes.fromBinary(block) : block;
  }

  /** Respells a block of the kernel's, in place, as a pattern would have it. */
  public int[] toPattern(int[] block) {
    return aged ? AgePlanes.toBinary(block) : block;
  }

  /** Draws a block of the kernel's, which it may overwrite. Densities need no respelling. */
  public void draw(Raster raster, double left, double top, int[] block) {
    int planes = raster.leavesOutMarks() ? countedPlanes() : block.length / Blocks.SIDE;
    raster.drawBlock(left, top, raster.showsStates() ? toPattern(block) : block, planes);
  }

  /** The circuit that steps from a generation: 1 if the background blinks and it is odd, else 0. */
  public int phase(boolean oddGeneration) {
    return background == Background.BLINKING && oddGeneration ? 1 : 0;
  }
}
