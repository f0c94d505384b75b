package dev.lifeboard.engine.rule.parse;

import dev.lifeboard.engine.message.Excerpt;
import dev.lifeboard.engine.message.InputException;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.rule.Topology.Kind;
import dev.lifeboard.engine.text.Ascii;

/** Reads and writes what follows the colon of a rule: Golly's notation for bounded grids. */
final class GridSuffix {
  /** One side as written, such as {@code 40*+1}; the size is -1 if it is malformed. */
  private record Side(int size, boolean twisted, int shift) {
    static Side parse(String text) {
      int sign = Math.max(text.indexOf('+'), text.indexOf('-'));
      String size = sign < 0 ? text : text.substring(0, sign);
      int shift = sign < 0 ? 0 : Ascii.number(text.substring(sign + 1));
      boolean twisted = size.endsWith("*");
      return new Side(
          shift < 0 ? -1 : Ascii.number(size.substring(0, size.length() - (twisted ? 1 : 0))),
          twisted,
          text.contains("-") ? -shift : shift);
    }

    int torusShift() {
      return shift == 0 ? 0 : shift % size;
    }

    /** Golly shifts a twisted side by one whatever the amount, and an odd side not at all. */
    int kleinShift() {
      return shift != 0 && size % 2 == 0 ? 1 : 0;
    }
  }

  private GridSuffix() {}

  static Topology parse(String suffix) {
    String text = Ascii.lowerCase(RuleParser.withoutBlanks(suffix));
    String quoted = Excerpt.of(suffix.trim());
    char letter = text.isEmpty() ? '?' : text.charAt(0);
    if ("ptkcs".indexOf(letter) < 0) {
      throw new InputException("grid.syntax", quoted);
    }
    int comma = text.indexOf(',');
    Side across = Side.parse(text.substring(1, comma < 0 ? text.length() : comma));
    Side down = comma < 0 ? new Side(across.size, false, 0) : Side.parse(text.substring(comma + 1));
    int width = across.size;
    int height = down.size;
    if (width < 0 || height < 0) {
      throw new InputException("grid.syntax", quoted);
    }
    if (width + height == 0 && (letter == 'p' || letter == 't')) {
      return Topology.INFINITE;
    }
    if ((across.twisted && down.twisted) || (letter != 'k' && (across.twisted || down.twisted))) {
      throw new InputException("grid.twist", quoted);
    }
    int mostShifts = width == 0 || height == 0 ? 0 : 1;
    boolean shiftsAllowed =
        switch (letter) {
          case 't' -> (across.shift == 0 ? 0 : 1) + (down.shift == 0 ? 0 : 1) <= mostShifts;
          case 'k' -> (across.twisted ? down : across).shift == 0;
          default -> across.shift == 0 && down.shift == 0;
        };
    if (!shiftsAllowed) {
      throw new InputException("grid.shift", quoted);
    }
    if (letter == 's' && width != height) {
      throw new InputException("grid.sphere", quoted);
    }
    return switch (letter) {
      case 'p' -> new Topology(Kind.WALL, width, height, 0, 0);
      case 't' -> new Topology(Kind.TORUS, width, height, across.torusShift(), down.torusShift());
      case 'k' ->
          new Topology(
              across.twisted ? Kind.KLEIN_TOP : Kind.KLEIN_SIDE,
              width,
              height,
              across.kleinShift(),
              down.kleinShift());
      default ->
          new Topology(letter == 'c' ? Kind.CROSS_SURFACE : Kind.SPHERE, width, height, 0, 0);
    };
  }

  static String spell(Topology field) {
    String across = side(field.width(), field.kind() == Kind.KLEIN_TOP, field.shiftX());
    String sides =
        across + "," + side(field.height(), field.kind() == Kind.KLEIN_SIDE, field.shiftY());
    return switch (field.kind()) {
      case WALL -> "P" + sides;
      case INFINITE, TORUS -> "T" + sides;
      case KLEIN_TOP, KLEIN_SIDE -> "K" + sides;
      case CROSS_SURFACE -> "C" + sides;
      case SPHERE -> "S" + across;
    };
  }

  private static String side(int size, boolean twisted, int shift) {
    return size + (twisted ? "*" : "") + (shift > 0 ? "+" : "") + (shift == 0 ? "" : "" + shift);
  }
}
