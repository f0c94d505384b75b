/** The Patterns tab: the library, and My boards. */
@NullMarked
package dev.lifeboard.client.life.patterns;

import org.jspecify.annotations.NullMarked;
