/** The form in which a teacher writes a lesson, beside the board that its steps are taken from. */
@NullMarked
package dev.lifeboard.client.life.lesson.editor;

import org.jspecify.annotations.NullMarked;
