/**
 * Translates the engine's inner loops from JVM bytecode to WebAssembly, while scripts are built.
 */
@NullMarked
package dev.lifeboard.client.build.wasm;

import org.jspecify.annotations.NullMarked;
