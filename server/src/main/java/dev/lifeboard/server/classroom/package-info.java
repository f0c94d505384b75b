/** A class on one code: who is in it, what each of them sees, and its results. */
@NullMarked
package dev.lifeboard.server.classroom;

import org.jspecify.annotations.NullMarked;
