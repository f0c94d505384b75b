package dev.lifeboard.engine.algorithm.strip;

import dev.lifeboard.engine.pattern.Board;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.rule.Background;
import dev.lifeboard.engine.rule.Topology;
import dev.lifeboard.engine.universe.InteractiveUniverse;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A length of a strip, run as a finite field with a margin at each end. Whatever goes wrong at the
 * field's ends takes {@link #MARGIN} generations to reach the length itself.
 *
 * <p>B0 is literal on that field, so its cells are the true ones and not what differs from the
 * background. A wall must then follow the background, and is a line of cells that is painted.
 */
final class Stretch {
  static final int MARGIN = 256;
  static final int LONGEST = Topology.MAX_SIDE - 2 * MARGIN;

  private final Box owned;
  private final Background background;
  private final Pattern walls;
  private final InteractiveUniverse field;

  /** From the field's coordinates to the strip's. */
  private final BigInteger dx;

  private final BigInteger dy;

  Stretch(Board board, Box owned, Function<Board, InteractiveUniverse> opener) {
    this.owned = owned;
    background = board.background();
    Topology strip = board.topology();
    Axis axis = new Axis(strip);
    BigInteger margin = BigInteger.valueOf(MARGIN);
    Box whole = axis.between(axis.start(owned).subtract(margin), axis.end(owned).add(margin));
    int length = axis.end(whole).subtract(axis.start(whole)).intValue();
    Box inside = Box.of(axis.field(strip.kind(), length, axis.breadth()));
    dx = whole.x().subtract(inside.x());
    dy = whole.y().subtract(inside.y());

    boolean painted = strip.kind() == Topology.Kind.WALL && background != Background.EMPTY;
    Topology shape =
        painted
            ? axis.field(Topology.Kind.TORUS, length, axis.breadth() + 2)
            : axis.field(strip.kind(), length, axis.breadth());
    walls = painted ? Pattern.filled(Box.of(shape)).outside(inside) : Pattern.EMPTY;
    Pattern cells = board.cells().cropped(whole).translated(dx.negate(), dy.negate());
    field =
        opener.apply(
            board
                .withTopology(shape)
                .withCells(
                    background.isAliveAt(board.generation())
                        ? cells.inverted(Box.of(shape))
                        : cells));
  }

  Box owned() {
    return owned;
  }

  InteractiveUniverse field() {
    return field;
  }

  /** Whether {@link #paintWalls} is needed after each generation. */
  boolean hasPaintedWalls() {
    return !walls.isEmpty();
  }

  void paintWalls() {
    if (hasPaintedWalls()) {
      field.paint(walls, background.isAliveAt(field.generation()) ? 1 : 0);
    }
  }

  /** The box that the field gives for its cells, on the strip. */
  @Nullable Box bounds() {
    Box box = field.bounds();
    return box == null ? null : box.translated(dx, dy);
  }

  Pattern cells() {
    Pattern cells = field.snapshot().cells().translated(dx, dy);
    return background.isAliveAt(field.generation()) ? cells.inverted(owned) : cells.cropped(owned);
  }
}
