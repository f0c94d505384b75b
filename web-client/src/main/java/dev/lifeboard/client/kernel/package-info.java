/** Runs the engine's kernel as WebAssembly, alone or with helper workers. */
@NullMarked
package dev.lifeboard.client.kernel;

import org.jspecify.annotations.NullMarked;
