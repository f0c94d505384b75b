/** Runs a rule of range 1 on a field that is endless in one direction. */
@NullMarked
package dev.lifeboard.engine.algorithm.strip;

import org.jspecify.annotations.NullMarked;
