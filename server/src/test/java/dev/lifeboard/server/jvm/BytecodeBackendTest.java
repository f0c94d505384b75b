package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.universe.BackendContract;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class BytecodeBackendTest extends BackendContract {
  @Override
  protected UniverseFactory universes() {
    return JvmUniverseFactory.create();
  }
}
