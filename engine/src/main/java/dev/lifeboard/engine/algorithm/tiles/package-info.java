/** Runs the infinite plane as tiles, of which the settled ones sleep. */
@NullMarked
package dev.lifeboard.engine.algorithm.tiles;

import org.jspecify.annotations.NullMarked;
