/** Undo, the timeline and going to a generation. */
@NullMarked
package dev.lifeboard.client.life.timeline;

import org.jspecify.annotations.NullMarked;
