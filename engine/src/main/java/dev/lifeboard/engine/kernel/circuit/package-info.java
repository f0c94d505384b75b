/** Turns a rule into boolean gates. */
@NullMarked
package dev.lifeboard.engine.kernel.circuit;

import org.jspecify.annotations.NullMarked;
