package dev.lifeboard.server.jvm;

import static dev.lifeboard.server.jvm.BlockCode.PAIRS;
import static dev.lifeboard.server.jvm.BlockCode.PLANE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import dev.lifeboard.engine.kernel.circuit.Op;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Emits a {@link BlockCode} class for a circuit, with a local for every value. The rows are a loop
 * and not unrolled, as HotSpot leaves methods over 8,000 bytes to its interpreter.
 */
final class BlockEmitter {
  private static final int MAX_GATES = 320;
  private static final int ROWS = 1;
  private static final int INDEX = 2;

  private final Circuit circuit;
  private final MethodVisitor code;
  private int nextLocal = INDEX + 1;

  private BlockEmitter(Circuit circuit, MethodVisitor code) {
    this.circuit = circuit;
    this.code = code;
  }

  /**
   * Whether HotSpot would compile the code, which takes about ten bytes a gate, three times over
   * for the row stage.
   */
  static boolean suits(Circuit circuit) {
    return circuit.size() <= MAX_GATES;
  }

  static BlockCode emit(Circuit circuit) {
    return HiddenClasses.implement(BlockCode.class, code -> new BlockEmitter(circuit, code).step());
  }

  private void step() {
    code.visitLdcInsn(0);
    code.visitVarInsn(ISTORE, INDEX);
    int[] above = row(0);
    int[] level = row(1);
    Label loop = new Label();
    code.visitLabel(loop);
    int[] below = row(2);
    int[] own = new int[circuit.planes()];
    for (int plane = 1; plane < own.length; plane++) {
      own[plane] = load(plane * PLANE + 1);
    }
    int[] next = circuit.cellStage(this::gate, above, level, below, own);
    for (int plane = 0; plane < next.length; plane++) {
      element(plane * PLANE + 1);
      code.visitVarInsn(LLOAD, next[plane]);
      code.visitInsn(LASTORE);
    }
    assign(above, level);
    assign(level, below);
    code.visitIincInsn(INDEX, 1);
    code.visitVarInsn(ILOAD, INDEX);
    code.visitLdcInsn(PAIRS);
    code.visitJumpInsn(IF_ICMPLT, loop);
  }

  /** A shift carries a bit from one row into its partner, but only into an edge column. */
  private int[] row(int offset) {
    return circuit.rowStage(
        this::gate,
        plane -> {
          int centre = load(plane * PLANE + offset);
          return new int[] {shifted(centre, LSHL), centre, shifted(centre, LUSHR)};
        });
  }

  private int gate(Op op, int a, int b) {
    if (op == Op.ZERO || op == Op.ONES) {
      code.visitLdcInsn(op == Op.ZERO ? 0L : -1L);
      return kept();
    }
    code.visitVarInsn(LLOAD, a);
    code.visitVarInsn(LLOAD, b);
    if (op == Op.AND_NOT) {
      code.visitLdcInsn(-1L);
      code.visitInsn(LXOR);
    }
    code.visitInsn(op == Op.OR ? LOR : op == Op.XOR ? LXOR : LAND);
    return kept();
  }

  private int shifted(int value, int opcode) {
    code.visitVarInsn(LLOAD, value);
    code.visitLdcInsn(1);
    code.visitInsn(opcode);
    return kept();
  }

  private int load(int offset) {
    element(offset);
    code.visitInsn(LALOAD);
    return kept();
  }

  private void element(int offset) {
    code.visitVarInsn(ALOAD, ROWS);
    code.visitVarInsn(ILOAD, INDEX);
    code.visitLdcInsn(offset);
    code.visitInsn(IADD);
  }

  private void assign(int[] targets, int[] values) {
    for (int index = 0; index < targets.length; index++) {
      code.visitVarInsn(LLOAD, values[index]);
      code.visitVarInsn(LSTORE, targets[index]);
    }
  }

  private int kept() {
    int local = nextLocal;
    nextLocal += 2;
    code.visitVarInsn(LSTORE, local);
    return local;
  }
}
