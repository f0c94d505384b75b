package dev.lifeboard.engine.kernel.wasm;

import dev.lifeboard.engine.kernel.circuit.Op;
import java.io.ByteArrayOutputStream;

/**
 * Assembles one WebAssembly function that takes integers and may return one. Every vector value
 * gets a local of its own, and the browser's compiler turns them into registers.
 */
final class WasmFunction {
  /** Locals below this are integers: the parameters, then others that are free for any use. */
  private static final int INTEGERS = 16;

  static final int WORD = 4;
  static final int VECTOR = 16;
  static final int BLOCK_VECTORS = 8;

  private static final int LOOP = 0x03;
  private static final int IF = 0x04;
  private static final int END = 0x0B;
  private static final int BR = 0x0C;
  private static final int BR_IF = 0x0D;
  private static final int LOCAL_GET = 0x20;
  private static final int LOCAL_SET = 0x21;
  private static final int LOCAL_TEE = 0x22;
  private static final int I32_LOAD = 0x28;
  private static final int I32_STORE = 0x36;
  private static final int NO_RESULT = 0x40;
  private static final int I32_CONST = 0x41;
  private static final int I32_GE_S = 0x4E;
  private static final int I32_ADD = 0x6A;
  private static final int I32_SUB = 0x6B;
  private static final int I32_MUL = 0x6C;
  private static final int V128 = 0x7B;
  static final int I32 = 0x7F;
  private static final int SIMD_PREFIX = 0xFD;

  private static final int V128_LOAD = 0x00;
  private static final int V128_STORE = 0x0B;
  private static final int I8X16_SHUFFLE = 0x0D;
  private static final int I32X4_SPLAT = 0x11;
  private static final int I32X4_EXTRACT_LANE = 0x1B;
  private static final int I32X4_NE = 0x38;
  private static final int V128_AND = 0x4E;
  private static final int V128_ANDNOT = 0x4F;
  private static final int V128_OR = 0x50;
  private static final int V128_XOR = 0x51;
  private static final int I8X16_POPCNT = 0x62;
  private static final int I16X8_ADD_PAIRS_U = 0x7D;
  private static final int I32X4_ADD_PAIRS_U = 0x7F;
  private static final int I32X4_BITMASK = 0xA4;
  private static final int I32X4_SHL = 0xAB;
  private static final int I32X4_SHR_U = 0xAD;
  private static final int I32X4_ADD = 0xAE;

  private final ByteArrayOutputStream code = new ByteArrayOutputStream();
  final int parameters;
  boolean returns;
  private int vectors;

  WasmFunction(int parameters) {
    this.parameters = parameters;
  }

  /** The same word in every lane. */
  int splat(int word) {
    constant(word);
    return result(I32X4_SPLAT);
  }

  /** An integer's value in every lane. */
  int spread(int integer) {
    get(integer);
    return result(I32X4_SPLAT);
  }

  /** Adds to each lane of the sums how many bits are set in that lane of the vector. */
  int plusBitCounts(int sums, int vector) {
    get(sums);
    get(vector);
    simd(I8X16_POPCNT);
    simd(I16X8_ADD_PAIRS_U);
    simd(I32X4_ADD_PAIRS_U);
    return result(I32X4_ADD);
  }

  /** Must come last. */
  void returnSumOfLanes(int vector) {
    constant(0);
    for (int lane = 0; lane < 4; lane++) {
      lane(vector, lane);
      code.write(I32_ADD);
    }
    returns = true;
  }

  int gate(Op op, int a, int b) {
    if (op == Op.ZERO || op == Op.ONES) {
      return splat(op.apply(0, 0));
    }
    get(a);
    get(b);
    return result(
        op == Op.AND ? V128_AND : op == Op.OR ? V128_OR : op == Op.XOR ? V128_XOR : V128_ANDNOT);
  }

  /** Shifts each word towards its high bits, or towards its low bits if the count is negative. */
  int shifted(int vector, int bits) {
    get(vector);
    constant(Math.abs(bits));
    return result(bits > 0 ? I32X4_SHL : I32X4_SHR_U);
  }

  /** Picks four words: lanes 0 to 3 are those of {@code a}, and 4 to 7 those of {@code b}. */
  int shuffled(int a, int b, int... lanes) {
    get(a);
    get(b);
    simd(I8X16_SHUFFLE);
    for (int index = 0; index < 16; index++) {
      code.write(lanes[index / 4] * 4 + index % 4);
    }
    return kept();
  }

  int load(int pointer, int offset) {
    access(pointer, -1, V128_LOAD, offset);
    return kept();
  }

  void store(int pointer, int offset, int vector) {
    access(pointer, vector, V128_STORE, offset);
  }

  /** Sets an integer to a word of memory times a factor. */
  void loadScaled(int target, int pointer, int offset, int factor) {
    get(pointer);
    code.write(I32_LOAD);
    alignedOffset(offset);
    constant(factor);
    code.write(I32_MUL);
    local(LOCAL_SET, target);
  }

  /** All ones in each lane that is not zero. */
  int occupied(int vector) {
    int zero = splat(0);
    get(vector);
    get(zero);
    return result(I32X4_NE);
  }

  /** Stores an integer where a lane, times a factor, points. */
  void storeAtLane(int vector, int lane, int factor, int offset, int integer) {
    lane(vector, lane);
    constant(factor);
    code.write(I32_MUL);
    get(integer);
    code.write(I32_STORE);
    alignedOffset(offset);
  }

  /** Stores a word made of each lane's top bit, {@code lanes} bits to a vector. */
  void storeLaneBits(int pointer, int lanes, int[] values) {
    get(pointer);
    constant(0);
    for (int index = 0; index < values.length; index++) {
      get(values[index]);

      simd(I32X4_BITMASK);
      constant(1 << (index * lanes));
      code.write(I32_MUL);
      code.write(I32_ADD);
    }
    code.write(I32_STORE);
    alignedOffset(0);
  }

  /** Exchanges lanes and vectors among the four that start at {@code from}. */
  int[] transposed(int[] values, int from) {
    int lowOfFirst = shuffled(values[from], values[from + 1], 0, 4, 1, 5);
    int highOfFirst = shuffled(values[from], values[from + 1], 2, 6, 3, 7);
    int lowOfSecond = shuffled(values[from + 2], values[from + 3], 0, 4, 1, 5);
    int highOfSecond = shuffled(values[from + 2], values[from + 3], 2, 6, 3, 7);
    return new int[] {
      shuffled(lowOfFirst, lowOfSecond, 0, 1, 4, 5),
      shuffled(lowOfFirst, lowOfSecond, 2, 3, 6, 7),
      shuffled(highOfFirst, highOfSecond, 0, 1, 4, 5),
      shuffled(highOfFirst, highOfSecond, 2, 3, 6, 7)
    };
  }

  /** Fresh locals with the same values, safe to overwrite with {@link #assign}. */
  int[] copies(int[] values) {
    int[] copies = new int[values.length];
    for (int index = 0; index < values.length; index++) {
      get(values[index]);
      copies[index] = kept();
    }
    return copies;
  }

  /** Reads every value before it writes any target. */
  void assign(int[] targets, int[] values) {
    for (int value : values) {
      get(value);
    }
    for (int index = targets.length - 1; index >= 0; index--) {
      local(LOCAL_SET, targets[index]);
    }
  }

  void add(int target, int integer, int other) {
    get(integer);
    get(other);
    code.write(I32_ADD);
    local(LOCAL_SET, target);
  }

  void addConstant(int target, int integer, int amount) {
    get(integer);
    constant(amount);
    code.write(I32_ADD);
    local(LOCAL_SET, target);
  }

  /** Repeats the body while counting a positive integer down to zero. */
  void repeat(int counter, Runnable body) {
    code.write(LOOP);
    code.write(NO_RESULT);
    body.run();
    get(counter);
    constant(1);
    code.write(I32_SUB);
    local(LOCAL_TEE, counter);
    local(BR_IF, 0);
    code.write(END);
  }

  /** Repeats the body while an integer is at least {@code amount}, taking that off it each time. */
  void repeatWhileAtLeast(int counter, int amount, Runnable body) {
    code.write(LOOP);
    code.write(NO_RESULT);
    get(counter);
    constant(amount);
    code.write(I32_GE_S);
    code.write(IF);
    code.write(NO_RESULT);
    body.run();
    addConstant(counter, counter, -amount);
    local(BR, 1);
    code.write(END);
    code.write(END);
  }

  /** The function's entry in the code section, without its length. */
  byte[] body() {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.write(2);
    body.write(INTEGERS - parameters);
    body.write(I32);
    writeNumber(body, vectors);
    body.write(V128);
    body.write(code.toByteArray(), 0, code.size());
    body.write(END);
    return body.toByteArray();
  }

  /** Signed LEB128, which for a number that is not negative also reads as unsigned. */
  static void writeNumber(ByteArrayOutputStream out, int number) {
    int rest = number;
    for (; rest < -64 || rest > 63; rest >>= 7) {
      out.write((rest & 0x7F) | 0x80);
    }
    out.write(rest & 0x7F);
  }

  private void access(int pointer, int stored, int opcode, int offset) {
    get(pointer);
    if (stored >= 0) {
      get(stored);
    }
    simd(opcode);
    alignedOffset(offset);
  }

  private void lane(int vector, int lane) {
    get(vector);
    simd(I32X4_EXTRACT_LANE);
    code.write(lane);
  }

  private void alignedOffset(int offset) {
    code.write(2); // Aligned to 2^2 bytes.
    writeNumber(code, offset);
  }

  private int result(int opcode) {
    simd(opcode);
    return kept();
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
    local(LOCAL_SET, local);
    return local;
  }

  private void get(int local) {
    local(LOCAL_GET, local);
  }

  private void constant(int value) {
    local(I32_CONST, value);
  }

  private void local(int opcode, int index) {
    code.write(opcode);
    writeNumber(code, index);
  }
}
