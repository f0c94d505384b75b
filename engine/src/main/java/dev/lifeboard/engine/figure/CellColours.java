package dev.lifeboard.engine.figure;

import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.StateStyle;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Colours samples by their state, density or age. A colour is opaque, or 0 where there is nothing.
 */
final class CellColours {
  static final int OPAQUE = 0xFF000000;

  private final Rule rule;
  private final Palette palette;

  CellColours(Rule rule, Palette palette) {
    this.rule = rule;
    this.palette = palette;
  }

  /** Whether cells can be coloured by age, which would hide states or a rule's own colours. */
  boolean canAge() {
    return rule.states() == 2 && rule.styles().isEmpty() && !palette.equals(Palette.PRINT);
  }

  int[] of(byte[] samples, int shrink) {
    return !Raster.showsStates(rule, shrink)
        ? lookUp(samples, 255, this::ofDensity)
        : lookUp(samples, rule.states() - 1, this::ofState);
  }

  int[] ofAges(byte[] ages) {
    return lookUp(
        ages,
        Shades.OLDEST,
        age ->
            Shades.ofAge(
                age, palette.field, palette.trail, palette.newborn, palette.alive, palette.old));
  }

  private int ofState(int state) {
    List<StateStyle> styles = rule.styles();
    // In black on white, a rule keeps its colours only where they tell its states apart.
    boolean black =
        palette.equals(Palette.PRINT) && rule.withoutMarks().states() == 2 && state == 1;
    if (!styles.isEmpty() && !black) {
      return styles.get(state).colourOn(palette.equals(Palette.DARK), styles.get(0));
    }
    return state == 1 ? palette.alive : palette.dying(state, rule.states());
  }

  private int ofDensity(int density) {
    return rule.hasMarks() && density == Raster.ONLY_MARKS
        ? palette.trail
        : Shades.ofDensity(density, palette.old, palette.alive, palette.newborn);
  }

  private static int[] lookUp(byte[] values, int greatest, IntUnaryOperator colourOf) {
    int[] table = new int[256];
    for (int value = 1; value <= greatest; value++) {
      table[value] = OPAQUE | colourOf.applyAsInt(value);
    }
    int[] colours = new int[values.length];
    for (int at = 0; at < values.length; at++) {
      colours[at] = table[values[at] & 0xFF];
    }
    return colours;
  }
}
