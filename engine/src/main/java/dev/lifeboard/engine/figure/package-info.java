/** Writes pictures of boards. */
@NullMarked
package dev.lifeboard.engine.figure;

import org.jspecify.annotations.NullMarked;
