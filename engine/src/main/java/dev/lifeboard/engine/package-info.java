/** Lifeboard's engine as a library. Start at {@link dev.lifeboard.engine.Life}. */
@NullMarked
package dev.lifeboard.engine;

import org.jspecify.annotations.NullMarked;
