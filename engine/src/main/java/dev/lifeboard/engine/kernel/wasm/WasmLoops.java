package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmFunction.BLOCK_VECTORS;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.VECTOR;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.WORD;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;

/** Writes the two SIMD loops that run a circuit: over rows of a grid, and over blocks. */
final class WasmLoops {
  /** The first integer local that is no parameter of either function. */
  private static final int SPARE = 6;

  // The integers of the function over rows: its parameters, then three more.
  private static final int CORNER = 0;
  private static final int GAP = 1;
  private static final int VECTORS = 2;
  private static final int ROWS = 3;
  private static final int STRIDE = 4;
  private static final int PLANE_STRIDE = 5;
  private static final int ROW = SPARE;
  private static final int OTHER = SPARE + 1;
  private static final int ROWS_LEFT = SPARE + 2;

  /** This many rows to a turn of the loop save a tenth of the time, in copies between registers. */
  private static final int UNROLLED = 4;

  private final WasmFunction code;
  private final Circuit circuit;

  private WasmLoops(Circuit circuit, int parameters) {
    this.code = new WasmFunction(parameters);
    this.circuit = circuit;
  }

  /** Walks down each column of 128 cells, carrying a row's values on to the next two rows. */
  static WasmFunction rows(Circuit circuit) {
    WasmLoops loops = new WasmLoops(circuit, 6);
    loops.code.repeat(VECTORS, loops::column);
    return loops.code;
  }

  static WasmFunction blocks(Circuit circuit) {
    WasmLoops loops = new WasmLoops(circuit, 3);
    int count = 1;
    loops.code.repeat(count, loops::block);
    return loops.code;
  }

  private void column() {
    int[] above = code.copies(gridRow(CORNER));
    code.add(ROW, CORNER, STRIDE);
    int[] level = code.copies(gridRow(ROW));
    code.addConstant(ROWS_LEFT, ROWS, 0);
    code.repeatWhileAtLeast(ROWS_LEFT, UNROLLED, () -> walkDown(UNROLLED, above, level));
    code.repeatWhileAtLeast(ROWS_LEFT, 1, () -> walkDown(1, above, level));
    code.addConstant(CORNER, CORNER, VECTOR);
  }

  /** Steps some rows, and leaves the two rows' values that the next will need in their place. */
  private void walkDown(int rows, int[] firstAbove, int[] firstLevel) {
    int[] above = firstAbove;
    int[] level = firstLevel;
    for (int row = 0; row < rows; row++) {
      int[] ages = new int[circuit.planes()];
      for (int plane = 1; plane < ages.length; plane++) {
        code.add(OTHER, plane == 1 ? ROW : OTHER, PLANE_STRIDE);
        ages[plane] = code.load(OTHER, WORD);
      }
      code.add(OTHER, ROW, GAP);
      code.add(ROW, ROW, STRIDE);
      int[] below = gridRow(ROW);
      for (int next : circuit.cellStage(code::gate, above, level, below, ages)) {
        code.store(OTHER, WORD, next);
        code.add(OTHER, OTHER, PLANE_STRIDE);
      }
      above = level;
      level = below;
    }
    code.assign(firstAbove, above);
    code.assign(firstLevel, level);
  }

  /** The pointer is one word before the cells, as a load's offset cannot be negative. */
  private int[] gridRow(int pointer) {
    int centre = code.load(pointer, WORD);
    int fromBefore = code.shifted(code.load(pointer, 0), -31);
    int fromAfter = code.shifted(code.load(pointer, 2 * WORD), 31);
    return circuit.rowStage(
        code::gate,
        code.gate(Op.OR, code.shifted(centre, 1), fromBefore),
        centre,
        code.gate(Op.OR, code.shifted(centre, -1), fromAfter));
  }

  /**
   * Vector k holds rows k, k+8, k+16 and k+24 while it is stepped, so the rows above and below are
   * simply the vectors before and after it; only the two ends need their lanes turned.
   */
  private void block() {
    int at = 0;
    int generations = 2;
    int generationsLeft = SPARE;
    int[] cells = new int[circuit.planes() * BLOCK_VECTORS];
    for (int half = 0; half < cells.length / 4; half++) {
      int[] loaded = new int[4];
      for (int index = 0; index < 4; index++) {
        loaded[index] = code.load(at, offsetOf(half, index));
      }
      System.arraycopy(code.transposed(loaded, 0), 0, cells, half * 4, 4);
    }
    code.addConstant(generationsLeft, generations, 0);
    code.repeat(generationsLeft, () -> code.assign(cells, nextGeneration(cells)));
    for (int half = 0; half < cells.length / 4; half++) {
      int[] stored = code.transposed(cells, half * 4);
      for (int index = 0; index < 4; index++) {
        code.store(at, offsetOf(half, index), stored[index]);
      }
    }
    code.addConstant(at, at, cells.length * VECTOR);
  }

  /** Each plane's first half takes its even vectors in memory, and its second the odd ones. */
  private static int offsetOf(int half, int index) {
    return (half / 2 * BLOCK_VECTORS + 2 * index + half % 2) * VECTOR;
  }

  private int[] nextGeneration(int[] cells) {
    int[] next = new int[cells.length];
    int[] first = blockRow(cells[0]);
    int[] last = blockRow(cells[BLOCK_VECTORS - 1]);
    int[] above = turned(last, 3, 0, 1, 2);
    int[] level = first;
    for (int k = 0; k < BLOCK_VECTORS; k++) {
      int toEnd = BLOCK_VECTORS - 1 - k;
      int[] below =
          toEnd == 0 ? turned(first, 1, 2, 3, 0) : toEnd == 1 ? last : blockRow(cells[k + 1]);
      int[] ages = new int[circuit.planes()];
      for (int plane = 1; plane < ages.length; plane++) {
        ages[plane] = cells[plane * BLOCK_VECTORS + k];
      }
      int[] planes = circuit.cellStage(code::gate, above, level, below, ages);
      for (int plane = 0; plane < planes.length; plane++) {
        next[plane * BLOCK_VECTORS + k] = planes[plane];
      }
      above = level;
      level = below;
    }
    return next;
  }

  private int[] blockRow(int centre) {
    return circuit.rowStage(code::gate, code.shifted(centre, 1), centre, code.shifted(centre, -1));
  }

  private int[] turned(int[] vectors, int... lanes) {
    int[] turned = new int[vectors.length];
    for (int index = 0; index < vectors.length; index++) {
      turned[index] = code.shuffled(vectors[index], vectors[index], lanes);
    }
    return turned;
  }
}
