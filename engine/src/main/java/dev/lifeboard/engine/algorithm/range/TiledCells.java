package dev.lifeboard.engine.algorithm.range;

import dev.lifeboard.engine.pattern.Blocks;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.pattern.Pattern;
import dev.lifeboard.engine.pattern.PatternBuilder;
import dev.lifeboard.engine.pattern.Raster;
import dev.lifeboard.engine.universe.Budget;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One generation in tiles, whose coordinates count from an origin. */
final class TiledCells {
  private static final int WORDS_BETWEEN_POLLS = 1 << 15;

  private final TileSpace space;
  private final List<Tile> tiles;
  private final BigInteger originX;
  private final BigInteger originY;
  private @Nullable Area box;
  private double population;
  private int hash;
  private @Nullable PatternBuilder builder;
  private int gathered;
  private @Nullable Pattern pattern;

  TiledCells(TileSpace space, List<Tile> tiles, BigInteger originX, BigInteger originY) {
    this.space = space;
    this.tiles = tiles;
    this.originX = originX;
    this.originY = originY;
    for (Tile tile : tiles) {
      box = box == null ? tile.box() : box.union(tile.box());
      population += tile.population();
      hash += tile.hash();
    }
  }

  /** Gives up its memory, for the generation that follows. */
  TiledCells replacedBy(List<Tile> next) {
    tiles.forEach(tile -> space.release(tile.address()));
    return new TiledCells(space, next, originX, originY);
  }

  List<Tile> tiles() {
    return tiles;
  }

  double population() {
    return population;
  }

  int hash() {
    return hash;
  }

  boolean liesWithin(Area area) {
    return box == null || area.contains(box);
  }

  @Nullable Box bounds() {
    return box == null
        ? null
        : Box.of(box.left(), box.top(), box.right() - box.left(), box.bottom() - box.top())
            .translated(originX, originY);
  }

  void draw(Raster raster) {
    Box view = raster.area().translated(originX.negate(), originY.negate());
    double left = view.x().doubleValue();
    double top = view.y().doubleValue();
    Area wanted =
        new Area(
            clamped(view.x()), clamped(view.y()), clamped(view.right()), clamped(view.bottom()));
    for (Tile tile : tiles) {
      space.read(
          tile,
          wanted,
          (block, x, y) -> raster.drawBlock(x - left, y - top, block, block.length / Blocks.SIDE));
    }
  }

  private static int clamped(BigInteger coordinate) {
    return (int)
        Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, coordinate.doubleValue()));
  }

  /** The cells as a pattern, or null if the budget ran out first; the work is kept. */
  @Nullable Pattern gather(Budget budget) {
    if (pattern == null) {
      PatternBuilder cells = builder == null ? new PatternBuilder() : builder;
      builder = cells;
      for (int words = 0; gathered < tiles.size(); words += space.side() * space.side() / 32) {
        if (words >= WORDS_BETWEEN_POLLS) {
          words = 0;
          if (budget.spent()) {
            return null;
          }
        }
        Tile tile = tiles.get(gathered++);
        space.read(tile, tile.box(), (block, x, y) -> add(cells, block, x, y));
      }
      pattern = cells.build().translated(originX, originY);
      builder = null;
    }
    return pattern;
  }

  private static void add(PatternBuilder cells, int[] block, int x, int y) {
    for (int at = 0; at < block.length; at++) {
      cells.word(x, y + at % Blocks.SIDE, at / Blocks.SIDE, block[at]);
    }
  }
}
