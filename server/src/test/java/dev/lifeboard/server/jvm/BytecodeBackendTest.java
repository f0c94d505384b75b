package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.algorithm.UniverseFactory;
import dev.lifeboard.engine.universe.BackendContract;

class BytecodeBackendTest extends BackendContract {
  @Override
  protected UniverseFactory universes() {
    return JvmUniverseFactory.create();
  }
}
