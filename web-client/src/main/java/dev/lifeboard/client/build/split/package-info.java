/** Cuts a compiled script into the first download and the parts that follow it. */
@NullMarked
package dev.lifeboard.client.build.split;

import org.jspecify.annotations.NullMarked;
