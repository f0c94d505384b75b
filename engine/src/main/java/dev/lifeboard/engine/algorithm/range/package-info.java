/** Runs Larger than Life rules on any field, by running sums over the tiles that are occupied. */
@NullMarked
package dev.lifeboard.engine.algorithm.range;

import org.jspecify.annotations.NullMarked;
