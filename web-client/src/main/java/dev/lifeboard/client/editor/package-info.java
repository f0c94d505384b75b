/** What the editors of Life and Battle share: Undo, and the ghost that carries pasted cells. */
@NullMarked
package dev.lifeboard.client.editor;

import org.jspecify.annotations.NullMarked;
