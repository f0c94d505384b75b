package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmFunction.VECTOR;
import static dev.lifeboard.engine.kernel.wasm.WasmFunction.WORD;

import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;

/**
 * Writes the SIMD code for the rows of a grid. It walks down a column of 128 cells, carrying what
 * it has worked out of a row on to the next two.
 */
final class WasmRows {
  /** This many rows to a turn of the loop save a tenth of the time, in copies between registers. */
  private static final int UNROLLED = 4;

  private final WasmFunction code = new WasmFunction(7);
  private final Circuit circuit;
  private final int stride;
  private final int planeStride;
  private final int source = code.integer();
  private final int target = code.integer();
  private final int inPlane = code.integer();
  private final int rowsLeft = code.integer();

  private int[] above = {};
  private int[] level = {};

  /** For a patch: what changed in the last row that was stepped, and in any so far. */
  private int[] changes = {};

  private WasmRows(Circuit circuit, int stride, int planeStride) {
    this.circuit = circuit;
    this.stride = stride;
    this.planeStride = planeStride;
  }

  static WasmFunction stepRows(Circuit circuit) {
    int from = 0;
    int to = 1;
    int words = 2;
    int rows = 3;
    WasmRows walk = new WasmRows(circuit, 4, 5);
    WasmFunction code = walk.code;
    walk.prepare(from, to);
    code.repeatWhileAtLeast(
        words,
        Stepper.PATCH_WORDS,
        () -> {
          walk.start(from, to, rows);
          walk.finish();
          code.addConstant(from, from, VECTOR);
          code.addConstant(to, to, VECTOR);
        });
    return code;
  }

  static WasmFunction stepPatch(Circuit circuit) {
    int from = 0;
    int to = 1;
    int rows = 2;
    int changesAt = 5;
    WasmRows walk = new WasmRows(circuit, 3, 4);
    WasmFunction code = walk.code;
    code.toBytes(changesAt);
    walk.prepare(from, to);
    int zero = code.gate(Op.ZERO, 0, 0);
    walk.changes = code.copies(zero, zero);
    walk.start(from, to, rows);
    walk.walkDown(1);
    code.addConstant(walk.rowsLeft, walk.rowsLeft, -1);
    code.store(changesAt, 0, walk.changes[0]);
    walk.finish();
    code.store(changesAt, VECTOR, walk.changes[1]);
    code.store(changesAt, 2 * VECTOR, walk.changes[0]);
    return code;
  }

  /** The source is read through a pointer one word before it, as an offset cannot be negative. */
  private void prepare(int from, int to) {
    code.addConstant(from, from, -1);
    code.toBytes(from, to, stride, planeStride);
  }

  private void start(int from, int to, int rows) {
    code.subtract(source, from, stride);
    above = code.copies(rowAt(source));
    code.addConstant(source, from, 0);
    level = code.copies(rowAt(source));
    code.addConstant(target, to, 0);
    code.addConstant(rowsLeft, rows, 0);
  }

  private void finish() {
    code.repeatWhileAtLeast(rowsLeft, UNROLLED, () -> walkDown(UNROLLED));
    code.repeatWhileAtLeast(rowsLeft, 1, () -> walkDown(1));
  }

  /** Steps some rows, and leaves the two rows' values that the next will need in their place. */
  private void walkDown(int rows) {
    int[] upper = above;
    int[] middle = level;
    for (int row = 0; row < rows; row++) {
      int[] own = new int[circuit.planes()];
      for (int plane = 1; plane < own.length; plane++) {
        code.add(inPlane, plane == 1 ? source : inPlane, planeStride);
        own[plane] = code.load(inPlane, WORD);
      }
      code.add(source, source, stride);
      int[] lower = rowAt(source);
      store(circuit.cellStage(code::gate, upper, middle, lower, own));
      upper = middle;
      middle = lower;
    }
    code.assign(above, upper);
    code.assign(level, middle);
  }

  private void store(int[] planes) {
    int changed = -1;
    code.addConstant(inPlane, target, 0);
    for (int next : planes) {
      if (changes.length > 0) {
        int difference = code.gate(Op.XOR, next, code.load(inPlane, 0));
        changed = changed < 0 ? difference : code.or(changed, difference);
      }
      code.store(inPlane, 0, next);
      code.add(inPlane, inPlane, planeStride);
    }
    if (changes.length > 0) {
      code.assign(changes, changed, code.or(changed, changes[1]));
    }
    code.add(target, target, stride);
  }

  private int[] rowAt(int pointer) {
    return circuit.rowStage(
        code::gate,
        plane -> {
          if (plane > 0) {
            code.add(inPlane, plane == 1 ? pointer : inPlane, planeStride);
          }
          return cellsAt(plane == 0 ? pointer : inPlane);
        });
  }

  private int[] cellsAt(int pointer) {
    int centre = code.load(pointer, WORD);
    int west = code.or(code.shifted(centre, 1), code.shifted(code.load(pointer, 0), -31));
    int east = code.or(code.shifted(centre, -1), code.shifted(code.load(pointer, 2 * WORD), 31));
    return new int[] {west, centre, east};
  }
}
