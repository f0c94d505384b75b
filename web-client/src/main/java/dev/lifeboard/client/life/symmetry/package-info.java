/** The choice of a symmetry for Randomise. */
@NullMarked
package dev.lifeboard.client.life.symmetry;

import org.jspecify.annotations.NullMarked;
