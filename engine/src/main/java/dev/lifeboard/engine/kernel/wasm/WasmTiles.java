package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmFunction.BLOCK_VECTORS;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.VECTOR;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.WORD;

import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.kernel.circuit.Op;

/**
 * Writes the SIMD loops that move cells between {@link TileLayout} and blocks, four rows at a time.
 */
final class WasmTiles {
  private static final int LIST = 0;
  private static final int COUNT = 1;
  private static final int BLOCK = 2;
  private static final int STAMP = 3;
  private static final int TILE = 4;
  private static final int FIRST_LINK = 5;
  private static final int LAST = BLOCK_VECTORS - 1;

  private final WasmFunction code;
  private final int planes;

  private WasmTiles(int parameters, int planes) {
    this.code = new WasmFunction(parameters);
    this.planes = planes;
  }

  static WasmFunction gather(int planes) {
    WasmTiles tiles = new WasmTiles(3, planes);
    return tiles.forEachTile(tiles::gatherOne);
  }

  static WasmFunction commit(int planes) {
    WasmTiles tiles = new WasmTiles(4, planes);
    return tiles.forEachTile(tiles::commitOne);
  }

  private WasmFunction forEachTile(Runnable body) {
    code.repeat(
        COUNT,
        () -> {
          code.loadScaled(TILE, LIST, 0, TileLayout.words(planes) * WORD);
          body.run();
          code.addConstant(LIST, LIST, WORD);
          code.addConstant(BLOCK, BLOCK, planes * BLOCK_VECTORS * VECTOR);
        });
    return code;
  }

  private void gatherOne() {
    for (int link = 0; link < TileLayout.LINKS; link++) {
      code.loadScaled(FIRST_LINK + link, TILE, link * WORD, TileLayout.words(planes) * WORD);
    }
    for (int vector = 0; vector < planes * BLOCK_VECTORS; vector++) {
      int rows = joined(1, vector);
      if (vector % BLOCK_VECTORS == 0) {
        rows = code.shuffled(joined(0, vector + LAST), rows, 0, 1, 6, 7);
      } else if (vector % BLOCK_VECTORS == LAST) {
        rows = code.shuffled(rows, joined(2, vector - LAST), 0, 1, 6, 7);
      }
      code.store(BLOCK, vector * VECTOR, rows);
    }
  }

  /** Four rows of the tile above (0), this one (1) or the one below (2), with rims either side. */
  private int joined(int row, int vector) {
    int offset = offsetOf(vector);
    int west = code.shifted(code.load(FIRST_LINK + row, offset), -TileLayout.SIDE);
    int east = code.shifted(code.load(FIRST_LINK + 6 + row, offset), TileLayout.SIDE);
    return code.gate(Op.OR, code.gate(Op.OR, west, east), code.load(FIRST_LINK + 3 + row, offset));
  }

  private void commitOne() {
    int zero = code.splat(0);
    int inside = code.splat(TileLayout.INSIDE);
    int[] changed = {zero, zero, zero, zero};
    for (int vector = 0; vector < planes * BLOCK_VECTORS; vector++) {
      int rows = code.gate(Op.AND, code.load(BLOCK, vector * VECTOR), inside);
      int part = vector % BLOCK_VECTORS == 0 ? 0 : vector % BLOCK_VECTORS == LAST ? 2 : 1;
      if (part != 1) {
        rows = code.shuffled(part == 0 ? zero : rows, part == 0 ? rows : zero, 0, 1, 6, 7);
      }
      int difference = code.gate(Op.XOR, rows, code.load(TILE, offsetOf(vector)));
      code.store(TILE, offsetOf(vector), rows);
      changed[part] = code.gate(Op.OR, changed[part], difference);
    }
    changed[1] = code.gate(Op.OR, changed[1], code.gate(Op.OR, changed[0], changed[2]));
    int[] lanes = code.transposed(changed, 0);
    int topAllBottom =
        code.gate(
            Op.OR, code.gate(Op.OR, lanes[0], lanes[1]), code.gate(Op.OR, lanes[2], lanes[3]));
    int[] reached = {
      code.occupied(code.gate(Op.AND, topAllBottom, code.splat(TileLayout.WEST_EDGE))),
      code.occupied(topAllBottom),
      code.occupied(code.gate(Op.AND, topAllBottom, code.splat(TileLayout.EAST_EDGE)))
    };
    code.storeLaneBits(LIST, 3, reached);
    for (int column = 0; column < 3; column++) {
      int links = code.gate(Op.AND, code.load(TILE, 3 * column * WORD), reached[column]);
      for (int lane = 0; lane < 3; lane++) {
        code.storeAtLane(
            links, lane, TileLayout.words(planes) * WORD, TileLayout.STAMP * WORD, STAMP);
      }
    }
  }

  private static int offsetOf(int vector) {
    return TileLayout.HEADER * WORD + vector * VECTOR;
  }
}
