package dev.lifeboard.server.jvm;

import dev.lifeboard.engine.algorithm.UniverseFactory;

/** Sets the engine up for this JVM: emitted bytecode, and a memory cap that fits its heap. */
public final class JvmUniverseFactory {
  private static final int MAX_MEGABYTES = 2048;

  private JvmUniverseFactory() {}

  public static UniverseFactory create() {
    long heapMegabytes = Runtime.getRuntime().maxMemory() >> 20;
    return new UniverseFactory(new BytecodeBackend())
        .cappedAt((int) Math.min(MAX_MEGABYTES, heapMegabytes * 2 / 5));
  }
}
