package dev.lifeboard.client.kernel;

import dev.lifeboard.engine.kernel.Kernel;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A rule's stepper as a WebAssembly module, which has to say whether its memory is shared. */
final class WasmRule {
  /** As {@link Kernel#tileWordOf}. */
  final IntUnaryOperator tileWordOf;

  private final Function<Boolean, JSObject> moduleIfShared;
  private final JSObject forOwnMemory;
  private @Nullable JSObject forSharedMemory;

  WasmRule(Function<Boolean, JSObject> moduleIfShared, IntUnaryOperator tileWordOf) {
    this.moduleIfShared = moduleIfShared;
    this.tileWordOf = tileWordOf;
    forOwnMemory = moduleIfShared.apply(false);
  }

  JSObject forOwnMemory() {
    return forOwnMemory;
  }

  JSObject forSharedMemory() {
    if (forSharedMemory == null) {
      forSharedMemory = moduleIfShared.apply(true);
    }
    return forSharedMemory;
  }
}
