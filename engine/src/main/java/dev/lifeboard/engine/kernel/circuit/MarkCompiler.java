package dev.lifeboard.engine.kernel.circuit;

import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ONES;
import static dev.lifeboard.engine.kernel.circuit.CircuitBuilder.ZERO;
import static dev.lifeboard.engine.rule.marks.MarkRule.set;

import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.life.AgePlanes;
import dev.lifeboard.engine.rule.marks.InvestigatorRule;
import dev.lifeboard.engine.rule.marks.MarkRule;
import dev.lifeboard.engine.rule.marks.TrailRule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Adds the planes of a rule's marks to its plain rule's circuit. Plane 0 is the live cells: History
 * and Super spell their states in binary, and Investigator as {@link AgePlanes} does.
 */
public final class MarkCompiler {
  private final StateWires states;
  private final CircuitBuilder wires;

  private MarkCompiler(MarkRule rule) {
    states = new StateWires(rule, isAged(rule) ? AgePlanes::bitsOf : state -> state);
    wires = states.wires;
  }

  public static boolean isAged(MarkRule rule) {
    return rule instanceof InvestigatorRule;
  }

  /** As {@link RuleCompiler#phases}. */
  public static List<Circuit> phases(MarkRule rule, Background background, int allowance) {
    List<Circuit> phases = new ArrayList<>();
    for (Circuit plain : RuleCompiler.phases(rule.withoutMarks(), background, allowance)) {
      MarkCompiler compiler = new MarkCompiler(rule);
      if (rule instanceof InvestigatorRule) {
        compiler.investigate(plain);
      } else {
        compiler.leaveTrails(plain);
      }
      phases.add(compiler.states.build());
    }
    return phases;
  }

  private void investigate(Circuit plain) {
    int orphan = wires.andNot(touches(InvestigatorRule.CATALYSTS), touches(set(1)));
    int born = wires.andNot(states.lives(plain, in(InvestigatorRule.ALIVE_FOR_BIRTH)), orphan);
    int survives = states.lives(plain, in(InvestigatorRule.ALIVE_FOR_SURVIVAL));
    states.give(own(wires.or(born, touches(InvestigatorRule.EGGS)), set(0)), 1);
    states.give(own(wires.andNot(survives, touches(InvestigatorRule.KILLERS)), set(1)), 1);
    states.give(ONES, state -> state > 1, InvestigatorRule::after);
  }

  /** History lacks the higher states, so all that concerns them folds away. */
  private void leaveTrails(Circuit plain) {
    int lives = states.lives(plain, in(TrailRule.ALIVE));
    int walled = touches(set(TrailRule.BOUNDARY));
    int left = wires.andNot(ONES, own(walled, TrailRule.FRAGILE));
    int alive = own(left, TrailRule.ALIVE);
    int survives = wires.andNot(wires.and(alive, lives), walled);
    states.give(wires.xor(alive, survives), in(TrailRule.ALIVE), TrailRule::afterDeath);

    int born = own(wires.and(left, lives), ~TrailRule.ALIVE & ~set(TrailRule.BOUNDARY));
    states.give(born, in(set(4, 8)), state -> state - 1);
    inherit(own(born, ~set(4, 8)));

    int stays = wires.xor(wires.xor(left, alive), born);
    for (TrailRule.Label label : TrailRule.LABELS) {
      int changes = own(stays, set(label.from()));
      if (changes != ZERO) {
        changes = wires.and(changes, label.triggers() == -1 ? ONES : touches(label.triggers()));
        states.give(changes, label.to());
        stays = wires.xor(stays, changes);
      }
    }
    states.give(wires.or(stays, survives), state -> true, state -> state);
  }

  /** Parents are of one colour if no plane has both a 0 and a 1 among them. */
  private void inherit(int born) {
    int coloured = TrailRule.OWN_TRAIL | TrailRule.NO_TRAIL;
    int[] ones = new int[5];
    int mixed = ZERO;
    for (int plane = 1; plane < ones.length; plane++) {
      int bit = 1 << plane;
      ones[plane] = states.touches(state -> in(coloured).test(state) && (state & bit) != 0);
      int zeros = states.touches(state -> in(coloured).test(state) && (state & bit) == 0);
      mixed = wires.or(mixed, wires.and(ones[plane], zeros));
    }
    int ownTrail = touches(TrailRule.OWN_TRAIL);
    int noTrail = touches(TrailRule.NO_TRAIL);
    int marked = touches(set(3));
    int untrailing = touches(set(7));
    int unplain = wires.andNot(born, touches(set(1, 5)));
    int suited = wires.or(wires.andNot(noTrail, untrailing), wires.andNot(ownTrail, marked));
    int inherits = wires.andNot(wires.and(unplain, suited), mixed);
    int trailless = wires.andNot(wires.or(noTrail, untrailing), wires.or(marked, ownTrail));
    states.set(born, 0);
    states.give(wires.andNot(wires.and(unplain, trailless), inherits), 13);
    for (int plane = 1; plane < ones.length && inherits != ZERO; plane++) {
      states.set(wires.and(inherits, ones[plane]), plane);
    }
  }

  private int own(int cells, int set) {
    return states.own(cells, in(set));
  }

  private int touches(int set) {
    return states.touches(in(set));
  }

  private static IntPredicate in(int set) {
    return state -> (set >> state & 1) != 0;
  }
}
