package dev.lifeboard.engine.rule.range;

import dev.lifeboard.engine.rule.Rule;
import dev.lifeboard.engine.rule.parse.RuleParser;
import java.util.List;
import java.util.Random;

/** Seeded range rules for property tests. */
public final class RandomRangeRules {
  private RandomRangeRules() {}

  /** Successive seeds go through every shape. One two-state rule in four has B0. */
  public static Rule of(int seed, Random random, int radius) {
    Shape shape = List.of(Shape.values()).get(seed % Shape.values().length);
    int states = random.nextBoolean() ? 2 : new int[] {3, 4, 5, 9, 256}[random.nextInt(5)];
    int places = (2 * radius + 1) * (2 * radius + 1);
    String around = String.valueOf(shape.letter());
    if (shape == Shape.CUSTOM || shape == Shape.WEIGHTED) {
      around += digits(random, shape == Shape.CUSTOM ? places / 4 : places << random.nextInt(2));
      if (shape == Shape.WEIGHTED && random.nextBoolean()) {
        around += "," + (states > 2 ? "0" : digits(random, 1)) + digits(random, states - 1);
      }
      around += new String[] {"", "H", "L"}[random.nextInt(3)];
    }
    String start = "R" + radius + ",C" + states;
    int most =
        RuleParser.parse(start + ",S,B,N" + around) instanceof RangeRule rule
            ? rule.greatestCount()
            : 4;
    String birth = (states == 2 && random.nextInt(4) == 0 ? "0," : "") + spans(random, 1, most);
    return RuleParser.parse(start + ",S" + spans(random, 0, most) + ",B" + birth + ",N" + around);
  }

  private static String digits(Random random, int count) {
    StringBuilder digits = new StringBuilder();
    random.ints(count, 0, 16).forEach(digit -> digits.append(Integer.toHexString(digit)));
    return digits.toString();
  }

  private static String spans(Random random, int least, int most) {
    StringBuilder spans = new StringBuilder();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      int first = Math.min(most, least + random.nextInt(1 + most / left / 2));
      int last =
          random.nextInt(6) == 0 ? most : Math.min(most, first + random.nextInt(1 + most / 5));
      spans.append(first).append('-').append(last).append(left > 1 ? "," : "");
    }
    return spans.toString();
  }
}
