/** The Life page in a class, as its teacher or as a pupil. */
@NullMarked
package dev.lifeboard.client.life.classroom;

import org.jspecify.annotations.NullMarked;
