package dev.lifeboard.client.build.wasm;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.lifeboard.client.build.wasm.BranchStructure.Scope;
import dev.lifeboard.engine.kernel.Stepper;
import dev.lifeboard.engine.kernel.wasm.Wasm;
import dev.lifeboard.engine.kernel.wasm.WasmModule;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Translates one method of a routine. Both machines have a stack of operands, so most instructions
 * map one to one. The only references are the memory and the stepper, which WebAssembly does not
 * need to be told, so they are left off its stack and out of its parameters.
 */
final class MethodTranslator {

  /** In the JVM's order: equal, unequal, less, at least, greater, at most. */
  private static final int[] COMPARISONS = {
    Wasm.I32_EQ, Wasm.I32_NE, Wasm.I32_LT_S, Wasm.I32_GE_S, Wasm.I32_GT_S, Wasm.I32_LE_S
  };

  private static final Map<Integer, Integer> ARITHMETIC =
      Map.ofEntries(
          Map.entry(IADD, Wasm.I32_ADD),
          Map.entry(ISUB, Wasm.I32_SUB),
          Map.entry(IMUL, Wasm.I32_MUL),
          Map.entry(IDIV, Wasm.I32_DIV_S),
          Map.entry(IREM, Wasm.I32_REM_S),
          Map.entry(IAND, Wasm.I32_AND),
          Map.entry(IOR, Wasm.I32_OR),
          Map.entry(IXOR, Wasm.I32_XOR),
          Map.entry(ISHL, Wasm.I32_SHL),
          Map.entry(ISHR, Wasm.I32_SHR_S),
          Map.entry(IUSHR, Wasm.I32_SHR_U));

  private final String owner;
  private final MethodNode method;
  private final ToIntFunction<MethodInsnNode> functions;
  private final ByteArrayOutputStream code = new ByteArrayOutputStream();

  /** The JVM's slots that hold the integer parameters, and then any others as they are met. */
  private final List<Integer> slots = new ArrayList<>();

  /** Two locals for shuffling operands, and after them one for each place on the stack. */
  private final int spare;

  private final List<Scope> open = new ArrayList<>();

  /**
   * Operands cannot cross the edge of a scope, so they wait in locals: this many for each target.
   */
  private final Map<LabelNode, Integer> depthAt = new HashMap<>();

  private int depth;
  private boolean reachable = true;
  private int line;

  /** {@code functions} gives the number of the function that an instruction calls. */
  MethodTranslator(String owner, MethodNode method, ToIntFunction<MethodInsnNode> functions) {
    this.owner = owner;
    this.method = method;
    this.functions = functions;
    this.spare = method.maxLocals;
    int slot = (method.access & ACC_STATIC) == 0 ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      if (isInteger(parameter)) {
        slots.add(slot);
      }
      slot++;
    }
  }

  static int integersIn(String descriptor) {
    return (int)
        Arrays.stream(Type.getArgumentTypes(descriptor))
            .filter(MethodTranslator::isInteger)
            .count();
  }

  static boolean isInteger(Type type) {
    return type.getSort() == Type.INT || type.getSort() == Type.BOOLEAN;
  }

  /** The function's locals and code. */
  byte[] body() {
    code.write(1);
    WasmModule.writeNumber(code, spare + 2 + method.maxStack - slots.size());
    code.write(WasmModule.I32);
    List<Scope> scopes = BranchStructure.of(method.instructions);
    for (int index = 0; index < method.instructions.size(); index++) {
      AbstractInsnNode instruction = method.instructions.get(index);
      enter(index, instruction, scopes);
      int offset = offsetAt(instruction);
      if (offset >= 0) {
        access(Wasm.I32_LOAD, offset);
        index += 2;
      } else if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (!(instruction instanceof LabelNode)) {
        translate(instruction);
      }
    }
    open.forEach(scope -> code.write(Wasm.END));
    code.write(Wasm.UNREACHABLE);
    code.write(Wasm.END);
    return code.toByteArray();
  }

  /** Closes and opens the scopes that end or start before an instruction. */
  private void enter(int index, AbstractInsnNode instruction, List<Scope> scopes) {
    if (scopes.stream().noneMatch(scope -> scope.start() == index || scope.end() == index)) {
      return;
    }
    if (reachable) {
      setOperandsAside();
    } else {
      depth = depthAt.getOrDefault(instruction, 0);
    }
    while (!open.isEmpty() && open.get(open.size() - 1).end() == index) {
      open.remove(open.size() - 1);
      code.write(Wasm.END);
    }
    for (Scope scope : scopes) {
      if (scope.start() == index) {
        open.add(scope);
        code.write(scope.loop() ? Wasm.LOOP : Wasm.BLOCK);
        code.write(Wasm.NO_RESULT);
      }
    }
    takeOperandsBack();
    reachable = true;
  }

  private void setOperandsAside() {
    for (int place = depth - 1; place >= 0; place--) {
      emit(Wasm.LOCAL_SET, spare + 2 + place);
    }
  }

  private void takeOperandsBack() {
    for (int place = 0; place < depth; place++) {
      emit(Wasm.LOCAL_GET, spare + 2 + place);
    }
  }

  /** The constant if a read of {@code memory[at + constant]} starts here, and otherwise -1. */
  private static int offsetAt(AbstractInsnNode instruction) {
    Integer constant = constantOf(instruction);
    return constant != null
            && instruction.getNext().getOpcode() == IADD
            && instruction.getNext().getNext().getOpcode() == IALOAD
        ? constant
        : -1;
  }

  private static @Nullable Integer constantOf(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      return opcode - ICONST_0;
    }
    if (instruction instanceof IntInsnNode push && (opcode == BIPUSH || opcode == SIPUSH)) {
      return push.operand;
    }
    return instruction instanceof LdcInsnNode load && load.cst instanceof Integer value
        ? value
        : null;
  }

  private void translate(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    Integer constant = constantOf(instruction);
    Integer arithmetic = ARITHMETIC.get(opcode);
    if (constant != null) {
      emit(Wasm.I32_CONST, constant);
      depth++;
    } else if (arithmetic != null) {
      code.write(arithmetic);
      depth--;
    } else if (instruction instanceof JumpInsnNode jump) {
      jump(jump);
    } else if (instruction instanceof MethodInsnNode call) {
      call(call);
    } else if (instruction instanceof IincInsnNode increment) {
      emit(Wasm.LOCAL_GET, localOf(increment.var));
      emit(Wasm.I32_CONST, increment.incr);
      code.write(Wasm.I32_ADD);
      emit(Wasm.LOCAL_SET, localOf(increment.var));
    } else if (instruction instanceof VarInsnNode variable
        && (opcode == ILOAD || opcode == ISTORE)) {
      emit(opcode == ILOAD ? Wasm.LOCAL_GET : Wasm.LOCAL_SET, localOf(variable.var));
      depth += opcode == ILOAD ? 1 : -1;
    } else if (opcode != ALOAD) {
      translateWithoutOperand(opcode);
    }
  }

  private void translateWithoutOperand(int opcode) {
    switch (opcode) {
      case IALOAD -> access(Wasm.I32_LOAD, 0);
      case IASTORE -> {
        emit(Wasm.LOCAL_SET, spare);
        access(Wasm.I32_STORE, 0);
        depth -= 2;
      }
      // The compiler copies two operands only for an element's array and index.
      case DUP, DUP2 -> {
        emit(Wasm.LOCAL_TEE, spare);
        emit(Wasm.LOCAL_GET, spare);
        depth++;
      }
      // Likewise, this puts a value under the array and index that it is about to be stored at.
      case DUP_X2 -> {
        emit(Wasm.LOCAL_SET, spare);
        emit(Wasm.LOCAL_SET, spare + 1);
        emit(Wasm.LOCAL_GET, spare);
        emit(Wasm.LOCAL_GET, spare + 1);
        emit(Wasm.LOCAL_GET, spare);
        depth++;
      }
      case INEG -> {
        emit(Wasm.I32_CONST, -1);
        code.write(Wasm.I32_MUL);
      }
      case POP -> {
        code.write(Wasm.DROP);
        depth--;
      }
      case IRETURN, RETURN -> {
        code.write(Wasm.RETURN);
        reachable = false;
      }
      default -> throw refusal("the instruction " + opcode);
    }
  }

  /** The index is on the stack, and a value to store is in the spare local. */
  private void access(int opcode, int offset) {
    emit(Wasm.I32_CONST, 2);
    code.write(Wasm.I32_SHL);
    if (opcode == Wasm.I32_STORE) {
      emit(Wasm.LOCAL_GET, spare);
    }
    emit(opcode, 2); // Aligned to 2^2 bytes.
    WasmModule.writeNumber(code, 4 * offset);
  }

  private void jump(JumpInsnNode jump) {
    int opcode = jump.getOpcode();
    if (opcode >= IFEQ && opcode <= IF_ICMPLE) {
      if (opcode <= IFLE) {
        emit(Wasm.I32_CONST, 0);
      }
      code.write(COMPARISONS[(opcode - IFEQ) % COMPARISONS.length]);
      depth -= opcode <= IFLE ? 1 : 2;
      if (depth > 0) {
        emit(Wasm.LOCAL_SET, spare);
        setOperandsAside();
        emit(Wasm.LOCAL_GET, spare);
      }
      emit(Wasm.BR_IF, distanceTo(jump));
      takeOperandsBack();
    } else if (opcode == GOTO) {
      setOperandsAside();
      emit(Wasm.BR, distanceTo(jump));
      reachable = false;
    } else {
      throw refusal("a test of a reference");
    }
    depthAt.put(jump.label, depth);
  }

  /** How many scopes lie inside the one that a jump leaves or repeats. */
  private int distanceTo(JumpInsnNode jump) {
    int target = method.instructions.indexOf(jump.label);
    for (int place = open.size() - 1; place >= 0; place--) {
      Scope scope = open.get(place);
      if (target == (scope.loop() ? scope.start() : scope.end())) {
        return open.size() - 1 - place;
      }
    }
    throw refusal("a jump into a loop");
  }

  private void call(MethodInsnNode call) {
    String name = call.owner + "." + call.name + call.desc;
    switch (name) {
      case "java/lang/Math.min(II)I" -> choose(Wasm.I32_LT_S);
      case "java/lang/Math.max(II)I" -> choose(Wasm.I32_GT_S);
      case "java/lang/Integer.bitCount(I)I" -> code.write(Wasm.I32_POPCNT);
      case "java/lang/Integer.numberOfTrailingZeros(I)I" -> code.write(Wasm.I32_CTZ);
      default -> {
        boolean ours = call.getOpcode() == INVOKESTATIC && !call.owner.startsWith("java/");
        if (!ours && !call.owner.equals(Type.getInternalName(Stepper.class))) {
          throw refusal(name);
        }
        emit(Wasm.CALL, functions.applyAsInt(call));
      }
    }
    depth += (isInteger(Type.getReturnType(call.desc)) ? 1 : 0) - integersIn(call.desc);
  }

  private void choose(int comparison) {
    emit(Wasm.LOCAL_SET, spare + 1);
    emit(Wasm.LOCAL_TEE, spare);
    emit(Wasm.LOCAL_GET, spare + 1);
    emit(Wasm.LOCAL_GET, spare);
    emit(Wasm.LOCAL_GET, spare + 1);
    code.write(comparison);
    code.write(Wasm.SELECT);
  }

  private int localOf(int slot) {
    if (!slots.contains(slot)) {
      slots.add(slot);
    }
    return slots.indexOf(slot);
  }

  private void emit(int opcode, int number) {
    code.write(opcode);
    WasmModule.writeNumber(code, number);
  }

  private IllegalArgumentException refusal(String what) {
    return new IllegalArgumentException(
        "%s.%s, line %d: a routine cannot use %s".formatted(owner, method.name, line, what));
  }
}
