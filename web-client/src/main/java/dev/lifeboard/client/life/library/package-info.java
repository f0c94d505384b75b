/** The library of patterns: its entries, their names and their thumbnails. */
@NullMarked
package dev.lifeboard.client.life.library;

import org.jspecify.annotations.NullMarked;
