/** The library of pattern patterns: its entries, their names, and the shelf that shows them. */
@NullMarked
package dev.lifeboard.client.life.library;

import org.jspecify.annotations.NullMarked;
