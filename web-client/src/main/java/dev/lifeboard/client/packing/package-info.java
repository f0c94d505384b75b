/** Packs cells into integers, for workers and autosave. */
@NullMarked
package dev.lifeboard.client.packing;

import org.jspecify.annotations.NullMarked;
