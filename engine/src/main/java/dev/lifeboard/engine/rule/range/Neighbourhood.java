package dev.lifeboard.engine.rule.range;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Geometry;

/** What follows N in a range rule: how much each place and each state adds to a cell's count. */
final class Neighbourhood {
  private static final String HEX = "0123456789abcdef";

  private final Shape shape;
  private final int radius;
  private final Geometry geometry;

  /** The weights in reading order, where the rule lists them; otherwise empty. */
  private final int[] listed;

  private final int[] stateWeights;

  private Neighbourhood(
      Shape shape, int radius, Geometry geometry, int[] listed, int[] stateWeights) {
    this.shape = shape;
    this.radius = radius;
    this.geometry = geometry;
    this.listed = listed;
    this.stateWeights = stateWeights;
  }

  /** Reads the text after the N, which is in lower case. */
  static Neighbourhood parse(String text, int radius, int states) {
    Shape shape = text.isEmpty() ? null : Shape.of(text.charAt(0));
    boolean lists = shape == Shape.CUSTOM || shape == Shape.WEIGHTED;
    if (shape == null || (!lists && text.length() > 1)) {
      throw new InputException("range.neighbourhood", Excerpt.of(text));
    }
    if (radius < 1 || radius > shape.largestRadius()) {
      throw new InputException("range.radius", radius, shape.largestRadius());
    }
    int[] stateWeights = new int[states];
    stateWeights[1] = 1;
    if (!lists) {
      return new Neighbourhood(shape, radius, shape.geometry(), new int[0], stateWeights);
    }

    Geometry geometry =
        text.endsWith("h")
            ? Geometry.HEXAGONAL
            : text.endsWith("l") ? Geometry.TRIANGULAR : Geometry.SQUARE;
    String digits = text.substring(1, text.length() - (geometry == Geometry.SQUARE ? 0 : 1));
    int comma = digits.indexOf(',');
    if (shape == Shape.WEIGHTED && comma >= 0) {
      stateWeights = values(digits.substring(comma + 1));
      digits = digits.substring(0, comma);
    }
    if (stateWeights.length != states) {
      throw new InputException("range.stateWeights", states, stateWeights.length);
    }
    int places = (2 * radius + 1) * (2 * radius + 1);
    int[] listed =
        shape == Shape.CUSTOM ? fromBits(values(digits), places) : signed(values(digits), places);
    return new Neighbourhood(shape, radius, geometry, listed, stateWeights);
  }

  private static int[] values(String digits) {
    int[] values = new int[digits.length()];
    for (int at = 0; at < values.length; at++) {
      values[at] = HEX.indexOf(digits.charAt(at));
      if (values[at] < 0) {
        throw new InputException("range.digit", Excerpt.of(digits.substring(at, at + 1)));
      }
    }
    return values;
  }

  /** One bit for each place but the centre. */
  private static int[] fromBits(int[] digits, int places) {
    if (digits.length != places / 4) {
      throw new InputException("range.custom", places / 4, digits.length);
    }
    int[] weights = new int[places];
    for (int bit = 0; bit < places - 1; bit++) {
      weights[bit < places / 2 ? bit : bit + 1] = digits[bit / 4] >> (3 - bit % 4) & 1;
    }
    return weights;
  }

  /** One or two digits for each place, whose top bit is the sign. */
  private static int[] signed(int[] digits, int places) {
    boolean wide = digits.length == 2 * places;
    if (!wide && digits.length != places) {
      throw new InputException("range.weights", places, 2 * places, digits.length);
    }
    int sign = wide ? 0x80 : 0x8;
    int[] weights = new int[places];
    for (int place = 0; place < places; place++) {
      int value = wide ? digits[2 * place] << 4 | digits[2 * place + 1] : digits[place];
      weights[place] = value < sign ? value : sign - value;
    }
    return weights;
  }

  Shape shape() {
    return shape;
  }

  /** The number after R. */
  int radius() {
    return radius;
  }

  /** A row of triangles is twice as dense as a column. */
  int range() {
    return shape == Shape.TRIANGULAR ? 2 * radius : radius;
  }

  Geometry geometry() {
    return geometry;
  }

  int states() {
    return stateWeights.length;
  }

  int weight(int dx, int dy) {
    if (Math.max(Math.abs(dx), Math.abs(dy)) > range()) {
      return 0;
    }
    return listed.length == 0
        ? shape.weight(dx, dy, radius)
        : listed[(dy + radius) * (2 * radius + 1) + dx + radius];
  }

  int stateWeight(int state) {
    return stateWeights[state];
  }

  int heaviestState() {
    int heaviest = 0;
    for (int weight : stateWeights) {
      heaviest = Math.max(heaviest, weight);
    }
    return heaviest;
  }

  /** Whether the states weigh anything but 1 for a live cell and 0 for the others. */
  boolean weighsStates() {
    for (int state = 0; state < stateWeights.length; state++) {
      if (stateWeights[state] != (state == 1 ? 1 : 0)) {
        return true;
      }
    }
    return false;
  }

  /** The sum of the weights that have this sign, 1 or -1. */
  int total(int sign) {
    int total = 0;
    for (int dy = -range(); dy <= range(); dy++) {
      for (int dx = -range(); dx <= range(); dx++) {
        total += Math.max(0, sign * weight(dx, dy));
      }
    }
    return sign * total;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(shape.letter());
    if (listed.length == 0) {
      return text.toString();
    }
    if (shape == Shape.CUSTOM) {
      writeBits(text);
    } else {
      writeWeights(text);
    }
    return text + (geometry == Geometry.SQUARE ? "" : geometry == Geometry.HEXAGONAL ? "H" : "L");
  }

  private void writeBits(StringBuilder text) {
    for (int bit = 0, digit = 0; bit < listed.length - 1; bit++) {
      digit = (digit << 1 & 15) | listed[bit < listed.length / 2 ? bit : bit + 1];
      if (bit % 4 == 3) {
        text.append(HEX.charAt(digit));
      }
    }
  }

  private void writeWeights(StringBuilder text) {
    boolean wide = false;
    for (int weight : listed) {
      wide |= Math.abs(weight) > 7;
    }
    for (int weight : listed) {
      int value = weight >= 0 ? weight : (wide ? 0x80 : 0x8) - weight;
      if (wide) {
        text.append(HEX.charAt(value >> 4));
      }
      text.append(HEX.charAt(value & 15));
    }
    if (weighsStates()) {
      text.append(',');
      for (int weight : stateWeights) {
        text.append(HEX.charAt(weight));
      }
    }
  }
}
