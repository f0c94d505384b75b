/** Checks the generations that another program printed, and looks for the cause of a mistake. */
@NullMarked
package dev.lifeboard.engine.check;

import org.jspecify.annotations.NullMarked;
