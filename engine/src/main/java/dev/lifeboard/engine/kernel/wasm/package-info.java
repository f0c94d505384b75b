/** Writes circuits as WebAssembly SIMD code. */
@NullMarked
package dev.lifeboard.engine.kernel.wasm;

import org.jspecify.annotations.NullMarked;
