package dev.lifeboard.engine.kernel.wasm;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Assembles a WebAssembly module whose functions take integers and may return one. It imports its
 * memory as {@code env.memory}, and any functions from {@code stepper}.
 */
public final class WasmModule {
  public static final int I32 = 0x7F;

  /** A shared memory must state how far it can grow: this many pages of 64 KB. */
  public static final int MAX_SHARED_PAGES = 32_768;

  private static final byte[] HEADER = {0, 'a', 's', 'm', 1, 0, 0, 0};
  private static final int TYPES = 1;
  private static final int IMPORTS = 2;
  private static final int FUNCTIONS = 3;
  private static final int EXPORTS = 7;
  private static final int CODE = 10;
  private static final int FUNCTION_TYPE = 0x60;
  private static final int FUNCTION = 0;
  private static final int MEMORY = 2;
  private static final int SHARED_WITH_MAXIMUM = 3;

  private final Section types = new Section();
  private final Section imports = new Section();
  private final Section functions = new Section();
  private final Section exports = new Section();
  private final Section code = new Section();

  public WasmModule(boolean sharedMemory) {
    imports.entry().name("env").name("memory").numbers(MEMORY);
    if (sharedMemory) {
      imports.numbers(SHARED_WITH_MAXIMUM, 0, MAX_SHARED_PAGES);
    } else {
      imports.numbers(0, 0);
    }
  }

  /** Functions are numbered in the order given, and imported ones must come first. */
  public void importFunction(String name, int parameters, boolean returns) {
    imports.entry().name("stepper").name(name).numbers(FUNCTION, addType(parameters, returns));
  }

  /** Adds a function, and exports it if it has a name. Its body starts with its locals. */
  public void addFunction(@Nullable String name, int parameters, boolean returns, byte[] body) {
    int number = addType(parameters, returns);
    functions.entry().numbers(number);
    if (name != null) {
      exports.entry().name(name).numbers(FUNCTION, number);
    }
    code.entry().sized(body);
  }

  /** Each function has a type of its own, so the two have the same number. */
  private int addType(int parameters, boolean returns) {
    types.entry().bytes.write(FUNCTION_TYPE);
    integers(parameters);
    integers(returns ? 1 : 0);
    return types.entries - 1;
  }

  private void integers(int count) {
    types.numbers(count);
    for (int index = 0; index < count; index++) {
      types.bytes.write(I32);
    }
  }

  public byte[] bytes() {
    Section module = new Section().raw(HEADER);
    module.numbers(TYPES).sized(types.counted());
    module.numbers(IMPORTS).sized(imports.counted());
    module.numbers(FUNCTIONS).sized(functions.counted());
    module.numbers(EXPORTS).sized(exports.counted());
    module.numbers(CODE).sized(code.counted());
    return module.bytes.toByteArray();
  }

  /** Signed LEB128, which for a number that is not negative also reads as unsigned. */
  public static void writeNumber(ByteArrayOutputStream out, int number) {
    int rest = number;
    for (; rest < -64 || rest > 63; rest >>= 7) {
      out.write((rest & 0x7F) | 0x80);
    }
    out.write(rest & 0x7F);
  }

  private static final class Section {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private int entries;

    Section entry() {
      entries++;
      return this;
    }

    Section numbers(int... numbers) {
      for (int number : numbers) {
        writeNumber(bytes, number);
      }
      return this;
    }

    Section name(String ascii) {
      numbers(ascii.length());
      for (int at = 0; at < ascii.length(); at++) {
        bytes.write(ascii.charAt(at));
      }
      return this;
    }

    Section raw(byte[] more) {
      bytes.write(more, 0, more.length);
      return this;
    }

    void sized(byte[] more) {
      numbers(more.length).raw(more);
    }

    byte[] counted() {
      return new Section().numbers(entries).raw(bytes.toByteArray()).bytes.toByteArray();
    }
  }
}
