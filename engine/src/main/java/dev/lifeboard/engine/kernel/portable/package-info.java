/** Runs circuits in plain Java. */
@NullMarked
package dev.lifeboard.engine.kernel.portable;

import org.jspecify.annotations.NullMarked;
