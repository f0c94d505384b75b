/** The board and the bar under it. */
@NullMarked
package dev.lifeboard.client.life.board;

import org.jspecify.annotations.NullMarked;
