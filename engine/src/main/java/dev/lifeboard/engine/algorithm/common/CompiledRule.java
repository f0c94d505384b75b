package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.RuleCompiler;
import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.life.AgePlanes;
import dev.lifeboard.engine.rule.life.LifeRule;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.function.Supplier;

/**
 * A rule made ready to run.
 *
 * @param background what its cells differ from
 */
public record CompiledRule(Rule rule, Background background, Supplier<Kernel> kernels) {
  /** The one place where a rule's family chooses its compiler, which gets an allowance of work. */
  public static CompiledRule of(Rule rule, Background background, Backend backend, int allowance) {
    if (rule instanceof LifeRule table) {
      return new CompiledRule(
          rule, background, backend.compile(RuleCompiler.phases(table, background, allowance)));
    }
    return ofOtherFamily(rule);
  }

  @SplitPoint(SplitPoint.FAMILIES)
  private static CompiledRule ofOtherFamily(Rule rule) {
    throw new IllegalArgumentException("Nothing compiles " + rule);
  }

  /** How many bit planes its kernel keeps. They spell states the kernel's way, not a pattern's. */
  public int planes() {
    return AgePlanes.needed(rule.states());
  }

  /** Bit p of the result is the bit that this state has in the kernel's plane p. */
  public int bitsOf(int state) {
    return AgePlanes.bitsOf(state);
  }

  /** A pattern's block as the kernel spells it; it may have more or fewer {@link #planes}. */
  public int[] toKernel(int[] block) {
    return AgePlanes.fromBinary(block);
  }

  /** Respells a block of the kernel's, in place, as a pattern would have it. */
  public int[] toPattern(int[] block) {
    return AgePlanes.toBinary(block);
  }

  /** Draws a block of the kernel's, which it may overwrite. Densities need no respelling. */
  public void draw(Raster raster, double left, double top, int[] block) {
    raster.drawBlock(
        left, top, raster.showsStates() ? toPattern(block) : block, block.length / Blocks.SIDE);
  }

  /** The circuit that steps from a generation: 1 if the background blinks and it is odd, else 0. */
  public int phase(boolean oddGeneration) {
    return background == Background.BLINKING && oddGeneration ? 1 : 0;
  }
}
