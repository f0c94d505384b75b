package dev.lifeboard.server.jvm;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.NOP;

import dev.lifeboard.engine.kernel.circuit.Op;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Emits loops of several gates, each as large as HotSpot will still unroll and vectorise. */
final class LoopEmitter {
  /** Applies some gates at every index below {@code length}, each index on its own. */
  interface Loop {
    void run(int[][] buffers, int length);
  }

  /**
   * One gate of a loop. An operand is the place of an earlier gate in the loop, or {@code ~b} to
   * read buffer b as it was before the loop. A word that is given as its own neighbour has none,
   * and the cell at that edge may come out as anything.
   *
   * @param out the buffer for the result, or -1 if only later gates of the loop need it
   */
  record Gate(Op op, int a, int b, int out) {}

  static final int MAX_GATES = 40;

  /** HotSpot lets a loop be four times as large if it has this many XORs, as checksums do. */
  private static final int XORS_FOR_A_LARGE_LOOP = 4;

  /** HotSpot inlines hot methods of up to 325 bytes, and then may not vectorise their loops. */
  private static final int TOO_LONG_TO_INLINE = 326;

  private static final int BUFFERS = 1;
  private static final int LENGTH = 2;
  private static final int INDEX = 3;

  /** A local for each gate's result starts here; after those comes one for each buffer. */
  private static final int RESULTS = 4;

  private LoopEmitter() {}

  static Loop emit(List<Gate> gates) {
    return HiddenClasses.implement(Loop.class, code -> loop(code, gates));
  }

  private static void loop(MethodVisitor code, List<Gate> gates) {
    gates.stream()
        .flatMapToInt(gate -> IntStream.of(~gate.a(), ~gate.b(), gate.out()))
        .filter(buffer -> buffer >= 0)
        .distinct()
        .forEach(
            buffer -> {
              code.visitVarInsn(ALOAD, BUFFERS);
              code.visitLdcInsn(buffer);
              code.visitInsn(AALOAD);
              code.visitVarInsn(ASTORE, localOf(buffer));
            });
    Label test = new Label();
    Label done = new Label();
    code.visitLdcInsn(0);
    code.visitVarInsn(ISTORE, INDEX);
    code.visitLabel(test);
    code.visitVarInsn(ILOAD, INDEX);
    code.visitVarInsn(ILOAD, LENGTH);
    code.visitJumpInsn(IF_ICMPGE, done);
    long xors = gates.stream().filter(gate -> gate.op() != Op.AND && gate.op() != Op.OR).count();
    for (int place = 0; place < gates.size(); place++) {
      Gate gate = gates.get(place);
      if (xors < XORS_FOR_A_LARGE_LOOP && (gate.op() == Op.AND || gate.op() == Op.OR)) {
        // AND, OR and XOR are each the XOR of the other two.
        plain(code, gate, IXOR);
        plain(code, gate, gate.op() == Op.AND ? IOR : IAND);
        code.visitInsn(IXOR);
        xors += 2;
      } else {
        compute(code, gate);
      }
      code.visitVarInsn(ISTORE, RESULTS + place);
    }
    // Stores come last, as a result may take the buffer of an operand.
    for (int place = 0; place < gates.size(); place++) {
      if (gates.get(place).out() >= 0) {
        element(code, gates.get(place).out());
        code.visitVarInsn(ILOAD, RESULTS + place);
        code.visitInsn(IASTORE);
      }
    }
    code.visitIincInsn(INDEX, 1);
    code.visitJumpInsn(GOTO, test);
    code.visitLabel(done);
    for (int padding = 0; padding < TOO_LONG_TO_INLINE; padding++) {
      code.visitInsn(NOP);
    }
  }

  private static void compute(MethodVisitor code, Gate gate) {
    switch (gate.op()) {
      case ZERO -> code.visitLdcInsn(0);
      case ONES -> code.visitLdcInsn(-1);
      case AND -> plain(code, gate, IAND);
      case OR -> plain(code, gate, IOR);
      case XOR -> plain(code, gate, IXOR);
      case AND_NOT -> {
        operand(code, gate.a());
        altered(code, gate.b(), -1, IXOR);
        code.visitInsn(IAND);
      }
      case WEST -> neighbours(code, gate, ISHL, IUSHR);
      case EAST -> neighbours(code, gate, IUSHR, ISHL);
    }
  }

  private static void plain(MethodVisitor code, Gate gate, int opcode) {
    operand(code, gate.a());
    operand(code, gate.b());
    code.visitInsn(opcode);
  }

  private static void neighbours(MethodVisitor code, Gate gate, int shift, int shiftBack) {
    altered(code, gate.a(), 1, shift);
    if (gate.a() != gate.b()) {
      altered(code, gate.b(), 31, shiftBack);
      code.visitInsn(IXOR);
    }
  }

  private static void altered(MethodVisitor code, int operand, int constant, int opcode) {
    operand(code, operand);
    code.visitLdcInsn(constant);
    code.visitInsn(opcode);
  }

  private static void operand(MethodVisitor code, int operand) {
    if (operand >= 0) {
      code.visitVarInsn(ILOAD, RESULTS + operand);
    } else {
      element(code, ~operand);
      code.visitInsn(IALOAD);
    }
  }

  private static void element(MethodVisitor code, int buffer) {
    code.visitVarInsn(ALOAD, localOf(buffer));
    code.visitVarInsn(ILOAD, INDEX);
  }

  private static int localOf(int buffer) {
    return RESULTS + MAX_GATES + buffer;
  }
}
