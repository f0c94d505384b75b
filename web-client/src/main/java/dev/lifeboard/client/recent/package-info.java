/** The Recent list, fetched when it is first opened. */
@NullMarked
package dev.lifeboard.client.recent;

import org.jspecify.annotations.NullMarked;
