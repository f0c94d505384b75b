/** What the lesson's screen and its editor share. */
@NullMarked
package dev.lifeboard.client.life.lesson.parts;

import org.jspecify.annotations.NullMarked;
