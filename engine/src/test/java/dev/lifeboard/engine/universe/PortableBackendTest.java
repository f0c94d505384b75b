package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.portable.PortableBackend;

class PortableBackendTest extends BackendContract {
  @Override
  protected Backend backend() {
    return new PortableBackend();
  }
}
