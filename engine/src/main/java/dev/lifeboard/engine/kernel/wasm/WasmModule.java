package dev.lifeboard.engine.kernel.wasm;

import static dev.lifeboard.engine.kernel.wasm.WasmFunction.writeNumber;

import dev.lifeboard.engine.kernel.circuit.Circuit;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs the SIMD code for some circuits into the bytes of a WebAssembly module. The module exports
 * {@code memory} and these functions, whose positions and distances count bytes:
 *
 * <ul>
 *   <li>{@code rows(corner, gap, vectors, rows, stride, planeStride)}, where {@code corner} is the
 *       word above and left of the first, and {@code gap} leads from a word to its result;
 *   <li>{@code count(from, unless, vectors, rows, stride, planeStride)};
 *   <li>{@code gather(list, count, blocks)} and {@code commit(list, count, blocks, stamp)};
 *   <li>{@code blocks0(at, count, generations)}, and {@code blocks1} for a second circuit.
 * </ul>
 */
public final class WasmModule {
  private static final byte[] HEADER = {0, 'a', 's', 'm', 1, 0, 0, 0};
  private static final int TYPES = 1;
  private static final int FUNCTIONS = 3;
  private static final int MEMORIES = 5;
  private static final int EXPORTS = 7;
  private static final int CODE = 10;
  private static final int FUNCTION_TYPE = 0x60;
  private static final int EXPORTED_FUNCTION = 0;
  private static final int EXPORTED_MEMORY = 2;

  private final ByteArrayOutputStream module = new ByteArrayOutputStream();
  private final ByteArrayOutputStream section = new ByteArrayOutputStream();

  private WasmModule() {}

  public static byte[] of(List<Circuit> phases) {
    return new WasmModule().assemble(phases);
  }

  private byte[] assemble(List<Circuit> phases) {
    Map<String, WasmFunction> functions = new LinkedHashMap<>();
    functions.put("rows", WasmLoops.rows(phases.get(0)));
    functions.put("count", WasmCount.of(phases.get(0).planes()));
    functions.put("gather", WasmTiles.gather(phases.get(0).planes()));
    functions.put("commit", WasmTiles.commit(phases.get(0).planes()));
    for (int phase = 0; phase < phases.size(); phase++) {
      functions.put("blocks" + phase, WasmLoops.blocks(phases.get(phase)));
    }
    module.write(HEADER, 0, HEADER.length);

    write(functions.size());
    for (WasmFunction function : functions.values()) {
      write(FUNCTION_TYPE, function.parameters);
      for (int parameter = 0; parameter < function.parameters; parameter++) {
        write(WasmFunction.I32);
      }
      write(function.returns ? new int[] {1, WasmFunction.I32} : new int[] {0});
    }
    endSection(TYPES);

    write(functions.size());
    for (int type = 0; type < functions.size(); type++) {
      write(type);
    }
    endSection(FUNCTIONS);

    write(1, 0, 1); // One memory, with no maximum, of one page.
    endSection(MEMORIES);

    write(functions.size() + 1);
    export("memory", EXPORTED_MEMORY, 0);
    int index = 0;
    for (String name : functions.keySet()) {
      export(name, EXPORTED_FUNCTION, index++);
    }
    endSection(EXPORTS);

    write(functions.size());
    for (WasmFunction function : functions.values()) {
      writeSized(section, function.body());
    }
    endSection(CODE);
    return module.toByteArray();
  }

  private void export(String name, int kind, int index) {
    write(name.length());
    for (int at = 0; at < name.length(); at++) {
      write(name.charAt(at));
    }
    write(kind, index);
  }

  private void write(int... bytes) {
    for (int value : bytes) {
      section.write(value);
    }
  }

  private void endSection(int id) {
    module.write(id);
    writeSized(module, section.toByteArray());
    section.reset();
  }

  private static void writeSized(ByteArrayOutputStream out, byte[] bytes) {
    writeNumber(out, bytes.length);
    out.write(bytes, 0, bytes.length);
  }
}
