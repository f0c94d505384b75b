/** Packs cells into integers, for workers and autosave, and weighs them as they are. */
@NullMarked
package dev.lifeboard.client.packing;

import org.jspecify.annotations.NullMarked;
