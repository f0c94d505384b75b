package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmFunction.VECTOR;

import dev.lifeboard.engine.kernel.circuit.Op;

/** Writes the SIMD loop that counts cells, which JavaScript has no instruction for. */
final class WasmCount {
  private static final int ROW = 0;
  private static final int UNLESS = 1;
  private static final int VECTORS = 2;
  private static final int ROWS = 3;
  private static final int STRIDE = 4;
  private static final int PLANE_STRIDE = 5;
  private static final int AT = 6;
  private static final int PLANE = 7;
  private static final int VECTORS_LEFT = 8;

  private WasmCount() {}

  static WasmFunction of(int planes) {
    WasmFunction code = new WasmFunction(6);
    int[] sums = {code.splat(0)};
    int excluding = code.occupied(code.spread(UNLESS));
    Runnable countVector =
        () -> {
          code.add(PLANE, AT, UNLESS);
          int excluded = code.gate(Op.AND, occupied(code, planes), excluding);
          code.addConstant(PLANE, AT, 0);
          int cells = code.gate(Op.AND_NOT, occupied(code, planes), excluded);
          code.assign(sums, new int[] {code.plusBitCounts(sums[0], cells)});
          code.addConstant(AT, AT, VECTOR);
        };
    code.repeat(
        ROWS,
        () -> {
          code.addConstant(AT, ROW, 0);
          code.addConstant(VECTORS_LEFT, VECTORS, 0);
          code.repeatWhileAtLeast(VECTORS_LEFT, 1, countVector);
          code.add(ROW, ROW, STRIDE);
        });
    code.returnSumOfLanes(sums[0]);
    return code;
  }

  private static int occupied(WasmFunction code, int planes) {
    int cells = code.load(PLANE, 0);
    for (int plane = 1; plane < planes; plane++) {
      code.add(PLANE, PLANE, PLANE_STRIDE);
      cells = code.gate(Op.OR, cells, code.load(PLANE, 0));
    }
    return cells;
  }
}
