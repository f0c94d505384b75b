/** A lesson as it is being written, in plain Java. */
@NullMarked
package dev.lifeboard.client.life.lesson.draft;

import org.jspecify.annotations.NullMarked;
