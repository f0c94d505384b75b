package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a circuit with a loop for each gate, which needs no code to be emitted. */
final class GateLoops implements RowCode {
  // Every value has a buffer of the words being stepped and one more row above and below. An
  // operand is three times its buffer's number, plus the row that it starts from.
  // The first buffers are three for each visible plane, and then the cells' own planes.
  private record Gate(Op op, int a, int b, boolean rowStage) {}

  private final List<Gate> gates = new ArrayList<>();
  private final int[] results;
  private final int visible;
  private final int firstGate;
  private int[] buffers = {};

  GateLoops(Circuit circuit) {
    visible = circuit.visiblePlanes();
    int[] own = new int[circuit.planes()];
    for (int plane = 1; plane < own.length; plane++) {
      own[plane] = 3 * (3 * visible + plane - 1);
    }
    firstGate = 3 * visible + own.length - 1;
    int[] row =
        circuit.rowStage(
            (op, a, b) -> add(op, a, b, true),
            plane -> new int[] {9 * plane, 9 * plane + 3, 9 * plane + 6});
    results =
        circuit.cellStage((op, a, b) -> add(op, a, b, false), (y, index) -> row[index] + y, own);
  }

  private int add(Op op, int a, int b, boolean rowStage) {
    gates.add(new Gate(op, a, b, rowStage));
    return 3 * (firstGate + gates.size() - 1);
  }

  @Override
  public void run(int[] cells, int from, int to, int length, int stride, int planeStride) {
    int size = length + 2 * stride;
    if (buffers.length < size * (firstGate + gates.size())) {
      buffers = new int[size * (firstGate + gates.size())];
    }
    int[] words = buffers;
    for (int plane = 0; plane < visible; plane++) {
      int at = from + plane * planeStride - stride;
      for (int index = 3 * plane * size, end = index + size; index < end; index++, at++) {
        words[index] = cells[at] << 1 | cells[at - 1] >>> 31;
        words[size + index] = cells[at];
        words[2 * size + index] = cells[at] >>> 1 | cells[at + 1] << 31;
      }
    }
    for (int plane = 1; plane < results.length; plane++) {
      System.arraycopy(
          cells, from + plane * planeStride, words, (3 * visible + plane - 1) * size, length);
    }
    for (int index = 0; index < gates.size(); index++) {
      Gate gate = gates.get(index);
      int out = (firstGate + index) * size;
      int end = out + (gate.rowStage ? size : length);
      apply(gate.op, words, placeOf(gate.a, size, stride), placeOf(gate.b, size, stride), out, end);
    }
    for (int plane = 0; plane < results.length; plane++) {
      System.arraycopy(
          words, placeOf(results[plane], size, stride), cells, to + plane * planeStride, length);
    }
  }

  private static int placeOf(int operand, int size, int stride) {
    return operand / 3 * size + operand % 3 * stride;
  }

  private static void apply(Op op, int[] words, int a, int b, int out, int end) {
    if (op == Op.XOR) {
      while (out < end) {
        words[out++] = words[a++] ^ words[b++];
      }
    } else if (op == Op.OR) {
      while (out < end) {
        words[out++] = words[a++] | words[b++];
      }
    } else if (op == Op.AND || op == Op.AND_NOT) {
      int flip = op == Op.AND ? 0 : -1;
      while (out < end) {
        words[out++] = words[a++] & (words[b++] ^ flip);
      }
    } else {
      Arrays.fill(words, out, end, op.apply(0, 0));
    }
  }
}
