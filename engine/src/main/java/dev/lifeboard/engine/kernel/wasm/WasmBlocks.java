package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.TileLayout.EAST_EDGE;
import static dev.lifeboard.engine.kernel.TileLayout.INSIDE;
import static dev.lifeboard.engine.kernel.TileLayout.WEST_EDGE;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.VECTOR;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.WORD;

import dev.lifeboard.engine.kernel.TileLayout;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;
import java.util.List;

/**
 * Writes the SIMD code for 32x32 blocks: tiles with their rims, and squares of leaves. A plane of a
 * block is eight vectors, of which vector k holds rows k, k+8, k+16 and k+24: the rows above and
 * below all four are simply the vectors before and after it. A block has no neighbours, so every
 * generation leaves one more ring of cells at its edge meaningless.
 */
final class WasmBlocks {
  private static final int VECTORS = 8;

  private final WasmFunction code;
  private final List<Circuit> phases;
  private final int planes;
  private final int[] cells;

  private WasmBlocks(List<Circuit> phases, int parameters) {
    this.code = new WasmFunction(parameters);
    this.phases = phases;
    this.planes = phases.get(0).planes();
    this.cells = new int[planes * VECTORS];
  }

  static WasmFunction stepTiles(List<Circuit> phases) {
    int list = 0;
    int count = 1;
    int reaches = 2;
    int from = 3;
    int to = 4;
    WasmBlocks block = new WasmBlocks(phases, 8);
    WasmFunction code = block.code;
    int header = code.integer();
    int present = code.integer();
    code.toBytes(list, reaches, from, to);
    code.repeatWhileAtLeast(
        count,
        1,
        () -> {
          code.loadScaled(header, list, 0, TileLayout.words(block.planes) * WORD);
          code.addConstant(header, header, TileLayout.FIRST * WORD);
          block.gatherTile(header, from);
          block.step(5, 6);
          code.add(present, header, from);
          code.add(header, header, to);
          block.commitTile(present, header, reaches);
          code.addConstant(list, list, WORD);
          code.addConstant(reaches, reaches, WORD);
        });
    return code;
  }

  static WasmFunction stepLeaves(List<Circuit> phases) {
    int square = 0;
    int to = 1;
    WasmBlocks block = new WasmBlocks(phases, 4);
    block.code.toBytes(square, to);
    block.gatherLeaves(square);
    block.step(2, 3);
    block.storeMiddle(to);
    return block.code;
  }

  private void gatherTile(int header, int from) {
    int[] links = new int[TileLayout.LINKS];
    for (int link = 0; link < links.length; link++) {
      links[link] = code.integer();
      code.loadScaled(links[link], header, link * WORD, TileLayout.words(planes) * WORD);
      code.add(links[link], links[link], from);
    }
    for (int vector = 0; vector < cells.length; vector++) {
      int rows = joined(links, 1, vector);
      if (vector % VECTORS < 2) {
        rows = code.shuffled(joined(links, 0, vector + 4), rows, 3, 5, 6, 7);
      } else if (vector % VECTORS >= 6) {
        rows = code.shuffled(rows, joined(links, 2, vector - 4), 0, 1, 2, 4);
      }
      cells[vector] = rows;
    }
  }

  /** A vector of the tile above (0), this one (1) or the one below (2), with rims either side. */
  private int joined(int[] links, int row, int vector) {
    int offset = TileLayout.FIRST * WORD + vector * VECTOR;
    int west = code.shifted(code.load(links[row], offset), -TileLayout.SIDE);
    int east = code.shifted(code.load(links[row + 6], offset), TileLayout.SIDE);
    return code.or(code.or(west, east), code.load(links[row + 3], offset));
  }

  private void commitTile(int from, int to, int reach) {
    int inside = code.constant(INSIDE, INSIDE, INSIDE, INSIDE);
    int[] masks = {code.shuffled(code.gate(Op.ZERO, 0, 0), inside, 3, 4, 5, 6), inside, inside, 0};
    masks[3] = code.shuffled(masks[0], masks[0], 3, 2, 1, 0);
    // What changed in each pair of vectors. Pair 1 has the top rows, and pair 2 the bottom ones.
    int[] changed = {-1, -1, -1, -1};
    for (int vector = 0; vector < cells.length; vector++) {
      int pair = vector % VECTORS / 2;
      int rows = code.gate(Op.AND, cells[vector], masks[pair]);
      int difference = code.gate(Op.XOR, rows, code.load(from, vector * VECTOR));
      changed[pair] = changed[pair] < 0 ? difference : code.or(changed[pair], difference);
      code.store(to, vector * VECTOR, rows);
    }
    int all = code.or(code.or(changed[0], changed[1]), code.or(changed[2], changed[3]));
    all = code.or(all, code.shuffled(all, all, 2, 3, 0, 1));
    all = code.or(all, code.shuffled(all, all, 1, 0, 3, 2));
    int topAllBottom =
        code.shuffled(code.shuffled(changed[1], all, 0, 4, 1, 5), changed[2], 0, 1, 7, 7);
    code.storeOccupiedLanes(
        reach,
        code.gate(Op.AND, topAllBottom, code.constant(WEST_EDGE, WEST_EDGE, WEST_EDGE, WEST_EDGE)),
        topAllBottom,
        code.gate(Op.AND, topAllBottom, code.constant(EAST_EDGE, EAST_EDGE, EAST_EDGE, EAST_EDGE)));
  }

  private void gatherLeaves(int square) {
    int west = code.integer();
    int east = code.integer();
    for (int plane = 0; plane < planes; plane++) {
      // For the north and the south: rows k, k+8, k+1 and k+9 of the half, for every even k.
      int[][] halves = new int[2][4];
      for (int half = 0; half < 2; half++) {
        code.loadScaled(west, square, (4 * plane + 2 * half) * WORD, WORD);
        code.loadScaled(east, square, (4 * plane + 2 * half + 1) * WORD, WORD);
        for (int part = 0; part < 2; part++) {
          int left = code.load(west, part * VECTOR);
          int right = code.load(east, part * VECTOR);
          halves[half][2 * part] = code.shuffled(left, right, 0, 8, 1, 9, 2, 10, 3, 11);
          halves[half][2 * part + 1] = code.shuffled(left, right, 4, 12, 5, 13, 6, 14, 7, 15);
        }
      }
      for (int k = 0; k < VECTORS; k++) {
        cells[plane * VECTORS + k] =
            code.shuffled(halves[0][k / 2], halves[1][k / 2], k % 2, 2 + k % 2);
      }
    }
  }

  /** Word j of the leaf is the middle two bytes of rows j+8 and j+16, which are in vector j. */
  private void storeMiddle(int to) {
    for (int first = 0; first < cells.length; first += 4) {
      int[] pairs = new int[2];
      for (int pair = 0; pair < 2; pair++) {
        pairs[pair] =
            code.shuffled(
                cells[first + 2 * pair],
                cells[first + 2 * pair + 1],
                5,
                6,
                9,
                10,
                21,
                22,
                25,
                26,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0);
      }
      code.store(to, first * WORD, code.shuffled(pairs[0], pairs[1], 0, 2));
    }
  }

  private void step(int firstPhase, int allGenerations) {
    int phase = code.integer();
    int generations = code.integer();
    code.addConstant(phase, firstPhase, 0);
    code.addConstant(generations, allGenerations, 0);
    Runnable first = () -> code.assign(cells, nextGeneration(phases.get(0)));
    Runnable either =
        () -> {
          code.ifOdd(phase, () -> code.assign(cells, nextGeneration(phases.get(1))), first);
          code.addConstant(phase, phase, 1);
        };
    code.repeatWhileAtLeast(generations, 1, phases.size() == 1 ? first : either);
  }

  /** Only the rows beyond the two end vectors need their lanes turned. */
  private int[] nextGeneration(Circuit circuit) {
    int[] next = new int[cells.length];
    int[] first = rowOf(circuit, 0);
    int[] last = rowOf(circuit, VECTORS - 1);
    int[] above = turned(last, 3, 0, 1, 2);
    int[] level = first;
    for (int k = 0; k < VECTORS; k++) {
      int toEnd = VECTORS - 1 - k;
      int[] below =
          toEnd == 0 ? turned(first, 1, 2, 3, 0) : toEnd == 1 ? last : rowOf(circuit, k + 1);
      int[] own = new int[planes];
      for (int plane = 1; plane < planes; plane++) {
        own[plane] = cells[plane * VECTORS + k];
      }
      int[] results = circuit.cellStage(code::gate, above, level, below, own);
      for (int plane = 0; plane < planes; plane++) {
        next[plane * VECTORS + k] = results[plane];
      }
      above = level;
      level = below;
    }
    return next;
  }

  private int[] rowOf(Circuit circuit, int vector) {
    return circuit.rowStage(
        code::gate,
        plane -> {
          int centre = cells[plane * VECTORS + vector];
          return new int[] {code.shifted(centre, 1), centre, code.shifted(centre, -1)};
        });
  }

  private int[] turned(int[] vectors, int... lanes) {
    int[] turned = new int[vectors.length];
    for (int index = 0; index < vectors.length; index++) {
      turned[index] = code.shuffled(vectors[index], vectors[index], lanes);
    }
    return turned;
  }
}
