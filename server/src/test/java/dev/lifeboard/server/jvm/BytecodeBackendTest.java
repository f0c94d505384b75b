package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.universe.BackendContract;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class BytecodeBackendTest extends BackendContract {
  @Override
  protected Backend backend() {
    return new BytecodeBackend();
  }
}
