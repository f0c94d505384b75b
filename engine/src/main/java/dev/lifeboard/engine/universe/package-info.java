/** A running board, as any caller sees it and as a screen does. */
@NullMarked
package dev.lifeboard.engine.universe;

import org.jspecify.annotations.NullMarked;
