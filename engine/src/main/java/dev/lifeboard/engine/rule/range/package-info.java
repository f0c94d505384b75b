/** Larger than Life and HROT: rules that count the live cells of a wide neighbourhood. */
@NullMarked
package dev.lifeboard.engine.rule.range;

import org.jspecify.annotations.NullMarked;
