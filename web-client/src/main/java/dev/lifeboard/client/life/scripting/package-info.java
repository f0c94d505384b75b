/** Provides {@code window.lifeboard}. */
@NullMarked
package dev.lifeboard.client.life.scripting;

import org.jspecify.annotations.NullMarked;
