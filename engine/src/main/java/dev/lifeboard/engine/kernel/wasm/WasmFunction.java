package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmModule.writeNumber;

import dev.lifeboard.engine.kernel.circuit.Op;
import java.io.ByteArrayOutputStream;

/**
 * Assembles one WebAssembly function that takes integers. Every value gets a local of its own, and
 * the browser's compiler turns them into registers.
 */
final class WasmFunction {
  static final int WORD = 4;
  static final int VECTOR = 16;

  /** Locals below this are integers, starting with the parameters, and the rest are vectors. */
  private static final int INTEGERS = 32;

  private static final int V128 = 0x7B;
  private static final int SIMD_PREFIX = 0xFD;

  private static final int V128_LOAD = 0x00;
  private static final int V128_STORE = 0x0B;
  private static final int V128_CONST = 0x0C;
  private static final int I8X16_SHUFFLE = 0x0D;
  private static final int I32X4_NE = 0x38;
  private static final int V128_AND = 0x4E;
  private static final int V128_ANDNOT = 0x4F;
  private static final int V128_OR = 0x50;
  private static final int V128_XOR = 0x51;
  private static final int I32X4_BITMASK = 0xA4;
  private static final int I32X4_SHL = 0xAB;
  private static final int I32X4_SHR_U = 0xAD;

  private final ByteArrayOutputStream code = new ByteArrayOutputStream();
  private final int parameters;

  private int integers;
  private int vectors;

  WasmFunction(int parameters) {
    this.parameters = parameters;
    this.integers = parameters;
  }

  /** A new integer, which starts as 0. */
  int integer() {
    return integers++;
  }

  /** Turns integers that count words into ones that count bytes. */
  void toBytes(int... counts) {
    for (int count : counts) {
      get(count);
      scale(WORD, count);
    }
  }

  /** Sets an integer to a word of memory times a factor. */
  void loadScaled(int target, int pointer, int offset, int factor) {
    get(pointer);
    code.write(Wasm.I32_LOAD);
    alignedOffset(offset);
    scale(factor, target);
  }

  private void scale(int factor, int target) {
    instruction(Wasm.I32_CONST, factor);
    code.write(Wasm.I32_MUL);
    instruction(Wasm.LOCAL_SET, target);
  }

  void add(int target, int integer, int other) {
    arithmetic(Wasm.I32_ADD, target, integer, other);
  }

  void subtract(int target, int integer, int other) {
    arithmetic(Wasm.I32_SUB, target, integer, other);
  }

  private void arithmetic(int opcode, int target, int integer, int other) {
    get(integer);
    get(other);
    code.write(opcode);
    instruction(Wasm.LOCAL_SET, target);
  }

  void addConstant(int target, int integer, int amount) {
    get(integer);
    instruction(Wasm.I32_CONST, amount);
    code.write(Wasm.I32_ADD);
    instruction(Wasm.LOCAL_SET, target);
  }

  /** A vector of four words. */
  int constant(int... lanes) {
    simd(V128_CONST);
    for (int index = 0; index < VECTOR; index++) {
      code.write(lanes[index / WORD] >> (8 * (index % WORD)));
    }
    return kept();
  }

  int gate(Op op, int a, int b) {
    if (op == Op.ZERO || op == Op.ONES) {
      int word = op.apply(0, 0);
      return constant(word, word, word, word);
    }
    get(a);
    get(b);
    simd(op == Op.AND ? V128_AND : op == Op.OR ? V128_OR : op == Op.XOR ? V128_XOR : V128_ANDNOT);
    return kept();
  }

  int or(int a, int b) {
    return gate(Op.OR, a, b);
  }

  /** Shifts each word towards its high bits, or towards its low bits if the count is negative. */
  int shifted(int vector, int bits) {
    get(vector);
    instruction(Wasm.I32_CONST, Math.abs(bits));
    simd(bits > 0 ? I32X4_SHL : I32X4_SHR_U);
    return kept();
  }

  /** Picks lanes, of the width that their number implies. Those of {@code b} follow a's. */
  int shuffled(int a, int b, int... lanes) {
    get(a);
    get(b);
    simd(I8X16_SHUFFLE);
    int width = VECTOR / lanes.length;
    for (int index = 0; index < VECTOR; index++) {
      code.write(lanes[index / width] * width + index % width);
    }
    return kept();
  }

  int load(int pointer, int offset) {
    get(pointer);
    simd(V128_LOAD);
    alignedOffset(offset);
    return kept();
  }

  void store(int pointer, int offset, int vector) {
    get(pointer);
    get(vector);
    simd(V128_STORE);
    alignedOffset(offset);
  }

  /** Stores a word with a bit for each lane that is not zero, three lanes to a vector. */
  void storeOccupiedLanes(int pointer, int... values) {
    int zero = gate(Op.ZERO, 0, 0);
    get(pointer);
    instruction(Wasm.I32_CONST, 0);
    for (int index = 0; index < values.length; index++) {
      get(values[index]);
      get(zero);
      simd(I32X4_NE);
      simd(I32X4_BITMASK);
      instruction(Wasm.I32_CONST, 0b111);
      code.write(Wasm.I32_AND);
      instruction(Wasm.I32_CONST, 1 << (3 * index));
      code.write(Wasm.I32_MUL);
      code.write(Wasm.I32_ADD);
    }
    code.write(Wasm.I32_STORE);
    alignedOffset(0);
  }

  /** Fresh locals with the same values, safe to overwrite with {@link #assign}. */
  int[] copies(int... values) {
    int[] copies = new int[values.length];
    for (int index = 0; index < values.length; index++) {
      get(values[index]);
      copies[index] = kept();
    }
    return copies;
  }

  /** Reads every value before it writes any target. */
  void assign(int[] targets, int... values) {
    for (int value : values) {
      get(value);
    }
    for (int index = targets.length - 1; index >= 0; index--) {
      instruction(Wasm.LOCAL_SET, targets[index]);
    }
  }

  void ifOdd(int integer, Runnable odd, Runnable even) {
    get(integer);
    instruction(Wasm.I32_CONST, 1);
    code.write(Wasm.I32_AND);
    open(Wasm.IF);
    odd.run();
    code.write(Wasm.ELSE);
    even.run();
    code.write(Wasm.END);
  }

  /** Repeats the body while an integer is at least {@code amount}, taking that off it each time. */
  void repeatWhileAtLeast(int counter, int amount, Runnable body) {
    open(Wasm.LOOP);
    get(counter);
    instruction(Wasm.I32_CONST, amount);
    code.write(Wasm.I32_GE_S);
    open(Wasm.IF);
    body.run();
    addConstant(counter, counter, -amount);
    instruction(Wasm.BR, 1);
    code.write(Wasm.END);
    code.write(Wasm.END);
  }

  void addTo(WasmModule module, String name) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.write(2);
    body.write(INTEGERS - parameters);
    body.write(WasmModule.I32);
    writeNumber(body, vectors);
    body.write(V128);
    body.write(code.toByteArray(), 0, code.size());
    body.write(Wasm.END);
    module.addFunction(name, parameters, false, body.toByteArray());
  }

  private void open(int opcode) {
    code.write(opcode);
    code.write(Wasm.NO_RESULT);
  }

  private void alignedOffset(int offset) {
    code.write(2); // Aligned to 2^2 bytes.
    writeNumber(code, offset);
  }

  private void simd(int opcode) {
    code.write(SIMD_PREFIX);
    code.write(opcode);
    if (opcode > 0x7F) {
      code.write(1);
    }
  }

  private int kept() {
    int local = INTEGERS + vectors++;
    instruction(Wasm.LOCAL_SET, local);
    return local;
  }

  private void get(int local) {
    instruction(Wasm.LOCAL_GET, local);
  }

  private void instruction(int opcode, int number) {
    code.write(opcode);
    writeNumber(code, number);
  }
}
