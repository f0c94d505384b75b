/** Runs the infinite plane with Gosper's HashLife. */
@NullMarked
package dev.lifeboard.engine.algorithm.hashlife;

import org.jspecify.annotations.NullMarked;
