package dev.lifeboard.client.build.wasm;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Copies short methods that have no branches into the methods that call them. Browsers leave many
 * such calls in a routine's inner loop, where a call costs more than its work.
 */
final class Inliner {
  private static final int MAX_INSTRUCTIONS = 100;

  private Inliner() {}

  /** Changes the method; {@code callees} gives the method that an instruction calls. */
  static void expand(MethodNode method, Function<MethodInsnNode, MethodNode> callees) {
    int firstLocal = method.maxLocals;
    int stack = method.maxStack;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call
          && call.getOpcode() == INVOKESTATIC
          && !call.owner.startsWith("java/")) {
        MethodNode callee = callees.apply(call);
        if (Arrays.stream(callee.instructions.toArray()).anyMatch(JumpInsnNode.class::isInstance)) {
          continue;
        }
        expand(callee, callees);
        if (callee.instructions.size() <= MAX_INSTRUCTIONS) {
          method.instructions.insert(call, copyOf(callee, firstLocal));
          method.instructions.remove(call);
          method.maxLocals = Math.max(method.maxLocals, firstLocal + callee.maxLocals);
          method.maxStack = Math.max(method.maxStack, stack + callee.maxStack);
        }
      }
    }
  }

  /** Only integers are taken off the stack, as {@link MethodTranslator} puts nothing else on it. */
  private static InsnList copyOf(MethodNode callee, int firstLocal) {
    InsnList copy = new InsnList();
    Type[] parameters = Type.getArgumentTypes(callee.desc);
    for (int slot = parameters.length - 1; slot >= 0; slot--) {
      if (MethodTranslator.isInteger(parameters[slot])) {
        copy.add(new VarInsnNode(ISTORE, firstLocal + slot));
      }
    }
    for (AbstractInsnNode instruction : callee.instructions) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof VarInsnNode variable) {
        copy.add(new VarInsnNode(opcode, firstLocal + variable.var));
      } else if (instruction instanceof IincInsnNode increment) {
        copy.add(new IincInsnNode(firstLocal + increment.var, increment.incr));
      } else if (opcode >= 0 && opcode != IRETURN && opcode != RETURN) {
        copy.add(instruction.clone(Map.of()));
      }
    }
    return copy;
  }
}
