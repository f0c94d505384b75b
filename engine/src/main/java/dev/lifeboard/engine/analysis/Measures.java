package dev.lifeboard.engine.analysis;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.Geometry;
import dev.lifeboard.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a still life, an oscillator or a spaceship.
 *
 * @param heat how many cells change in a generation, on average
 * @param mod the generations until it comes back, perhaps turned or mirrored; 0 if unknown
 * @param width of the box around all phases; for a spaceship, of the widest phase
 * @param cellPeriods null for a spaceship
 * @param rules null unless the rule is isotropic, on the 3x3 block
 */
public record Measures(
    double heat,
    int mod,
    int leastPopulation,
    int greatestPopulation,
    int width,
    int height,
    @Nullable CellPeriods cellPeriods,
    @Nullable RuleRange rules) {

  /** The rule must not have B0. */
  static Measures of(Rule rule, Orbit orbit, Apgcodes apgcodes) {
    double changes = 0;
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    int width = 0;
    int height = 0;
    for (int time = 0; time < orbit.period(); time++) {
      CellList phase = orbit.at(time);
      changes += phase.differences(orbit.at(time + 1));
      least = Math.min(least, phase.count());
      greatest = Math.max(greatest, phase.count());
      width = Math.max(width, phase.right() - phase.left());
      height = Math.max(height, phase.bottom() - phase.top());
    }
    CellPeriods cells = orbit.motion().moves() ? null : new CellPeriods(orbit);
    return new Measures(
        changes / orbit.period(),
        mod(rule, orbit, apgcodes),
        least,
        greatest,
        cells == null ? width : cells.width(),
        cells == null ? height : cells.height(),
        cells,
        RuleRange.of(rule, orbit));
  }

  /** Only the turns and mirrors of a square are tried, so the rule must have just those. */
  private static int mod(Rule rule, Orbit orbit, Apgcodes apgcodes) {
    String first = apgcodes.layout(List.of(orbit.first()));
    return first.isEmpty() || rule.geometry() != Geometry.SQUARE || !RuleRange.isIsotropic(rule)
        ? 0
        : Motion.leastPeriod(
            orbit.period(), time -> first.equals(apgcodes.layout(List.of(orbit.at(time)))));
  }

  /** The figures in words, one to a message. What does not move or change has fewer. */
  public List<Message> describe() {
    List<Message> lines = new ArrayList<>();
    lines.add(
        leastPopulation == greatestPopulation
            ? Message.of("measure.population", leastPopulation)
            : Message.of("measure.populations", leastPopulation, greatestPopulation));
    lines.add(Message.of("measure.box", width, height));
    if (heat > 0) {
      lines.add(decimal("measure.heat", heat));
      if (cellPeriods != null) {
        lines.add(decimal("measure.volatility", cellPeriods.volatility()));
        lines.add(decimal("measure.strictVolatility", cellPeriods.strictVolatility()));
      }
      if (mod > 0) {
        lines.add(Message.of("measure.mod", mod));
      }
    }
    return lines;
  }

  private static Message decimal(String key, double value) {
    int hundredths = (int) (100 * value + 0.5);
    String fraction = String.valueOf(100 + hundredths % 100).substring(1);
    return Message.of(key, Message.of("measure.decimal", hundredths / 100, fraction));
  }
}
