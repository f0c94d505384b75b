/** The list of modes, which the page and the server both read. */
@NullMarked
package dev.lifeboard.engine.mode;

import org.jspecify.annotations.NullMarked;
