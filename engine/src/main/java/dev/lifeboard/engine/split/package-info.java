/** Marks code that a browser fetches only when it is needed. */
@NullMarked
package dev.lifeboard.engine.split;

import org.jspecify.annotations.NullMarked;
