/** Draws boards as pictures, for previews and the command line. */
@NullMarked
package dev.lifeboard.server.picture;

import org.jspecify.annotations.NullMarked;
