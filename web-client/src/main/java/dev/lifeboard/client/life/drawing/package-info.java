/** The pencil, the eraser, the shapes and setting one cell. */
@NullMarked
package dev.lifeboard.client.life.drawing;

import org.jspecify.annotations.NullMarked;
