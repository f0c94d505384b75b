/** The screen on which a lesson is taken. */
@NullMarked
package dev.lifeboard.client.life.lesson.screen;

import org.jspecify.annotations.NullMarked;
