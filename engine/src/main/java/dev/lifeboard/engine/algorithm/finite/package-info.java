/** Runs a field of fixed size as one grid of bits. */
@NullMarked
package dev.lifeboard.engine.algorithm.finite;

import org.jspecify.annotations.NullMarked;
