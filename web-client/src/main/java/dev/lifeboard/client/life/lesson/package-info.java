/** Taking and writing lessons, inside the Learn tab. */
@NullMarked
package dev.lifeboard.client.life.lesson;

import org.jspecify.annotations.NullMarked;
