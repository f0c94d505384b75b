package dev.lifeboard.engine.universe;

import dev.lifeboard.engine.kernel.Backend;
import dev.lifeboard.engine.kernel.portable.PortableBackend;
import org.junit.jupiter.api.Order;

@Order(1) // It is long, so it starts early.
class PortableBackendTest extends BackendContract {
  @Override
  protected Backend backend() {
    return new PortableBackend();
  }
}
