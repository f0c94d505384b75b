package dev.lifeboard.client.kernel;

import dev.lifeboard.client.build.wasm.RoutineEmbedder;
import dev.lifeboard.engine.split.SplitPoint;
import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.javascript.spi.GeneratedBy;
import org.teavm.jso.JSObject;

/** The engine's routines as compiled WebAssembly, in one module for each part of the script. */
final class RoutineModules {
  private static final List<JSObject> COMPILED = new ArrayList<>();

  private RoutineModules() {}

  /** Ask for them in order, from 0. */
  static JSObject get(int part) {
    if (part == COMPILED.size()) {
      COMPILED.add(
          WebAssembly.compileBase64(
              switch (part) {
                case 0 -> finiteRoutines();
                case 1 -> rest();
                case 2 -> families();
                default -> throw new IllegalArgumentException("No module has that routine");
              }));
    }
    return COMPILED.get(part);
  }

  @SplitPoint(SplitPoint.REST)
  private static JSObject rest() {
    return infiniteRoutines();
  }

  @SplitPoint(SplitPoint.FAMILIES)
  private static JSObject families() {
    return otherRoutines();
  }

  @GeneratedBy(RoutineEmbedder.class)
  private static native JSObject finiteRoutines();

  @GeneratedBy(RoutineEmbedder.class)
  private static native JSObject infiniteRoutines();

  @GeneratedBy(RoutineEmbedder.class)
  private static native JSObject otherRoutines();
}
