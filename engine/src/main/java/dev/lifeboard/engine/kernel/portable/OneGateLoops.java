package dev.lifeboard.engine.kernel.portable;

import dev.lifeboard.engine.kernel.circuit.Op;
import java.util.Arrays;
import java.util.List;

/** A ready-made loop for each kind of gate, which needs no code to be emitted. */
final class OneGateLoops implements LoopCompiler {
  @Override
  public int mostGates() {
    return 1;
  }

  @Override
  public Loop compile(List<Gate> gates) {
    Gate gate = gates.get(0);
    return (buffers, length) ->
        run(gate.op(), buffers[gate.out()], buffers[~gate.a()], buffers[~gate.b()], length);
  }

  private static void run(Op op, int[] out, int[] a, int[] b, int length) {
    switch (op) {
      case ZERO, ONES -> Arrays.fill(out, 0, length, op.apply(0, 0));
      case AND -> and(out, a, b, length);
      case OR -> or(out, a, b, length);
      case XOR -> xor(out, a, b, length);
      case AND_NOT -> andNot(out, a, b, length);
      case WEST -> west(out, a, b, length);
      case EAST -> east(out, a, b, length);
    }
  }

  private static void west(int[] out, int[] centre, int[] before, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = centre[i] << 1 | before[i] >>> 31;
    }
  }

  private static void east(int[] out, int[] centre, int[] after, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = centre[i] >>> 1 | after[i] << 31;
    }
  }

  private static void and(int[] out, int[] a, int[] b, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = a[i] & b[i];
    }
  }

  private static void or(int[] out, int[] a, int[] b, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = a[i] | b[i];
    }
  }

  private static void xor(int[] out, int[] a, int[] b, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = a[i] ^ b[i];
    }
  }

  private static void andNot(int[] out, int[] a, int[] b, int length) {
    for (int i = 0; i < length; i++) {
      out[i] = a[i] & ~b[i];
    }
  }
}
