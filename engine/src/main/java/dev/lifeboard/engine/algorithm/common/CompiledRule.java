package dev.lifeboard.engine.algorithm.common;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.Kernel;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.RuleCompiler;
import dev.lifeboard.engine.pattern.StatePlanes;
import dev.lifeboard.engine.rule.Rule;
import java.util.List;
import java.util.function.Supplier;

/**
 * A rule made ready to run.
 *
 * @param againstBackground whether cells stand for what differs from the background, as Golly has
 *     it for B0 on the infinite plane
 * @param alternates whether that background blinks, so that even and odd generations differ
 */
public record CompiledRule(
    Rule rule, boolean againstBackground, boolean alternates, Supplier<Kernel> kernels) {
  private static final int FULL_BLOCK = Rule.BLOCKS - 1;

  public static CompiledRule of(Rule rule, boolean againstBackground, Backend backend) {
    List<Circuit> phases;
    if (!againstBackground) {
      phases = List.of(RuleCompiler.compile(rule::aliveNext, rule.states()));
    } else if (rule.aliveNext(FULL_BLOCK)) {
      phases = List.of(RuleCompiler.compile(block -> !rule.aliveNext(block ^ FULL_BLOCK), 2));
    } else {
      phases =
          List.of(
              RuleCompiler.compile(block -> !rule.aliveNext(block), 2),
              RuleCompiler.compile(block -> rule.aliveNext(block ^ FULL_BLOCK), 2));
    }
    return new CompiledRule(rule, againstBackground, phases.size() == 2, backend.compile(phases));
  }

  public int planes() {
    return StatePlanes.needed(rule.states());
  }

  /** The circuit that steps from a generation: 1 if the rule alternates and it is odd, else 0. */
  public int phase(boolean oddGeneration) {
    return alternates && oddGeneration ? 1 : 0;
  }

  public void stepBlocks(Kernel kernel, int phase, int at, int count, int generations) {
    if (!alternates) {
      kernel.stepBlocks(0, at, count, generations);
      return;
    }
    for (int generation = 0; generation < generations; generation++) {
      kernel.stepBlocks((phase + generation) & 1, at, count, 1);
    }
  }
}
