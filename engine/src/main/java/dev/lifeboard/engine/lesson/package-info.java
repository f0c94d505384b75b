/**
 * Lessons as values: their steps and goals, their stored form, and the checking of a pupil's work.
 */
@NullMarked
package dev.lifeboard.engine.lesson;

import org.jspecify.annotations.NullMarked;
