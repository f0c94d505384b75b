package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;
import dev.lifeboard.engine.kernel.portable.RowCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A circuit as a list of passes over buffers of words: copies that line the neighbours up, and
 * short loops of gates. Every loop uses the same index in all its arrays, which is what lets
 * HotSpot vectorise it, and buffers are reused at once, which keeps them in the first cache.
 */
final class Passes {
  private enum Kind {
    /** Plane {@code a}, from {@code b} words to the side, with a row more above and below. */
    ROWS,
    /** Plane {@code b}. */
    OWN,
    /** Value {@code a}, from {@code b} rows further down. */
    TAP,
    ROW_GATE,
    GATE,
    /** Value {@code a}, written to plane {@code b}. */
    STORE
  }

  /** A value of the whole stretch of words. Operands name earlier values. */
  private record Value(Kind kind, Op op, int a, int b) {
    boolean isGate() {
      return kind == Kind.ROW_GATE || kind == Kind.GATE;
    }
  }

  /**
   * A copy from buffer or plane {@code in} to buffer {@code out} as its kind says, or else a loop.
   */
  private record Pass(Kind kind, int in, int out, int amount, LoopEmitter.Loop loop) {}

  private static final LoopEmitter.Loop NO_LOOP = (buffers, length) -> {};

  private final List<Value> values = new ArrayList<>();
  private final Pass[] passes;

  private int buffers;

  /** If {@code narrow}, it serves only a grid that is one word wide and has nothing beside it. */
  Passes(Circuit circuit, boolean narrow) {
    int planes = circuit.planes();
    Circuit.Rows rows = narrow ? eachRowAfresh(circuit) : eachRowOnce(circuit);
    int[] own = new int[planes];
    for (int plane = 1; plane < planes; plane++) {
      own[plane] = copy(Kind.OWN, 0, plane);
    }
    int[] next = circuit.cellStage(this::gate, rows, own);
    for (int plane = 0; plane < planes; plane++) {
      copy(Kind.STORE, next[plane], plane);
    }
    passes = compile(schedule(LoopEmitter.MAX_GATES));
  }

  private Circuit.Rows eachRowOnce(Circuit circuit) {
    int[] row =
        circuit.rowStage(
            (op, a, b) -> add(Kind.ROW_GATE, op, a, b),
            plane -> {
              int centre = copy(Kind.ROWS, plane, 0);
              int west = add(Kind.ROW_GATE, Op.WEST, centre, copy(Kind.ROWS, plane, -1));
              return new int[] {
                west, centre, add(Kind.ROW_GATE, Op.EAST, centre, copy(Kind.ROWS, plane, 1))
              };
            });
    return (down, index) -> down == 0 ? row[index] : copy(Kind.TAP, row[index], down);
  }

  /** More gates, but a third of the copies, and for most rules only one loop to compile. */
  private Circuit.Rows eachRowAfresh(Circuit circuit) {
    int[][] rows = new int[3][];
    for (int down = 0; down < rows.length; down++) {
      int words = down;
      rows[down] =
          circuit.rowStage(
              this::gate,
              plane -> {
                int centre = copy(Kind.ROWS, plane, words);
                return new int[] {
                  gate(Op.WEST, centre, centre), centre, gate(Op.EAST, centre, centre)
                };
              });
    }
    return (down, index) -> rows[down][index];
  }

  private int gate(Op op, int a, int b) {
    return add(Kind.GATE, op, a, b);
  }

  /** Code with buffers of its own. */
  RowCode newCode() {
    int[][] own = new int[buffers][0];
    return (cells, from, to, length, stride, planeStride) -> {
      for (int index = 0; index < own.length && own[index].length < length + 2 * stride; index++) {
        // With its header each then fills whole cache lines, so that all are aligned alike.
        own[index] = new int[(Math.max(length + 2 * stride, 2 * own[index].length) | 15) + 13];
      }
      run(own, cells, from, to, length, stride, planeStride);
    };
  }

  private int copy(Kind kind, int a, int b) {
    return add(kind, Op.OR, a, b);
  }

  private int add(Kind kind, Op op, int a, int b) {
    values.add(new Value(kind, op, a, b));
    return values.size() - 1;
  }

  /** Groups gates into loops, and puts each copy just before the first loop that needs it. */
  private List<List<Integer>> schedule(int maxGates) {
    List<List<Integer>> groups = new ArrayList<>();
    boolean[] placed = new boolean[values.size()];
    List<Integer> open = new ArrayList<>();
    for (int index = 0; index < values.size(); index++) {
      Value value = values.get(index);
      if (!value.isGate() && value.kind() != Kind.STORE) {
        continue;
      }
      if (!open.isEmpty()
          && (open.size() == (value.isGate() ? maxGates : 1)
              || values.get(open.get(0)).kind() != value.kind())) {
        groups.add(open);
        open = new ArrayList<>();
      }
      for (int operand : operandsOf(value)) {
        placeCopy(operand, placed, groups);
      }
      open.add(index);
      placed[index] = true;
    }
    groups.add(open);
    return groups;
  }

  private void placeCopy(int index, boolean[] placed, List<List<Integer>> groups) {
    if (!placed[index]) {
      placed[index] = true;
      groups.add(List.of(index));
    }
  }

  private static int[] operandsOf(Value value) {
    return switch (value.kind()) {
      case ROWS, OWN -> new int[0];
      case TAP, STORE -> new int[] {value.a()};
      case ROW_GATE, GATE -> new int[] {value.a(), value.b()};
    };
  }

  private Pass[] compile(List<List<Integer>> groups) {
    int[] lastUse = new int[values.size()];
    for (int at = 0; at < groups.size(); at++) {
      for (int index : groups.get(at)) {
        for (int operand : operandsOf(values.get(index))) {
          lastUse[operand] = at;
        }
      }
    }
    int[] bufferOf = new int[values.size()];
    Arrays.fill(bufferOf, -1);
    int[] busyUntil = new int[values.size()];
    Pass[] made = new Pass[groups.size()];
    for (int at = 0; at < made.length; at++) {
      List<Integer> group = groups.get(at);
      for (int index : group) {
        if (lastUse[index] > at) {
          bufferOf[index] = takeBuffer(busyUntil, at, lastUse[index]);
        }
      }
      Value first = values.get(group.get(0));
      LoopEmitter.Loop loop = first.isGate() ? loopFor(group, bufferOf) : NO_LOOP;
      int in = first.kind() == Kind.ROWS ? first.a() : bufferOf[first.a()];
      made[at] = new Pass(first.kind(), in, bufferOf[group.get(0)], first.b(), loop);
    }
    return made;
  }

  private int takeBuffer(int[] busyUntil, int now, int until) {
    int buffer = 0;
    while (busyUntil[buffer] > now) {
      buffer++;
    }
    busyUntil[buffer] = until;
    buffers = Math.max(buffers, buffer + 1);
    return buffer;
  }

  private LoopEmitter.Loop loopFor(List<Integer> group, int[] bufferOf) {
    List<LoopEmitter.Gate> gates = new ArrayList<>();
    boolean anyResult = false;
    for (int index : group) {
      Value value = values.get(index);
      int a = group.contains(value.a()) ? group.indexOf(value.a()) : ~bufferOf[value.a()];
      int b = group.contains(value.b()) ? group.indexOf(value.b()) : ~bufferOf[value.b()];
      gates.add(new LoopEmitter.Gate(value.op(), a, b, bufferOf[index]));
      anyResult |= bufferOf[index] >= 0;
    }
    return anyResult ? LoopEmitter.emit(gates) : NO_LOOP;
  }

  /** Steps {@code length} consecutive words; each buffer holds that many and two rows more. */
  private void run(
      int[][] buffer, int[] cells, int from, int to, int length, int stride, int planeStride) {
    int padded = length + 2 * stride;
    for (Pass pass : passes) {
      int amount = pass.amount();
      switch (pass.kind()) {
        case ROWS ->
            System.arraycopy(
                cells,
                from + pass.in() * planeStride - stride + amount,
                buffer[pass.out()],
                0,
                padded);
        case OWN ->
            System.arraycopy(cells, from + amount * planeStride, buffer[pass.out()], 0, length);
        case TAP ->
            System.arraycopy(buffer[pass.in()], amount * stride, buffer[pass.out()], 0, length);
        case ROW_GATE -> pass.loop().run(buffer, padded);
        case GATE -> pass.loop().run(buffer, length);
        case STORE ->
            System.arraycopy(buffer[pass.in()], 0, cells, to + amount * planeStride, length);
      }
    }
  }
}
