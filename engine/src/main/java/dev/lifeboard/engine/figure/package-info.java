/** Draws boards as figures and films, for the page, the command line and link previews. */
@NullMarked
package dev.lifeboard.engine.figure;

import org.jspecify.annotations.NullMarked;
