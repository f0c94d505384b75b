package dev.lifeboard.engine.rule.range;

import dev.lifeboard.engine.rule.Geometry;
import org.jspecify.annotations.Nullable;

/** The kinds of neighbourhood, each under the character that follows N in a rule. */
enum Shape {
  MOORE('M', "|"),
  VON_NEUMANN('N', "\\/"),
  CIRCLE('C', "|"),
  EUCLIDEAN('2', "|"),
  CHECKERBOARD('B', ":="),
  ALIGNED_CHECKERBOARD('D', ":="),
  CROSS('+', "|"),
  SALTIRE('X', "\\/"),
  STAR('*', "|\\/"),
  HASH('#', "|"),
  HEXAGON('H', "|\\"),
  ASTERISK('A', "|\\"),
  TRIPOD('3', "|\\"),
  TRIANGULAR('L', "\\/"),
  GAUSSIAN('G', "||-"),
  CUSTOM('@', "|"),
  WEIGHTED('W', "|");

  private final char letter;
  private final String directions;

  Shape(char letter, String directions) {
    this.letter = letter;
    this.directions = directions;
  }

  static @Nullable Shape of(char lowerCase) {
    for (Shape shape : values()) {
      if (lowerCase == (shape.letter >= 'A' ? shape.letter | ' ' : shape.letter)) {
        return shape;
      }
    }
    return null;
  }

  char letter() {
    return letter;
  }

  /**
   * Besides rows, the directions along which its weights seldom change, for {@link RunningSums}:
   * {@code - | \ /} as they look, and {@code = :} for two cells right and two cells down.
   */
  String directions() {
    return directions;
  }

  int largestRadius() {
    return this == GAUSSIAN ? 50 : this == TRIANGULAR ? 250 : 500;
  }

  Geometry geometry() {
    return switch (this) {
      case HEXAGON, ASTERISK, TRIPOD -> Geometry.HEXAGONAL;
      case TRIANGULAR -> Geometry.TRIANGULAR;
      default -> Geometry.SQUARE;
    };
  }

  /** The weight of a cell within the range. Only a Gaussian cell counts itself. */
  int weight(int dx, int dy, int radius) {
    int x = Math.abs(dx);
    int y = Math.abs(dy);
    if (this == GAUSSIAN) {
      return (radius + 1 - x) * (radius + 1 - y);
    }
    boolean inside =
        switch (this) {
          case VON_NEUMANN -> x + y <= radius;
          case CIRCLE -> x * x + y * y <= radius * radius + radius;
          case EUCLIDEAN -> x * x + y * y <= radius * radius;
          case CHECKERBOARD -> (x + y) % 2 == 1;
          case ALIGNED_CHECKERBOARD -> (x + y) % 2 == 0;
          case CROSS -> x == 0 || y == 0;
          case SALTIRE -> x == y;
          case STAR -> x == 0 || y == 0 || x == y;
          case HASH -> x == 1 || y == 1;
          case HEXAGON -> Math.abs(dx - dy) <= radius;
          case ASTERISK -> x == 0 || y == 0 || dx == dy;
          case TRIPOD -> dx == dy ? dx > 0 : Math.max(dx, dy) == 0;
          case TRIANGULAR -> y <= radius && x + y <= 2 * radius + (dy < 0 ? 1 : 0);
          default -> true;
        };
    return inside && x + y > 0 ? 1 : 0;
  }
}
