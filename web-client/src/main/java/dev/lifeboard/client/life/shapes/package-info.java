/** Hexagons and triangles, for the Life page and its player. */
@NullMarked
package dev.lifeboard.client.life.shapes;

import org.jspecify.annotations.NullMarked;
