/** Shows the figures and words that describe the board. */
@NullMarked
package dev.lifeboard.client.life.status;

import org.jspecify.annotations.NullMarked;
