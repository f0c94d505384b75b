/** Turns a speed and elapsed time into generations. */
@NullMarked
package dev.lifeboard.client.timing;

import org.jspecify.annotations.NullMarked;
